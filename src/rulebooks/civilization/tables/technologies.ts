import {
  choice,
  effectHeader,
  effectKind,
  listOf,
  name,
  number,
  orElse,
  reference,
} from '../../../engine';
import { selfReferring, table, term, words, type RowOf, type Term } from '../../../engine';
import { costHeader, effectOf, modifiers, needsHeader } from './modifiers';
import type { Modifier, Terms } from './modifiers';
import { nationHeader, nations } from './nations';

export const TECHNOLOGIES = {
  pottery: term('Pottery', 'Гончарное дело', '도예', 'Poterie'),
  writing: term('Writing', 'Письменность', '문자', 'Écriture'),
  wheel: term('Wheel', 'Колесо', '바퀴', 'Roue'),
  bronze: term('Bronze Working', 'Обработка бронзы', '청동 기술', 'Travail du bronze'),
  masonry: term('Masonry', 'Каменная кладка', '석공술', 'Maçonnerie'),
  irrigation: term('Irrigation', 'Орошение', '관개', 'Irrigation'),
  seafaring: term('Seafaring', 'Мореплавание', '항해술', 'Navigation'),
  currency: term('Currency', 'Чеканка монет', '화폐', 'Monnaie'),
  laws: term('Code of Laws', 'Свод законов', '법전', 'Code de lois'),
  mathematics: term('Mathematics', 'Математика', '수학', 'Mathématiques'),
  iron: term('Iron Working', 'Обработка железа', '철제 기술', 'Travail du fer'),
  philosophy: term('Philosophy', 'Философия', '철학', 'Philosophie'),
  engineering: term('Engineering', 'Инженерное дело', '공학', 'Génie civil'),
  logistics: term('Logistics', 'Снабжение', '병참', 'Logistique'),
  banking: term('Banking', 'Банковское дело', '은행업', 'Banque'),
  astronomy: term('Astronomy', 'Астрономия', '천문학', 'Astronomie'),
} satisfies Record<string, Term>;
export type TechnologyId = keyof typeof TECHNOLOGIES;

const STARTER: readonly (readonly [TechnologyId, number, TechnologyId[], Terms<Modifier>])[] = [
  ['pottery', 15, [], { housing: 50 }],
  ['writing', 25, [], { science: '25%' }],
  ['wheel', 25, [], { trade: '25%' }],
  ['bronze', 30, [], { strength: '10%' }],
  ['masonry', 40, ['pottery'], { defence: '10%' }],
  ['irrigation', 50, ['pottery'], { growth: '25%' }],
  ['seafaring', 60, ['pottery'], { seafaring: 1 }],
  ['currency', 90, ['bronze', 'writing'], { trade: '50%' }],
  ['laws', 100, ['writing'], { calm: 1 }],
  ['mathematics', 150, ['writing'], { science: '25%' }],
  ['iron', 180, ['bronze'], { strength: '20%' }],
  ['philosophy', 300, ['laws', 'mathematics'], { science: '50%' }],
  ['engineering', 350, ['masonry', 'mathematics'], { housing: '20%' }],
  ['logistics', 500, ['wheel', 'iron'], { speed: 1, upkeep: '-25%' }],
  ['banking', 700, ['currency', 'laws'], { trade: '100%', tax: '10%' }],
  ['astronomy', 900, ['seafaring', 'philosophy'], { trade: '50%', science: '25%' }],
];

export const technologyHeader = term('Technology', 'Технология', '기술', 'Technologie');
const tab = term('Technology tree', 'Древо технологий', '기술 계통도', 'Arbre des technologies');

