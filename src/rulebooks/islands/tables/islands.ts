import {
  flag,
  name,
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

export const islandHeader = term('Island', 'Остров', '섬', 'Île');
export const countHeader = term('Number', 'Количество', '수', 'Nombre', 'Count');
const tabName = term('Islands', 'Острова', '섬', 'Îles');

export const islands = selfReferring(tabName, (self) =>
  table({
    id: 'islands.islands',
    name: tabName,
    about: words(
      'Each island’s level, place and stores. Each is a side.',
      'Уровень, место и запасы каждого острова. Каждый остров — сторона.',
      '섬마다의 레벨, 위치, 비축량. 각각이 하나의 진영입니다.',
      'Le niveau, la place et les réserves de chaque île. Chacune est un camp.',
    ),
    key: ['island'],
    owner: 'island',
    nicknames: 'nicknames',
    known: ISLAND_NAMES,
    columns: {
      island: {
        kind: name(),
        header: islandHeader,
        note: words('Its name.', 'Название острова.', '섬 이름.', 'Son nom.'),
        audience: 'public',
      },
      level: {
        kind: orElse(number({ least: 0 }), 1),
        header: levelHeader,
        alsoHeaded: ['Уровень острова', 'Категория'],
        note: words(
          'It sets the island’s size, room and action points. Fractions are kept.',
          'Задаёт размер, вместимость и ОД острова. Дроби сохраняются.',
          '섬의 크기, 수용량, 행동력을 정합니다. 소수는 유지됩니다.',
          'Il fixe la taille, la capacité et les points d’action. Les fractions sont gardées.',
        ),
        audience: 'public',
        role: 'stock',
      },
      cell: {
        kind: optional(name()),
        header: term('Cell', 'Клетка', '칸', 'Case'),
        note: words(
          'Where it drifts. Only islands in one cell can attack each other. You move them.',
          'Где дрейфует остров. Напасть можно лишь в своей клетке. Острова двигаете вы.',
          '섬이 떠 있는 곳. 같은 칸의 섬끼리만 공격할 수 있습니다. 이동은 GM이 합니다.',
          'Où elle dérive. Seules les îles d’une même case peuvent s’attaquer. C’est vous qui les déplacez.',
        ),
        audience: 'public',
      },
      points: {
        kind: outOfMaximum(orElse(whole({ least: 0 }), 0)),
        header: term('Action points', 'ОД', '행동력', 'Points d’action', 'AP, Очки действий, PA'),
        alsoHeaded: ['Очки Действий (ОД)', 'Количество ОД'],
        note: words(
          'Set from the level as each turn opens. To give or take some, use the order adjust.',
          'Задаются по уровню в начале хода. Чтобы добавить или отнять, отдайте приказ «поправка».',
          '턴이 시작될 때 레벨에 따라 정해집니다. 더하거나 빼려면 조정 명령을 쓰세요.',
          'Fixés d’après le niveau au début du tour. Pour en donner ou en ôter, utilisez l’ordre ajuster.',
        ),
        audience: 'owner',
        role: 'stock',
      },
      ...forEach(RESOURCES, (header) => ({
        kind: orElse(number({ least: 0 }), 0),
        header,
        note: words('In store.', 'Сколько в запасе.', '비축한 양.', 'En réserve.'),
        audience: 'owner' as const,
        role: 'stock' as const,
      })),
      nextFind: {
        kind: optional(reference(finds)),
        header: term('Next find', 'Следующая находка', '다음 발견물', 'Prochaine trouvaille'),
        note: words(
          'Its next search finds this, with no roll.',
          'Следующий поиск найдёт это без броска.',
          '다음 탐색은 굴리지 않고 이것을 찾습니다.',
          'Sa prochaine recherche trouve ceci, sans jet.',
        ),
        role: 'state',
      },
      attacking: {
        kind: optional(reference(self)),
        header: term('Attacking', 'Атакует', '공격 대상', 'Attaque'),
        note: words(
          'The island that it is attacking. Name the winner in Decisions.',
          'Остров, на который он напал. Победителя назовите в «Решениях».',
          '공격 중인 섬. 승자는 결정 탭에서 정하세요.',
          'L’île qu’elle attaque. Désignez le vainqueur dans Décisions.',
        ),
        audience: 'public',
        role: 'state',
      },
      loss: {
        kind: optional(percent({ least: 0, most: 1 })),
        header: term('Loss', 'Потери', '손실', 'Perte'),
        note: words(
          'The share of its level that is lost if it is annexed. Blank: rolled.',
          'Какая доля его уровня пропадёт при присоединении. Пусто — бросок.',
          '합병될 때 사라지는 레벨의 비율. 비우면 굴립니다.',
          'La part de son niveau perdue si elle est annexée. Vide : tirée au dé.',
        ),
        role: 'state',
      },
      annexed: {
        kind: flag(),
        header: term('Annexed', 'Присоединён', '합병됨', 'Annexée'),
        note: words(
          'It is out of play.',
          'Остров выбыл из игры.',
          '게임에서 빠졌습니다.',
          'Elle est hors jeu.',
        ),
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
  note: words(
    'Whose it is.',
    'Какому острову принадлежит.',
    '소속된 섬.',
    'À qui cela appartient.',
  ),
  audience: 'owner',
} as const;

export const asteroids = table({
  id: 'islands.asteroids',
  name: term('Asteroids', 'Астероиды', '소행성', 'Astéroïdes'),
  about: words(
    'Found and not yet absorbed. Change a find to overrule it.',
    'Найдены и ещё не поглощены. Находку можно заменить.',
    '찾았지만 아직 흡수하지 않은 것. 발견물은 바꿀 수 있습니다.',
    'Trouvés et pas encore absorbés. Changez une trouvaille pour l’imposer.',
  ),
  key: ['find', 'island'],
  owner: 'island',
  hidden: 'when empty',
  columns: {
    island: ownerColumn,
    find: {
      kind: reference(finds),
      header: findHeader,
      note: words('What was found.', 'Что найдено.', '찾은 것.', 'Ce qui a été trouvé.'),
      audience: 'owner',
    },
    count: {
      kind: orElse(whole({ least: 1 }), 1),
      header: countHeader,
      note: words('How many.', 'Сколько штук.', '개수.', 'Combien.'),
      audience: 'owner',
      role: 'state',
    },
  },
});
