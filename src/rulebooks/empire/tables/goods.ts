/** The content tabs that a region names. */
import { number, table, term, words, type Term, type Terms } from '../../../engine';
import { nameColumn, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import type { Modifier } from './modifiers';
import { nthName, routeNames } from './names';
import { SYSTEMS } from './systems';

export const routeHeader = term('Trade route');
export const specialtyHeader = term('Specialty');
const valueHeader = term('Value');

const good = (name: Term, value: number, terms: Terms<Modifier>) => ({ name, value, terms });

/** The values of the first routes in the list of names. */
const ROUTE_VALUES = [160, 120, 240, 200];

/** The more that one pays, the less its effect is worth. */
const SPECIALTIES = {
  grain: good(term('Grain'), 1, { foodIncome: '15%' }),
  salt: good(term('Salt'), 2, { foodIncome: '5%', upkeep: '-10%' }),
  timber: good(term('Timber'), 1, { buildingCost: '-15%' }),
  iron: good(term('Iron'), 2, { power: '5%' }),
  horses: good(term('Horses'), 2, { mobility: '10%' }),
  wool: good(term('Wool'), 2, { manpowerIncome: '10%' }),
  wine: good(term('Wine'), 3, { control: 3 }),
  paper: good(term('Paper'), 2, { researchCost: '-5%' }),
  incense: good(term('Incense'), 2, { faithIncome: 2 }),
  silk: good(term('Silk'), 3, { prosperityIncome: '10%' }),
  spices: good(term('Spices'), 4, { tradePower: '5%' }),
  crystal: good(term('Crystal'), 1, { gemsIncome: 3 }),
};

export const tradeRoutes = table({
  id: 'empire.trade-routes',
  name: term('Trade routes'),
  about: words('Each is shared out by trade power, in every fourth quarter.'),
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
      note: words('The funds that it yields in a year.'),
      audience: 'public',
    },
    source: sourceColumn,
  },
});

export const specialties = table({
  id: 'empire.specialties',
  name: term('Specialties'),
  about: words('What a region may be known for.'),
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
      note: words('Funds each turn, for each point of the merchant’s wealth.'),
      audience: 'public',
    },
    effect: standingEffectColumn(words('While a merchant works it.')),
    source: sourceColumn,
  },
});
