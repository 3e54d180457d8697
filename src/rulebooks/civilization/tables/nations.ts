import { hueKind, nameColumn, nicknamesColumn, number, optional } from '../../../engine';
import { orElse, table, term, whole, words } from '../../../engine';
import type { RowOf } from '../../../engine';

/** The nations of the demo. */
export const nationNames = [
  term('Rome'),
  term('Egypt'),
  term('Babylon'),
  term('Carthage'),
  term('Persia'),
  term('Sparta'),
  term('Silla'),
  term('Gaul'),
  term('Scythia'),
  term('Nubia'),
  term('Lydia'),
  term('Urartu'),
];

export const nationHeader = term('Nation');

export const nations = table({
  id: 'civilization.nations',
  name: term('Nations'),
  about: words('Each nation’s people, unrest and budget. Each is a side.'),
  key: ['nation'],
  owner: 'nation',
  nicknames: 'nicknames',
  known: nationNames,
  columns: {
    nation: nameColumn(nationHeader, words('Its name.', { context: 'nation' })),
    population: {
      kind: whole({ least: 0 }),
      header: term('Population', { also: 'people' }),
      note: words('Its people, soldiers apart.'),
      audience: 'public',
      role: 'stock',
    },
    unrest: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Unrest'),
      alsoHeaded: ['Недовольство народа'],
      note: words('A d20 at or under it brings a revolution. Crowding adds to it for that roll.'),
      audience: 'public',
      role: 'stock',
    },
    resource: {
      kind: orElse(number(), 0),
      header: term('Resource'),
      alsoHeaded: ['Ресурсы'],
      note: words(
        'Gains and losses that will join the coming budget, such as an event’s. What a turn leaves unspent is lost.',
      ),
      audience: 'owner',
      role: 'stock',
    },
    budget: {
      kind: optional(number()),
      header: term('Next budget'),
      note: words('What it will have to spend after upkeep, as the last turn left things.'),
      audience: 'owner',
      role: 'result',
      dispensable: true,
    },
    points: {
      kind: orElse(number({ least: 0 }), 0),
      header: term('Research points'),
      note: words('Points in hand, which research spends before any resource.'),
      audience: 'owner',
      role: 'stock',
    },
    colour: {
      kind: hueKind,
      header: term('Colour', { also: 'Color' }),
      note: words('Its colour on the map. Blank: the next free one.'),
      audience: 'public',
      role: 'state',
      dispensable: true,
    },
    nicknames: nicknamesColumn,
  },
});

export type Nation = RowOf<typeof nations>;
