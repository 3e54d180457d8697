/** What an event, an agenda item or a decision does to a faction, once. */
import {
  applyToStocks,
  effectHeader,
  effectKind,
  effects,
  joined,
  only,
  say,
  sum,
  term,
  words,
  writeEffect,
} from '../../../engine';
import type { Column, Effect, Term, Text, Turn } from '../../../engine';
import { estateKinds, ESTATES, estates, influenceHeader, supportHeader } from '../estates/tables';
import { effect, type Terms } from './effect';
import { factions } from './factions';
import { LEVERS } from './levers';
import { realmNow } from './realm';
import { regions } from './regions';
import { DEVELOPMENTS, RESOURCES, tickets, unity } from './stocks';
import { SYSTEMS } from './systems';

type EstateId = keyof typeof ESTATES;
const SCORES = { support: supportHeader, influence: influenceHeader };

/** `nobles support`, `clergy influence`. */
const ofEstates = Object.fromEntries(
  Object.entries(ESTATES).flatMap(([id, estate]) =>
    Object.entries(SCORES).map(([score, { en, ru, ko, fr }]) => [
      `${id} ${score}`,
      term(
        `${estate.en} ${en.toLowerCase()}`,
        `${estate.ru} ${ru.toLowerCase()}`,
        `${estate.ko} ${ko}`,
        `${estate.fr} ${fr.toLowerCase()}`,
      ),
    ]),
  ),
) as Record<`${EstateId} ${keyof typeof SCORES}`, Term>;

const TARGETS = {
  ...{ ...RESOURCES, unity, tickets },
  ...{ ...LEVERS, ...DEVELOPMENTS, ...SCORES, ...ofEstates },
  duration: term('duration', 'срок', '기간', 'durée'),
};
export type OutcomeTarget = keyof typeof TARGETS;

/** These are changed for good, unless the outcome has a duration. */
const LASTING_OR_NOT: readonly string[] = ['stability', 'mercantilism', 'control'];

export const outcomeKind = () => effectKind(TARGETS);

export function outcome(terms: Terms<OutcomeTarget>): Effect {
  return effect<OutcomeTarget>(terms);
}

/** A duration is no change, so it takes no sign. */
export function outcomeInWords(terms: Effect): Text {
  const parts = terms.map((each) =>
    each.target === 'duration'
      ? sum('{name} {turns}', { name: TARGETS.duration, turns: each.value })
      : writeEffect([each], TARGETS),
  );
  return joined(parts, '; ');
}

export const outcomeColumn = {
  kind: outcomeKind(),
  header: effectHeader,
  note: words(
    'Such as “funds -100; control -10” or “food income +20%; duration 4”. Stocks change once; a bonus lasts for the duration, or one turn.',
    'Например, «казна -100; контроль -10» или «прирост еды +20%; срок 4». Запасы меняются один раз; бонус действует указанный срок или один ход.',
    '예: “자금 -100; 통제율 -10”, “식량 생산 +20%; 기간 4”. 자원은 한 번 바뀌고, 보너스는 기간만큼(없으면 1턴) 이어집니다.',
    'Par exemple « fonds -100 ; contrôle -10 » ou « production de vivres +20 % ; durée 4 ». Les réserves changent une fois ; un bonus tient la durée dite, ou un tour.',
  ),
  width: 340,
} as const satisfies Column;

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

/** Returns the region that was touched, if one was. */
export function enact(turn: Turn, terms: Effect, occurrence: Occurrence): string | undefined {
  const { rule, side, name } = occurrence;
  const duration = terms.find(({ target }) => target === 'duration')?.value;
  const lasts = ({ target }: Effect[number]) =>
    target in LEVERS && (duration !== undefined || !LASTING_OR_NOT.includes(target));
  const once = terms.filter((each) => !lasts(each)).map(inPoints);
  const source = (changes: Effect) => [{ name, effect: changes }];

  applyToStocks(turn, factions, turn.get(factions, side), source(once), rule);
  for (const row of turn.rule(SYSTEMS.estates) ? turn.where(estates, 'faction', side) : []) {
    // A decision may name its estate in a language that the campaign has since left.
    const named = turn.names(estateKinds).named(occurrence.estate ?? row.estate);
    const concerned = named.includes(row.estate);
    const id = Object.entries(ESTATES).find(([, each]) =>
      Object.values(each).includes(row.estate),
    )?.[0];
    const own = once.flatMap((each) => {
      const [first = '', score] = each.target.split(' ');
      if (score) return first === id ? [{ ...each, target: score }] : [];
      return concerned && first in SCORES ? [each] : [];
    });
    applyToStocks(turn, estates, row, source(own), rule);
  }
  startBonus(turn, terms.filter(lasts), occurrence, Math.max(1, Math.floor(duration ?? 1)));

  const local = once.filter(({ target }) => target in regions.columns);
  const region = local.length ? regionFor(turn, occurrence) : undefined;
  if (!region) return undefined;
  // Development is public, but the event, choice or plot that changed it is not.
  const audience = region.faction === null ? 'gm' : only(region.faction);
  applyToStocks(turn, regions, region, source(local), rule, audience);
  return region.region;
}

/** Mercantilism is held as a fraction, and spoken of in points. */
function inPoints(change: Effect[number]): Effect[number] {
  const points = change.target === 'mercantilism' && !change.percent;
  return points ? { ...change, value: change.value / 100, percent: true } : change;
}

function regionFor(turn: Turn, { rule, side, region }: Occurrence) {
  if (region !== undefined) return turn.find(regions, region);
  const own = realmNow(turn, side).regions();
  return own.length > 1
    ? turn.dice.draw(own, { rule, subject: [side, 'region'], audience: only(side) })
    : own[0];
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
    effect: say(writeEffect(terms, LEVERS), turn.language),
  });
}
