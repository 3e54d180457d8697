/** The content tabs that a region names. */
import { number, table, term, words, type Term } from '../../../engine';
import { nameColumn, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect, type Terms } from './effect';
import type { Modifier } from './modifiers';
import { nthName, routeNames } from './names';
import { SYSTEMS } from './systems';

export const routeHeader = term('Trade route', 'Торговый путь', '무역로', 'Route commerciale');
export const specialtyHeader = term('Specialty', 'Особый товар', '특산품', 'Spécialité');
const valueHeader = term('Value', 'Ценность', '가치', 'Valeur');

const good = (name: Term, value: number, terms: Terms<Modifier>) => ({ name, value, terms });

/** The values of the first routes in the list of names. */
const ROUTE_VALUES = [160, 120, 240, 200];

/** The more that one pays, the less its effect is worth. */
const SPECIALTIES = {
  grain: good(term('Grain', 'Зерно', '곡물', 'Blé'), 1, { foodIncome: '15%' }),
  salt: good(term('Salt', 'Соль', '소금', 'Sel'), 2, { foodIncome: '5%', upkeep: '-10%' }),
  timber: good(term('Timber', 'Древесина', '목재', 'Bois'), 1, { buildingCost: '-15%' }),
  iron: good(term('Iron', 'Железо', '철', 'Fer'), 2, { power: '5%' }),
  horses: good(term('Horses', 'Лошади', '군마', 'Chevaux'), 2, { mobility: '10%' }),
  wool: good(term('Wool', 'Шерсть', '양모', 'Laine'), 2, { manpowerIncome: '10%' }),
  wine: good(term('Wine', 'Вино', '포도주', 'Vin'), 3, { control: 3 }),
  paper: good(term('Paper', 'Бумага', '종이', 'Papier'), 2, { researchCost: '-5%' }),
  incense: good(term('Incense', 'Ладан', '유향', 'Encens'), 2, { faithIncome: 2 }),
  silk: good(term('Silk', 'Шёлк', '비단', 'Soie'), 3, { prosperityIncome: '10%' }),
  spices: good(term('Spices', 'Пряности', '향신료', 'Épices'), 4, { tradePower: '5%' }),
  crystal: good(term('Crystal', 'Хрусталь', '수정', 'Cristal'), 1, { gemsIncome: 3 }),
};

export const tradeRoutes = table({
  id: 'empire.trade-routes',
  name: term('Trade routes', 'Торговые пути', '무역로', 'Routes commerciales'),
  about: words(
    'Each is shared out by trade power, in every fourth quarter.',
    'Каждый делится по торговой силе в конце года.',
    '매해 4분기에 무역력에 따라 분배됩니다.',
    'Chacune se partage selon la puissance commerciale, au quatrième trimestre.',
  ),
  key: ['route'],
  known: routeNames,
  printed: (language) =>
    ROUTE_VALUES.map((value, index) => ({
      route: nthName(routeNames, index, language),
      value,
      source: OURS,
    })),
  system: SYSTEMS.trade,
  columns: {
    route: nameColumn(routeHeader),
    value: {
      kind: number({ least: 0 }),
      header: valueHeader,
      alsoHeaded: ['산출가치', '특산품 가치'],
      note: words(
        'The funds that it yields in a year.',
        'Сколько он приносит за год.',
        '한 해의 산출가치.',
        'Les fonds qu’elle rapporte en un an.',
      ),
      audience: 'public',
    },
    source: sourceColumn,
  },
});

export const specialties = table({
  id: 'empire.specialties',
  name: term('Specialties', 'Особые товары', '특산품', 'Spécialités'),
  about: words(
    'What a region may be known for.',
    'Чем может славиться регион.',
    '지역에서 나는 특산품.',
    'Ce qui peut faire la renommée d’une région.',
  ),
  key: ['specialty'],
  known: Object.values(SPECIALTIES).map(({ name }) => name),
  printed: (language) =>
    Object.values(SPECIALTIES).map(({ name, value, terms }) => ({
      specialty: name[language],
      value,
      effect: effect(terms),
      source: OURS,
    })),
  system: SYSTEMS.trade,
  columns: {
    specialty: nameColumn(specialtyHeader),
    value: {
      kind: number({ least: 0 }),
      header: valueHeader,
      alsoHeaded: ['산출가치', '특산품 가치'],
      note: words(
        'Funds each turn, for each point of the merchant’s wealth.',
        'Доход за ход на каждое очко капитала торговца.',
        '상인의 재력 1당 매 턴 내는 자금.',
        'Les fonds par tour, pour chaque point de fortune du marchand.',
      ),
      audience: 'public',
    },
    effect: standingEffectColumn(
      words(
        'While a merchant works it.',
        'Пока им занят торговец.',
        '상인이 배치된 동안의 효과.',
        'Tant qu’un marchand s’en occupe.',
      ),
    ),
    source: sourceColumn,
  },
});
