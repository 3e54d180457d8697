/** The content tabs that a region names. */
import { contentTable, nameColumn, number, term, words } from '../../../engine';
import type { Language, Term, Terms } from '../../../engine';
import { OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import type { Modifier } from './modifiers';
import { nthName, routeNames } from './names';
import { SYSTEMS } from './systems';

export const routeHeader = term('Trade route');
export const specialtyHeader = term('Specialty');
const valueHeader = term('Value');

function good(specialty: Term, value: number, gives: Terms<Modifier>) {
  return { specialty, value, effect: effect(gives), source: OURS };
}

/** The values of the first routes in the list of names. */
const ROUTE_VALUES = [160, 120, 240, 200];

/** The more that one pays, the less its effect is worth. */
const SPECIALTIES = [
  good(term('Grain'), 1, { foodIncome: '15%' }),
  good(term('Salt'), 2, { foodIncome: '5%', upkeep: '-10%' }),
  good(term('Timber'), 1, { buildingCost: '-15%' }),
  good(term('Iron'), 2, { power: '5%' }),
  good(term('Horses'), 2, { mobility: '10%' }),
  good(term('Wool'), 2, { manpowerIncome: '10%' }),
  good(term('Wine'), 3, { control: 3 }),
  good(term('Paper'), 2, { researchCost: '-5%' }),
  good(term('Incense'), 2, { faithIncome: 2 }),
  good(term('Silk'), 3, { prosperityIncome: '10%' }),
  good(term('Spices'), 4, { tradePower: '5%' }),
  good(term('Crystal'), 1, { gemsIncome: 3 }),
];

export const tradeRoutes = contentTable({
  id: 'empire.trade-routes',
  name: term('Trade routes'),
  about: words('Each is shared out by trade power, in every fourth quarter.'),
  key: ['route'],
  known: routeNames,
  starter: ROUTE_VALUES.map((value, index) => ({
    route: (language: Language) => nthName(routeNames, index, language),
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
      note: words('The funds that it yields in a year.'),
      audience: 'public',
    },
    source: sourceColumn,
  },
});

export const specialties = contentTable({
  id: 'empire.specialties',
  name: term('Specialties'),
  about: words('What a region may be known for.'),
  key: ['specialty'],
  starter: SPECIALTIES,
  system: SYSTEMS.trade,
  columns: {
    specialty: nameColumn(specialtyHeader),
    value: {
      kind: number({ least: 0 }),
      header: valueHeader,
      alsoHeaded: ['산출가치', '특산품 가치'],
      note: words('Funds each turn, for each point of the merchant’s wealth.'),
      audience: 'public',
    },
    effect: standingEffectColumn(words('While a merchant works it.')),
    source: sourceColumn,
  },
});
