/** Applying an outcome to a faction: its stocks, its estates, a region, and a timed bonus. */
import {
  applyToStocks,
  effects,
  only,
  say,
  writeEffect,
  type Change,
  type Effect,
  type Text,
  type Turn,
  type World,
} from '../../../engine';
import { estateKinds, estates, ESTATES, type Estate } from '../tables/estates';
import { factions } from '../tables/factions';
import { MODIFIERS } from '../tables/modifiers';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { drawFrom } from './lots';
import { SCORES } from './outcome';
import { realmNow } from './realm';

/** These are changed for good, unless the outcome has a duration. */
const LASTING_OR_NOT: readonly string[] = ['stability', 'mercantilism', 'control'];

export interface Occurrence {
  readonly rule: string;
  readonly side: string;
  /** What the ledger and the Effects tab call it. */
  readonly name: Text | string;
  /** Where control and development change. Without it, a region is drawn. */
  readonly region?: string | undefined;
  /** Whose support and influence change. Without it, every estate's. */
  readonly estate?: string | undefined;
}

/** Whether a term is a bonus for some turns, in an outcome with or without a duration. */
export function lasts({ target }: Change, hasDuration: boolean): boolean {
  return target in MODIFIERS && (hasDuration || !LASTING_OR_NOT.includes(target));
}

export const isLocal = ({ target }: Change): boolean => target in regions.columns;

function estatesOf(world: World, side: string) {
  return world.rule(SYSTEMS.estates) ? world.where(estates, 'faction', side) : [];
}

function idOf({ estate }: Estate): string | undefined {
  return Object.entries(ESTATES).find(([, each]) => Object.values(each).includes(estate))?.[0];
}

/** False only for a term on support or influence that finds no estate of the faction's. */
export function reachesAnEstate(world: World, side: string, { target }: Change): boolean {
  const [first = '', score] = target.split(' ');
  if (!((score ?? first) in SCORES)) return true;
  return estatesOf(world, side).some((row) => score === undefined || idOf(row) === first);
}

/** `empire/missing-estate`: an outcome as it will befall a faction, and as it is told. */
export function fittedTo(world: World, side: string, terms: Effect): Effect {
  return world.rulesVersion < 2
    ? terms
    : terms.filter((each) => reachesAnEstate(world, side, each));
}

/** Returns the region that was touched, if one was. */
export function enact(turn: Turn, terms: Effect, occurrence: Occurrence): string | undefined {
  const { rule, side, name } = occurrence;
  const duration = terms.find(({ target }) => target === 'duration')?.value;
  const bonuses = terms.filter((each) => lasts(each, duration !== undefined));
  const once = terms.filter((each) => !bonuses.includes(each)).map(inPoints);
  const source = (changes: Effect) => [{ name, effect: changes }];

  applyToStocks(turn, factions, turn.get(factions, side), source(once), rule);
  for (const row of estatesOf(turn, side)) {
    // A decision may name its estate in a language that the campaign has since left.
    const named = turn.names(estateKinds).named(occurrence.estate ?? row.estate);
    const concerned = named.includes(row.estate);
    const id = idOf(row);
    const own = once.flatMap((each) => {
      const [first = '', score] = each.target.split(' ');
      if (score) return first === id ? [{ ...each, target: score }] : [];
      return concerned && first in SCORES ? [each] : [];
    });
    applyToStocks(turn, estates, row, source(own), rule);
  }
  startBonus(turn, bonuses, occurrence, Math.max(1, Math.floor(duration ?? 1)));

  const local = once.filter(isLocal);
  const region = local.length ? regionFor(turn, occurrence) : undefined;
  if (!region) return undefined;
  // Development is public, but the event, choice or plot that changed it is not.
  const audience = region.faction === null ? 'gm' : only(region.faction);
  applyToStocks(turn, regions, region, source(local), rule, audience);
  return region.region;
}

/** Mercantilism is held as a fraction, and spoken of in points. */
function inPoints(change: Change): Change {
  const points = change.target === 'mercantilism' && !change.percent;
  return points ? { ...change, value: change.value / 100, percent: true } : change;
}

function regionFor(turn: Turn, { rule, side, region }: Occurrence) {
  if (region !== undefined) return turn.find(regions, region);
  const own = realmNow(turn, side).regions();
  return drawFrom(turn, own, { rule, subject: [side, 'region'], audience: only(side) });
}

/** The same occurrence again renews its bonus; it does not double it. */
function startBonus(turn: Turn, terms: Effect, occurrence: Occurrence, turns: number): void {
  if (terms.length === 0) return;
  const { side, name: called } = occurrence;
  const name = typeof called === 'string' ? called : say(called, turn.language);
  const running = turn.find(effects, side, name);
  if (running) turn.remove(effects, running);
  turn.insert(effects, {
    side,
    name,
    turns,
    effect: say(writeEffect(terms, MODIFIERS), turn.language),
  });
}
