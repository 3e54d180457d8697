import {
  choice,
  listOf,
  name,
  nicknamesColumn,
  optional,
  orElse,
  reference,
} from '../../../engine';
import { houseRule, selfReferring, table, term, whole, words } from '../../../engine';
import type { Column, RowOf, Term, Words } from '../../../engine';
import { factionHeader, regionHeader } from './columns';
import { factions } from './factions';
import { routeHeader, specialties, specialtyHeader, tradeRoutes } from './goods';
import { MODIFIERS } from './modifiers';
import { regionNames } from './names';
import { DEVELOPMENTS, type Development } from './stocks';

export const REGION_KINDS = {
  land: term('land', 'суша', '육지', 'terre'),
  sea: term('sea', 'море', '해역', 'mer'),
  newWorld: term('new world', 'новый свет', '신대륙', 'nouveau monde'),
};

function development(header: Term, note: Words) {
  const kind = orElse(whole({ least: 0 }), 0);
  return { kind, header, note, audience: 'public', role: 'stock' } as const satisfies Column;
}

export const startingCapacity = houseRule({
  id: 'empire/capacity.start',
  kind: whole({ least: 1 }),
  default: 3,
  source: 'rulebook',
  meaning: words(
    'The buildings that a region has room for at the start.',
    'Сколько построек вмещает регион вначале.',
    '지역의 기본 강역.',
    'Les bâtiments qu’une région peut accueillir au départ.',
  ),
});

const tab = term('Regions', 'Регионы', '지역', 'Régions');

