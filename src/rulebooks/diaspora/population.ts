import { exact, joined, sum, type Exact, type Turn } from '../../engine';
import { diasporas, influence, type Race } from './tables';
import * as texts from './texts';

export function incomeOf({ income }: Race, population: number): Exact {
  return exact(population).times(income);
}

export function grown({ growth }: Race, population: number): number {
  return exact(growth).plus(1).times(population).floor();
}

export function grow(turn: Turn): void {
  const rule = 'diaspora/growth';
  for (const race of turn.rows(diasporas)) {
    const { population } = race;
    turn.add(diasporas, race, 'population', grown(race, population) - population, {
      rule,
      working: sum('{population} x {growth:%}', { population, growth: race.growth }),
    });
    if (race.population > 0) continue;
    if (population > 0) turn.tell(rule, texts.diesOut({ race: race.race }), 'public');
    for (const row of turn.where(influence, 'race', race.race)) {
      turn.remove(influence, row, { rule, working: texts.extinct });
    }
  }
  const census = turn
    .rows(diasporas)
    .filter(({ population }) => population > 0)
    .map(({ race, population }) => sum('{race} {population}', { race, population }));
  if (census.length) turn.tell(rule, texts.census({ races: joined(census, '; ') }), 'public');
}
