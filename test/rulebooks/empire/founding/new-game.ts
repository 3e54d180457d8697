import { empire } from '../../../../src/rulebooks/empire';
import { randomFor } from '../../../conformance/campaigns';
import { game } from '../../../support/game';

export const founding = (language = 'en') => ({
  language,
  random: randomFor('founding', 'empire'),
});

export const gameOf = (tables) =>
  tables.reduce((sofar, { table, rows }) => sofar.with(table, ...rows), game(empire));

export const newGame = (...sides) => gameOf(empire.setup.start(sides, founding()));

/** Every region that can be reached from one, through regions that `through` allows. */
export function reachable(regions, from, through = (region) => Boolean(region)) {
  const beside = new Map(regions.filter(through).map(({ region }) => [region, []]));
  for (const { region, neighbours } of regions) {
    for (const other of beside.has(region) ? neighbours.filter((it) => beside.has(it)) : []) {
      beside.get(region).push(other);
      beside.get(other).push(region);
    }
  }
  const reached = new Set([from]);
  for (const region of reached) for (const other of beside.get(region)) reached.add(other);
  return reached;
}