export const regions = selfReferring(tab, (self) =>
  table({
    id: 'empire.regions',
    name: tab,
    about: words(
      'The map: land and sea zones.',
      'Карта: земли и морские зоны.',
      '지도: 지역과 해역.',
      'La carte : terres et zones maritimes.',
    ),
    key: ['region'],
    owner: 'faction',
    nicknames: 'nicknames',
    known: regionNames,
    columns: {
      region: {
        kind: name(),
        header: regionHeader,
        alsoHeaded: ['프로빈스'],
        note: words('Its name.', 'Название региона.', '지역 이름.', 'Son nom.'),
        audience: 'public',
      },
      faction: {
        kind: optional(reference(factions)),
        header: factionHeader,
        alsoHeaded: ['국가', '소유 세력'],
        note: words(
          'Its owner, if it has one.',
          'Владелец, если он есть.',
          '소유 세력. 없으면 비워 둡니다.',
          'À qui elle est, s’il y a lieu.',
        ),
        audience: 'public',
        role: 'state',
      },
      vitality: development(
        DEVELOPMENTS.vitality,
        words(
          'Brings food and manpower.',
          'Даёт еду и людской резерв.',
          '식량과 인력을 냅니다.',
          'Donne des vivres et des hommes.',
        ),
      ),
      wealth: development(
        DEVELOPMENTS.wealth,
        words(
          'Brings funds and trade power.',
          'Даёт доход и торговую силу.',
          '자금과 지역무역력을 냅니다.',
          'Donne des fonds et de la puissance commerciale.',
        ),
      ),
      culture: development(
        DEVELOPMENTS.culture,
        words(
          'Brings prosperity.',
          'Даёт процветание.',
          '번영을 냅니다.',
          'Donne de la prospérité.',
        ),
      ),
      control: {
        kind: orElse(whole({ least: -100, most: 100 }), 100),
        header: MODIFIERS.control,
        note: words(
          'From -100 to 100, before bonuses. At 50 or less nothing is produced. Blank is 100.',
          'От -100 до 100, без бонусов. При 50 и ниже регион ничего не даёт. Пусто — 100.',
          '보너스를 뺀 값, -100에서 100까지. 50 이하면 산출이 멈춥니다. 비워 두면 100입니다.',
          'De -100 à 100, avant les bonus. À 50 ou moins, rien n’est produit. Vide : 100.',
        ),
        audience: 'owner',
        role: 'stock',
      },
      expansions: {
        kind: orElse(whole({ least: 0 }), 0),
        header: term('Added capacity', 'Добавлено мест', '추가 강역', 'Capacité ajoutée'),
        asTotal: {
          header: term('Capacity', 'Вместимость', '강역', 'Capacité', '강역 한계'),
          note: words(
            'The buildings that it has room for, in all. Blank is what every region starts with.',
            'Сколько всего построек он вмещает. Пусто — сколько у любого региона вначале.',
            '지을 수 있는 건물의 총수. 비워 두면 기본 강역입니다.',
            'Les bâtiments qu’elle peut accueillir en tout. Vide : la capacité de départ.',
          ),
          base: startingCapacity,
        },
        note: words(
          'Room for buildings, beyond what every region starts with.',
          'Места для построек сверх начальных.',
          '기본 강역에 더해진 건물 자리.',
          'La place pour des bâtiments, en plus de celle du départ.',
        ),
        audience: 'public',
        role: 'stock',
      },
      fort: {
        kind: orElse(whole({ least: 0 }), 0),
        header: MODIFIERS.fort,
        alsoHeaded: ['요새 Lv', '요새 레벨'],
        note: words(
          'The level of its fort, before walls and other bonuses.',
          'Уровень крепости, без стен и других бонусов.',
          '장벽 등의 보너스를 뺀 요새 레벨.',
          'Le niveau de son fort, avant murailles et autres bonus.',
        ),
        audience: 'public',
        role: 'stock',
      },
      occupier: {
        kind: optional(reference(factions)),
        header: term('Occupied by', 'Оккупант', '점령 세력', 'Occupée par'),
        note: words(
          'Who holds it after a siege. It yields nothing meanwhile.',
          'Кто удерживает его после осады. Всё это время он ничего не даёт.',
          '공성전 뒤 이곳을 차지한 세력. 그동안 산출이 없습니다.',
          'Qui la tient après un siège. Elle ne rapporte rien entre-temps.',
        ),
        audience: 'public',
        role: 'state',
      },
      route: {
        kind: optional(reference(tradeRoutes)),
        header: routeHeader,
        alsoHeaded: ['무역권'],
        note: words(
          'The one that it lies on.',
          'На каком пути лежит.',
          '속한 무역권.',
          'Celle qui la traverse.',
        ),
        audience: 'public',
      },
      specialty: {
        kind: optional(reference(specialties)),
        header: specialtyHeader,
        note: words('If it has one.', 'Если он есть.', '있을 때만 적습니다.', 'Si elle en a une.'),
        audience: 'public',
        role: 'state',
      },
      kind: {
        kind: orElse(choice(REGION_KINDS), 'land'),
        header: term('Kind', 'Вид', '종류', 'Type'),
        note: words('Blank is land.', 'Пусто — суша.', '비워 두면 육지입니다.', 'Vide : terre.'),
        audience: 'public',
      },
      neighbours: {
        kind: listOf(reference(self)),
        header: term('Neighbours', 'Соседи', '인접 지역', 'Voisines'),
        note: words(
          'Separated by commas. It is enough for one of the two to name the other.',
          'Через запятую. Достаточно указать соседство с одной стороны.',
          '쉼표로 구분합니다. 둘 중 한쪽에만 적어도 됩니다.',
          'Séparées par des virgules. Il suffit que l’une des deux nomme l’autre.',
        ),
        audience: 'public',
      },
      nicknames: nicknamesColumn,
    },
  }),
);

export type Region = RowOf<typeof regions>;

export function totalDevelopment({ vitality, wealth, culture }: Pick<Region, Development>): number {
  return vitality + wealth + culture;
}

/** A GM who gives a region to its occupier need not clear the other cell. */
export function isOccupied({ faction, occupier }: Pick<Region, 'faction' | 'occupier'>): boolean {
  return occupier !== null && occupier !== faction;
}
