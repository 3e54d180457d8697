import { optional, reference, table, term, whole, words, type RowOf } from '../../../engine';
import { characters } from '../tables/characters';
import { factionHeader } from '../tables/columns';
import { factions } from '../tables/factions';
import { SYSTEMS } from '../tables/systems';

export const pregnancies = table({
  id: 'empire.pregnancies',
  name: term('Pregnancies', 'Беременности', '임신', 'Grossesses'),
  about: words(
    'The children who are on their way.',
    'Дети, которые скоро родятся.',
    '곧 태어날 아이들.',
    'Les enfants à naître.',
  ),
  key: ['mother'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.family,
  columns: {
    mother: {
      kind: reference(characters),
      header: term('Mother', 'Мать', '어머니', 'Mère'),
      note: words(
        'Who is expecting.',
        'Кто ждёт ребёнка.',
        '임신한 인물.',
        'Qui attend un enfant.',
      ),
      audience: 'owner',
    },
    father: {
      kind: optional(reference(characters)),
      header: term('Father', 'Отец', '아버지', 'Père'),
      note: words('If he is known.', 'Если известен.', '모르면 비워 둡니다.', 'S’il est connu.'),
      audience: 'owner',
    },
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words(
        'Whose court the child joins.',
        'При чьём дворе родится ребёнок.',
        '아이가 속할 세력.',
        'La cour où naîtra l’enfant.',
      ),
      audience: 'owner',
      role: 'state',
    },
    due: {
      kind: whole({ least: 1 }),
      header: term('Due in turn', 'Ход родов', '출산 턴', 'Tour de naissance'),
      note: words(
        'The turn of the birth.',
        'Ход, в который родится ребёнок.',
        '아이가 태어나는 턴.',
        'Le tour où naît l’enfant.',
      ),
      audience: 'owner',
    },
  },
});

export type Pregnancy = RowOf<typeof pregnancies>;
