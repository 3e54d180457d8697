/** What one faction thinks of another. */
import {
  optional,
  orElse,
  reference,
  table,
  term,
  whole,
  words,
  type Column,
  type RowOf,
  type Turn,
} from '../../../engine';
import { factionHeader } from './columns';
import { factions } from './factions';

/** The first two columns of a tab of one faction's dealings with another. */
export const parties = {
  faction: {
    kind: reference(factions),
    header: factionHeader,
    note: words('Whose row it is.'),
    audience: 'owner',
  },
  other: {
    kind: reference(factions),
    header: term('Other faction'),
    note: words('With whom it deals.'),
    audience: 'owner',
  },
} as const satisfies Record<string, Column>;

export const relations = table({
  id: 'empire.relations',
  name: term('Relations'),
  about: words('How each faction stands with the others. A pair with no row has 0 of everything.'),
  key: ['faction', 'other'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    ...parties,
    opinion: {
      kind: orElse(whole(), 0),
      header: term('Base opinion'),
      alsoHeaded: ['우호도'],
      note: words('What the other faction thinks of this one, without diplomats.'),
      audience: 'owner',
      role: 'stock',
    },
    withDiplomats: {
      kind: optional(whole()),
      header: term('Opinion with diplomats'),
      note: words('With the influence of the diplomats posted there, as of the last turn.'),
      audience: 'owner',
      role: 'result',
    },
    points: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Relation points'),
      note: words('Diplomats earn them, and they pay for dealings with that faction.'),
      audience: 'owner',
      role: 'stock',
    },
  },
});

export function relationOf(turn: Turn, faction: string, other: string): RowOf<typeof relations> {
  return turn.find(relations, faction, other) ?? turn.insert(relations, { faction, other });
}
