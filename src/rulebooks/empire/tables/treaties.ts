/** What binds two factions, in public. A pair has one treaty at most. */
import {
  choice,
  optional,
  reference,
  table,
  term,
  whole,
  words,
  type Holdings,
  type RowOf,
  type World,
} from '../../../engine';
import { factionHeader } from './columns';
import { factions } from './factions';
import { parties } from './relations';

export const TREATIES = {
  pact: term('non-aggression pact', { also: 'pact, non-aggression, nap' }),
  alliance: term('alliance', { also: 'an alliance' }),
};
export type TreatyKind = keyof typeof TREATIES;

export const treatyHeader = term('Treaty');

const eitherWay = words('One of the two; it does not matter which.');

export const treaties = table({
  id: 'empire.treaties',
  name: term('Treaties'),
  about: words('The treaties in force, a row for each pair of factions. Everyone knows of them.'),
  key: ['faction', 'other'],
  hidden: 'when empty',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: eitherWay,
      audience: 'public',
    },
    other: { ...parties.other, note: eitherWay, audience: 'public' },
    treaty: {
      kind: choice(TREATIES),
      header: treatyHeader,
      note: words('An alliance includes non-aggression.'),
      audience: 'public',
      role: 'state',
    },
    since: {
      kind: optional(whole({ least: 0 })),
      header: term('Since turn', { context: 'treaty' }),
      note: words('When it was made.'),
      audience: 'public',
      role: 'state',
    },
  },
});
export type Treaty = RowOf<typeof treaties>;

export function treatyBetween(world: World, one: string, other: string): Treaty | undefined {
  return world.find(treaties, one, other) ?? world.find(treaties, other, one);
}

export function treatyWith(holdings: Holdings, other: string): TreatyKind | undefined {
  const pair = [holdings.side, other];
  return holdings
    .all(treaties)
    .find((row) => pair.includes(row.faction) && pair.includes(row.other))?.treaty;
}

export function alliesOf(holdings: Holdings): string[] {
  return holdings.all(treaties).flatMap(({ faction, other, treaty }) => {
    if (treaty !== 'alliance' || ![faction, other].includes(holdings.side)) return [];
    return faction === holdings.side ? other : faction;
  });
}
