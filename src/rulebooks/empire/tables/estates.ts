import { orElse, reference, table, term, whole, words, type RowOf } from '../../../engine';
import { factionHeader, nameColumn, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import { factions } from './factions';
import { SYSTEMS } from './systems';

export const ESTATES = {
  nobles: term('Nobles', 'Дворяне', '귀족', 'Noblesse'),
  clergy: term('Clergy', 'Духовенство', '사제', 'Clergé'),
  merchants: term('Merchants', 'Купцы', '상인', 'Marchands'),
  citizens: term('Citizens', 'Горожане', '시민', 'Citoyens'),
  senate: term('Senate', 'Сенат', '원로원', 'Sénat'),
};

export const estateHeader = term('Estate', 'Сословие', '계층', 'Ordre social');
export const supportHeader = term('Support', 'Поддержка', '지지도', 'Soutien');
export const influenceHeader = term('Influence', 'Влияние', '영향력', 'Influence');

const PRINTED_BONUSES = [
  [ESTATES.nobles, { manpowerIncome: '50%', militaryIncome: 10 }],
  [ESTATES.clergy, { fundsIncome: '25%', prosperityIncome: '25%', missionaryStrength: 2 }],
  [ESTATES.merchants, { fundsIncome: '25%', mercantilism: 20 }],
  [ESTATES.citizens, { manpowerIncome: '25%', fundsIncome: '25%', control: 10 }],
  [ESTATES.senate, { stability: 1, coefficient: 1 }],
] as const;

export const estateKinds = table({
  id: 'empire.estate-kinds',
  name: term('Estate bonuses', 'Бонусы сословий', '계층 보너스', 'Bonus des ordres'),
  about: words(
    'What each estate gives while it is loyal.',
    'Что даёт каждое сословие, пока оно верно.',
    '지지도가 높은 계층이 주는 효과.',
    'Ce que donne chaque ordre social tant qu’il est loyal.',
  ),
  key: ['estate'],
  known: Object.values(ESTATES),
  printed: (language) =>
    PRINTED_BONUSES.map(([name, gives]) => ({
      estate: name[language],
      effect: effect(gives),
      source: '',
    })),
  system: SYSTEMS.estates,
  columns: {
    estate: nameColumn(estateHeader),
    effect: standingEffectColumn(
      words(
        'While its support is high enough.',
        'Пока поддержка достаточно высока.',
        '지지도가 기준 이상인 동안의 효과.',
        'Tant que son soutien est assez haut.',
      ),
    ),
    source: sourceColumn,
  },
});

const score = () => orElse(whole({ least: 0, most: 100 }), 50);

export const estates = table({
  id: 'empire.estates',
  name: term('Estates', 'Сословия', '계층', 'Ordres sociaux'),
  about: words(
    'Each faction’s estates. One with no row does not exist there.',
    'Сословия каждой державы. Нет строки — нет и сословия.',
    '세력별 계층. 행이 없는 계층은 그 세력에 없습니다.',
    'Les ordres sociaux de chaque faction. Sans ligne, il n’y existe pas.',
  ),
  key: ['faction', 'estate'],
  owner: 'faction',
  system: SYSTEMS.estates,
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('In which realm.', 'В какой державе.', '속한 세력.', 'Dans quel royaume.'),
      audience: 'owner',
    },
    estate: {
      kind: reference(estateKinds),
      header: estateHeader,
      note: words('Which one.', 'Какое сословие.', '어느 계층인지.', 'Lequel.'),
      audience: 'owner',
    },
    support: {
      kind: score(),
      header: supportHeader,
      note: words(
        'From 0 to 100. At 75 it gives its bonus.',
        'От 0 до 100. С 75 даёт свой бонус.',
        '0에서 100까지. 75 이상이면 보너스를 줍니다.',
        'De 0 à 100. À 75, il donne son bonus.',
      ),
      audience: 'owner',
      role: 'stock',
    },
    influence: {
      kind: score(),
      header: influenceHeader,
      note: words(
        'From 0 to 100, before bonuses. Above 50 it may act.',
        'От 0 до 100, без бонусов. Выше 50 сословие может вмешаться.',
        '보너스를 뺀 값, 0에서 100까지. 50을 넘으면 영향력을 행사할 수 있습니다.',
        'De 0 à 100, avant les bonus. Au-delà de 50, il peut agir.',
      ),
      audience: 'owner',
      role: 'stock',
    },
  },
});

export type Estate = RowOf<typeof estates>;