export const technologies = selfReferring(tab, (self) =>
  table({
    id: 'civilization.technologies',
    name: tab,
    about: words(
      'What nations can research. These rows are Turnwright’s own: change them freely.',
      'Что могут изучать страны. Строки придуманы для Turnwright: меняйте их как угодно.',
      '국가가 연구할 수 있는 기술. Turnwright가 만든 내용이니 자유롭게 고치세요.',
      'Ce que les nations peuvent étudier. Ces lignes sont de Turnwright : modifiez-les à votre gré.',
    ),
    key: ['technology'],
    known: Object.values(TECHNOLOGIES),
    printed: (language) =>
      STARTER.map(([id, cost, needs, terms]) => ({
        technology: TECHNOLOGIES[id][language],
        cost,
        needs: needs.map((each) => TECHNOLOGIES[each][language]),
        effect: effectOf(terms),
      })),
    columns: {
      technology: {
        kind: name(),
        header: technologyHeader,
        note: words('Its name.', 'Название.', '기술 이름.', 'Son nom.'),
        audience: 'public',
      },
      cost: {
        kind: number({ least: 0 }),
        header: costHeader,
        note: words(
          'In research points.',
          'В очках исследования.',
          '연구 점수로 적습니다.',
          'En points de recherche.',
        ),
        audience: 'public',
      },
      needs: {
        kind: listOf(reference(self)),
        header: needsHeader,
        note: words(
          'Technologies to know first, separated by commas.',
          'Что нужно изучить раньше, через запятую.',
          '먼저 알아야 하는 기술. 쉼표로 구분합니다.',
          'Les technologies à connaître d’abord, séparées par des virgules.',
        ),
        audience: 'public',
      },
      effect: {
        kind: effectKind(modifiers),
        header: effectHeader,
        note: words(
          'Such as “trade +50%”. With “seafaring +1”, squads cross water.',
          'Например, «торговля +50%». С «мореплавание +1» отряды ходят по воде.',
          '예: “무역 +50%”. “항해 +1”이면 부대가 물을 건넙니다.',
          'Par exemple « commerce +50% ». Avec « navigation +1 », les escouades vont sur l’eau.',
        ),
        audience: 'public',
      },
    },
  }),
);
export type Technology = RowOf<typeof technologies>;

export const PROGRESS = {
  begun: term('begun', 'начата', '연구 중', 'commencée'),
  researched: term('researched', 'изучена', '연구 완료', 'découverte', 'known, yes, да'),
  received: term('received', 'получена', '전수받음', 'reçue'),
};

export const knowledge = table({
  id: 'civilization.knowledge',
  name: term('Known technologies', 'Изученные технологии', '보유 기술', 'Technologies connues'),
  about: words(
    'What each nation knows or has begun to research.',
    'Что каждая страна знает или начала изучать.',
    '국가마다 알고 있거나 연구를 시작한 기술.',
    'Ce que chaque nation connaît ou a commencé à étudier.',
  ),
  key: ['nation', 'technology'],
  owner: 'nation',
  columns: {
    nation: {
      kind: reference(nations),
      header: nationHeader,
      note: words('Whose it is.', 'Чья технология.', '기술을 가진 국가.', 'À qui elle est.'),
      audience: 'owner',
    },
    technology: {
      kind: reference(technologies),
      header: technologyHeader,
      note: words('Which one.', 'Какая именно.', '어떤 기술인지.', 'Laquelle.'),
      audience: 'owner',
    },
    progress: {
      kind: orElse(choice(PROGRESS), 'researched'),
      header: term('Progress', 'Состояние', '진행', 'Avancement'),
      note: words(
        'It works once researched, or received by gift or conquest.',
        'Действует, когда изучена либо получена в дар или при завоевании.',
        '연구를 마치거나 선물 또는 정복으로 얻으면 효과가 납니다.',
        'Elle agit une fois découverte, ou reçue par don ou conquête.',
      ),
      audience: 'owner',
      role: 'state',
    },
    spent: {
      kind: orElse(number({ least: 0 }), 0),
      header: term('Points spent', 'Потрачено очков', '들인 점수', 'Points dépensés'),
      note: words(
        'They set the price of giving it away.',
        'От них зависит цена подарка.',
        '선물할 때의 값을 정합니다.',
        'Ils fixent le prix d’un don.',
      ),
      audience: 'owner',
      role: 'stock',
    },
  },
});
