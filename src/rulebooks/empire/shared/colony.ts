/** What a colony is, and what it gives its realm besides tribute. */
import { holdingsOf, houseRule, sum, whole, words } from '../../../engine';
import type { Holdings, Source, Turn, World } from '../../../engine';
import { colonies, type ColonyStore } from '../tables/colonies';
import { effect } from '../tables/effect';
import { specialties } from '../tables/goods';
import { isBlockaded } from '../tables/navy';
import { regions, type Region } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';

export const COLONY = 'empire/colony';

export const startingControl = houseRule({
  id: `${COLONY}.control`,
  kind: whole({ least: -100, most: 100 }),
  default: 25,
  source: 'rulebook',
  meaning: words('The control that a colony starts at.'),
});

export const eventPerCulture = houseRule({
  id: `${COLONY}.event-roll`,
  kind: whole(),
  default: 1,
  source: 'rulebook',
  meaning: words('What each point of a colony’s culture adds to the event roll.'),
});

/** A colony is a region of the new world that has an owner. */
export function coloniesOf(holdings: Holdings): Region[] {
  if (!holdings.rule(SYSTEMS.colonies)) return [];
  return holdings.own(regions).filter(({ kind }) => kind === 'newWorld');
}

/** What can be blockaded or ceded: land, and the new world while colonies are played. */
export function isTerritory(world: World, kind: Region['kind']): boolean {
  return kind === 'land' || (kind === 'newWorld' && world.rule(SYSTEMS.colonies));
}

export function ownColony(world: World, side: string, name: string): Region | undefined {
  return coloniesOf(holdingsOf(world, side)).find(({ region }) => region === name);
}

/** It produces at any control, but not under occupation or blockade. */
export function isCutOff(holdings: Holdings, colony: Region): boolean {
  return colony.occupier !== null || isBlockaded(holdings, colony.region);
}

/** Specialties belong to trade, and are off while it is. */
export function specialtyOf(holdings: Holdings, colony: Region) {
  if (!holdings.rule(SYSTEMS.trade)) return undefined;
  return holdings.all(specialties).find(({ specialty }) => specialty === colony.specialty);
}

export function fromColonies(holdings: Holdings): Source[] {
  return coloniesOf(holdings).flatMap((colony) => {
    const eventRoll = colony.culture * holdings.rule(eventPerCulture);
    const good = isCutOff(holdings, colony) ? undefined : specialtyOf(holdings, colony);
    return [
      ...(eventRoll ? [{ name: colony.region, effect: effect({ eventRoll }) }] : []),
      ...(good ? [{ name: good.specialty, effect: good.effect }] : []),
    ];
  });
}

export function storeIn(turn: Turn, { region, faction }: Region): ColonyStore {
  return turn.find(colonies, region) ?? turn.insert(colonies, { region, faction });
}

/** A store follows its region, which a peace or the GM may have given to another, or to nobody. */
export function followOwners(turn: Turn): void {
  for (const store of [...turn.rows(colonies)]) {
    const { faction, kind } = turn.get(regions, store.region);
    const independent = store.independent && faction === null;
    if (kind === 'newWorld' && (faction !== null || independent)) {
      turn.set(colonies, store, { faction, independent });
    } else {
      turn.remove(colonies, store, { rule: COLONY, working: () => store.region });
    }
  }
}

export function resetControl(turn: Turn, colony: Region, rule: string): void {
  const control = turn.rule(startingControl);
  const working = sum('{control} - {before}', { control, before: colony.control });
  turn.add(regions, colony, 'control', control - colony.control, { rule, working });
}
