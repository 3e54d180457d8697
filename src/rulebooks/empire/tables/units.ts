import { choice, orElse, reference, table, term, whole, words } from '../../../engine';
import type { Column, RowOf, Term, Words } from '../../../engine';
import { costColumn, factionHeader, nameColumn, OURS } from './columns';
import { regionHeader, sourceColumn } from './columns';
import { factions } from './factions';
import { MODIFIERS } from './modifiers';
import { regions } from './regions';
import { STARTER_UNITS } from './starter-units';
import { DEVELOPMENTS } from './stocks';

export const SERVICES = {
  land: term('land', 'сухопутный', '육군', 'terrestre'),
  naval: term('naval', 'морской', '해군', 'navale'),
};

const unitHeader = term('Unit', 'Отряд', '유닛', 'Unité');

function rating(header: Term, note: Words) {
  const kind = orElse(whole({ least: 0 }), 0);
  return { kind, header, note, audience: 'public' } as const satisfies Column;
}

const inThatPhase = words(
  'Its power in this phase of a battle.',
  'Его мощь в этой фазе боя.',
  '전투의 이 페이즈에서 내는 전력.',
  'Sa puissance dans cette phase d’une bataille.',
);

export const unitKinds = table({
  id: 'empire.unit-kinds',
  name: term('Unit kinds', 'Виды отрядов', '병종', 'Types d’unités'),
  about: words(
    'The troops and ships that a faction may have.',
    'Войска и корабли, которые бывают у держав.',
    '세력이 가질 수 있는 부대와 함선.',
    'Les troupes et les navires que peut avoir une faction.',
  ),
  key: ['unit'],
  known: STARTER_UNITS.map(({ name }) => name),
  printed: (language) =>
    STARTER_UNITS.map(({ name, ...rest }) => ({ unit: name[language], ...rest, source: OURS })),
  columns: {
    unit: { ...nameColumn(unitHeader), alsoHeaded: ['군사유닛'] },
    service: {
      kind: orElse(choice(SERVICES), 'land'),
      header: term('Service', 'Род войск', '군종', 'Arme'),
      note: words(
        'Land or naval. Blank is land.',
        'Сухопутный или морской. Пусто — сухопутный.',
        '육군 또는 해군. 비워 두면 육군입니다.',
        'Terrestre ou navale. Vide : terrestre.',
      ),
      audience: 'public',
    },
    strength: {
      kind: whole({ least: 1 }),
      header: term('Base strength', 'Базовая сила', '순전력', 'Force de base'),
      alsoHeaded: ['순수전력', '전력'],
      note: words(
        'The damage that it can take. It also sets what it eats in the field.',
        'Сколько урона он выдержит. От неё же зависит расход еды в походе.',
        '견딜 수 있는 피해. 출정 중의 식량 소비도 이 값으로 정해집니다.',
        'Les dégâts qu’elle encaisse. Fixe aussi ce qu’elle mange en campagne.',
      ),
      audience: 'public',
    },
    fire: rating(MODIFIERS.fire, inThatPhase),
    shock: rating(MODIFIERS.shock, inThatPhase),
    mobility: rating(MODIFIERS.mobility, inThatPhase),
    defence: rating(MODIFIERS.defence, inThatPhase),
    wealth: {
      ...rating(
        DEVELOPMENTS.wealth,
        words(
          'What a ship adds to a share of a trade route.',
          'Сколько корабль добавляет к доле в торговом пути.',
          '함선이 무역로 지분에 더하는 값.',
          'Ce qu’un navire ajoute à la part d’une route commerciale.',
        ),
      ),
      alsoHeaded: ['재력'],
    },
    cost: costColumn,
    technology: rating(
      term('Technology level', 'Уровень технологий', '기술 레벨', 'Niveau de technologie'),
      words(
        'The military technology that it needs.',
        'Нужный уровень военных технологий.',
        '필요한 군사기술 레벨.',
        'La technologie militaire qu’elle demande.',
      ),
    ),
    source: sourceColumn,
  },
});

export type UnitKind = RowOf<typeof unitKinds>;

export const units = table({
  id: 'empire.units',
  name: term('Units', 'Отряды', '유닛', 'Unités'),
  about: words(
    'Each faction’s troops and ships, a row for each kind and region. All of them cost upkeep.',
    'Войска и корабли держав: по строке на вид и регион. Все требуют содержания.',
    '세력의 부대와 함선. 병종과 지역마다 한 행이며, 모두 유지비가 듭니다.',
    'Les troupes et navires de chaque faction, une ligne par type et par région. Tous coûtent un entretien.',
  ),
  key: ['faction', 'unit', 'region'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whose they are.', 'Чьи они.', '소속 세력.', 'À qui elles sont.'),
      audience: 'owner',
    },
    unit: {
      kind: reference(unitKinds),
      header: unitHeader,
      alsoHeaded: ['군사유닛'],
      note: words('Their kind.', 'Их вид.', '병종.', 'Leur type.'),
      audience: 'owner',
    },
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where they are.', 'Где стоят.', '주둔한 곳.', 'Où elles sont.'),
      audience: 'owner',
    },
    count: {
      kind: orElse(whole({ least: 0 }), 1),
      header: term('Count', 'Число', '수', 'Nombre'),
      note: words('Blank is 1.', 'Пусто — 1.', '비워 두면 1입니다.', 'Vide : 1.'),
      audience: 'owner',
      role: 'stock',
    },
  },
});
