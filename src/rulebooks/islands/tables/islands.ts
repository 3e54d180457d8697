import {
  flag,
  name,
  nameColumn,
  nicknamesColumn,
  number,
  optional,
  orElse,
  outOfMaximum,
  percent,
  reference,
  selfReferring,
  table,
  term,
  whole,
  words,
  type RowOf,
} from '../../../engine';
import { findHeader, finds, levelHeader } from './content';
import { ISLAND_NAMES } from './names';
import { forEach, RESOURCES } from './stats';

export const islandHeader = term('Island');
export const countHeader = term('Number', { also: 'Count' });
const tabName = term('Islands');

export const islands = selfReferring(tabName, (self) =>
  table({
    id: 'islands.islands',
    name: tabName,
    about: words('Each island’s level, place and stores. Each is a side.'),
    key: ['island'],
    owner: 'island',
    nicknames: 'nicknames',
    known: ISLAND_NAMES,
    columns: {
      island: nameColumn(islandHeader, words('Its name.', { context: 'island' })),
      level: {
        kind: orElse(number({ least: 0 }), 1),
        header: levelHeader,
        alsoHeaded: ['Уровень острова', 'Категория'],
        note: words('It sets the island’s size, room and action points. Fractions are kept.'),
        audience: 'public',
        role: 'stock',
      },
      cell: {
        kind: optional(name()),
        header: term('Cell'),
        note: words(
          'Where it drifts. Only islands in one cell can attack each other. Type another, or approve its order to move.',
        ),
        audience: 'public',
        role: 'state',
      },
      points: {
        kind: outOfMaximum(orElse(whole({ least: 0 }), 0)),
        header: term('Action points', { also: 'AP' }),
        alsoHeaded: ['Очки Действий (ОД)', 'Количество ОД'],
        note: words(
          'Set from the level as each turn opens. To give or take some, use the order adjust.',
        ),
        audience: 'owner',
        role: 'stock',
      },
      ...forEach(RESOURCES, (header) => ({
        kind: orElse(number({ least: 0 }), 0),
        header,
        note: words('In store.'),
        audience: 'owner' as const,
        role: 'stock' as const,
      })),
      nextFind: {
        kind: optional(reference(finds)),
        header: term('Next find'),
        note: words('Its next search finds this, with no roll.'),
        role: 'state',
      },
      attacking: {
        kind: optional(reference(self)),
        header: term('Attacking'),
        note: words('The island that it is attacking. Name the winner in Decisions.'),
        audience: 'public',
        role: 'state',
      },
      loss: {
        kind: optional(percent({ least: 0, most: 1 })),
        header: term('Loss'),
        note: words('The share of its level that is lost if it is annexed. Blank: rolled.'),
        role: 'state',
      },
      annexed: {
        kind: flag(),
        header: term('Annexed'),
        note: words('It is out of play.'),
        audience: 'public',
        role: 'state',
      },
      nicknames: nicknamesColumn,
    },
  }),
);
export type Island = RowOf<typeof islands>;

export const ownerColumn = {
  kind: reference(islands),
  header: islandHeader,
  note: words('Whose it is.'),
  audience: 'owner',
} as const;

export const asteroids = table({
  id: 'islands.asteroids',
  name: term('Asteroids'),
  about: words('Found and not yet absorbed. Change a find to overrule it.'),
  key: ['find', 'island'],
  owner: 'island',
  hidden: 'when empty',
  columns: {
    island: ownerColumn,
    find: {
      kind: reference(finds),
      header: findHeader,
      note: words('What was found.'),
      audience: 'owner',
    },
    count: {
      kind: orElse(whole({ least: 1 }), 1),
      header: countHeader,
      note: words('How many.'),
      audience: 'owner',
      role: 'state',
    },
  },
});
