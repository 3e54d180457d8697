import { effectOf, term, type Term, type Terms } from '../../../engine';
import { effect } from './effect';
import type { Modifier } from './modifiers';
import type { Resource } from './stocks';

function building(name: Term, cost: Partial<Record<Resource, number>>, gives: Terms<Modifier>) {
  return { name, tied: false, cost: effectOf<Resource>(cost), effect: effect(gives) };
}

function tied(...parts: Parameters<typeof building>) {
  return { ...building(...parts), tied: true };
}

export const STARTER_BUILDINGS = [
  building(term('Farm'), { funds: 80 }, { foodIncome: 30 }),
  building(term('Granary'), { funds: 120 }, { foodIncome: '5%', upkeep: '-3%' }),
  building(term('Workshop'), { funds: 80, food: 300 }, { fundsIncome: 4 }),
  building(term('Mint'), { funds: 200 }, { fundsIncome: '10%', mercantilism: 2 }),
  building(term('Barracks'), { funds: 100, food: 300 }, { manpowerIncome: 15, maxManpower: 200 }),
  building(term('Library'), { funds: 120 }, { prosperityIncome: 3 }),
  building(term('University'), { funds: 300 }, { prosperityIncome: '10%', researchCost: '-3%' }),
  building(term('Monastery'), { funds: 120, food: 300 }, { faithIncome: 1, prosperityIncome: 1 }),
  building(term('Chancery'), { funds: 250 }, { administrativeIncome: 3, controlDecay: '-1%' }),
  tied(term('Gem mine'), { funds: 200, manpower: 200 }, { gemsIncome: 2 }),
  tied(term('Market'), { funds: 100 }, { fundsIncome: '50%', tradePower: '50%' }),
  tied(term('Wall', { also: 'walls' }), { funds: 150, manpower: 200 }, { fort: 1, control: 5 }),
  tied(term('Temple'), { funds: 120 }, { control: 10, faithIncome: 1 }),
  tied(term('Courthouse'), { funds: 150 }, { control: 20 }),
  tied(
    term('Wonder'),
    { funds: 1000, food: 3000, manpower: 1000 },
    { prosperityIncome: 20, fundsIncome: 15, control: 25 },
  ),
];
