import { optional, reference, table, term, whole, words, type RowOf } from '../../../engine';
import { characters } from '../tables/characters';
import { factionHeader } from '../tables/columns';
import { factions } from '../tables/factions';
import { SYSTEMS } from '../tables/systems';

export const pregnancies = table({
  id: 'empire.pregnancies',
  name: term('Pregnancies'),
  about: words('The children who are on their way.'),
  key: ['mother'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.family,
  columns: {
    mother: {
      kind: reference(characters),
      header: term('Mother'),
      note: words('Who is expecting.'),
      audience: 'owner',
    },
    father: {
      kind: optional(reference(characters)),
      header: term('Father'),
      note: words('If he is known.'),
      audience: 'owner',
    },
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whose court the child joins.'),
      audience: 'owner',
      role: 'state',
    },
    due: {
      kind: whole({ least: 1 }),
      header: term('Due in turn'),
      note: words('The turn of the birth.'),
      audience: 'owner',
    },
  },
});

export type Pregnancy = RowOf<typeof pregnancies>;
