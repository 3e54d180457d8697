import {
  hueKind,
  name,
  nicknamesColumn,
  number,
  optional,
  orElse,
  table,
  term,
} from '../../../engine';
import { whole, words, type RowOf } from '../../../engine';

/** The nations of the demo. */
export const nationNames = [
  term('Rome', 'Рим', '로마', 'Rome'),
  term('Egypt', 'Египет', '이집트', 'Égypte', 'Египта'),
  term('Babylon', 'Вавилон', '바빌론', 'Babylone'),
  term('Carthage', 'Карфаген', '카르타고', 'Carthage'),
  term('Persia', 'Персия', '페르시아', 'Perse'),
  term('Sparta', 'Спарта', '스파르타', 'Sparte'),
  term('Silla', 'Силла', '신라', 'Silla'),
  term('Gaul', 'Галлия', '갈리아', 'Gaule'),
  term('Scythia', 'Скифия', '스키타이', 'Scythie'),
  term('Nubia', 'Нубия', '누비아', 'Nubie'),
  term('Lydia', 'Лидия', '리디아', 'Lydie'),
  term('Urartu', 'Урарту', '우라르투', 'Ourartou'),
];

export const nationHeader = term('Nation', 'Страна', '국가', 'Nation', 'Государство');

export const nations = table({
  id: 'civilization.nations',
  name: term('Nations', 'Страны', '국가', 'Nations'),
  about: words(
    'Each nation’s people, unrest and budget. Each is a side.',
    'Население, недовольство и бюджет каждой страны. Каждая страна — сторона.',
    '국가마다의 인구, 불만, 예산. 각각이 하나의 진영입니다.',
    'La population, le mécontentement et le budget de chaque nation. Chacune est un camp.',
  ),
  key: ['nation'],
  owner: 'nation',
  nicknames: 'nicknames',
  known: nationNames,
  columns: {
    nation: {
      kind: name(),
      header: nationHeader,
      note: words('Its name.', 'Название страны.', '국가 이름.', 'Son nom.'),
      audience: 'public',
    },
    population: {
      kind: whole({ least: 0 }),
      header: term('Population', 'Население', '인구', 'Population', 'people, люди'),
      note: words(
        'Its people, soldiers apart.',
        'Жители, не считая солдат.',
        '병사를 뺀 주민 수.',
        'Ses habitants, sans les soldats.',
      ),
      audience: 'public',
      role: 'stock',
    },
    unrest: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Unrest', 'Недовольство', '불만', 'Mécontentement'),
      alsoHeaded: ['Недовольство народа'],
      note: words(
        'A d20 at or under it brings a revolution. Crowding adds to it for that roll.',
        'Если к20 не больше этого числа, случается революция. Перенаселение прибавляется при броске.',
        'd20이 이 값 이하이면 혁명이 일어납니다. 과밀은 그 굴림에서 더해집니다.',
        'Un d20 inférieur ou égal déclenche une révolution. La surpopulation s’y ajoute pour ce jet.',
      ),
      audience: 'public',
      role: 'stock',
    },
    resource: {
      kind: orElse(number(), 0),
      header: term('Resource', 'Ресурс', '자원', 'Ressource'),
      alsoHeaded: ['Ресурсы'],
      note: words(
        'Gains and losses that will join the coming budget, such as an event’s. What a turn leaves unspent is lost.',
        'Прибыль и убытки, которые войдут в ближайший бюджет, например от ивентов. Непотраченное за ход сгорает.',
        '이벤트 등으로 다음 예산에 더해질 이득과 손실. 턴에 쓰지 않은 자원은 사라집니다.',
        'Gains et pertes qui rejoindront le prochain budget, comme ceux d’un événement. Ce qu’un tour ne dépense pas est perdu.',
      ),
      audience: 'owner',
      role: 'stock',
    },
    budget: {
      kind: optional(number()),
      header: term('Next budget', 'Бюджет хода', '다음 예산', 'Prochain budget'),
      note: words(
        'What it will have to spend after upkeep, as the last turn left things.',
        'Сколько можно будет потратить после содержания войск, по итогам прошлого хода.',
        '지난 턴이 끝난 시점 기준으로, 유지비를 내고 쓸 수 있는 양.',
        'Ce qu’elle pourra dépenser après l’entretien, d’après la fin du dernier tour.',
      ),
      audience: 'owner',
      role: 'result',
      dispensable: true,
    },
    points: {
      kind: orElse(number({ least: 0 }), 0),
      header: term('Research points', 'Очки исследования', '연구 점수', 'Points de recherche'),
      note: words(
        'Points in hand, which research spends before any resource.',
        'Запас очков: исследование тратит их раньше ресурса.',
        '보유한 점수. 연구할 때 자원보다 먼저 쓰입니다.',
        'Les points en réserve, que la recherche dépense avant toute ressource.',
      ),
      audience: 'owner',
      role: 'stock',
    },
    colour: {
      kind: hueKind,
      header: term('Colour', 'Цвет', '색', 'Couleur', 'Color'),
      note: words(
        'Its colour on the map. Blank: the next free one.',
        'Цвет страны на карте. Пусто — первый свободный.',
        '지도에서의 색. 비우면 남은 색을 차례로 씁니다.',
        'Sa couleur sur la carte. Vide : la première libre.',
      ),
      audience: 'public',
      role: 'state',
      dispensable: true,
    },
    nicknames: nicknamesColumn,
  },
});

export type Nation = RowOf<typeof nations>;
