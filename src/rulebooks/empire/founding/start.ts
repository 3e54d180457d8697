import { groupBy, type Filled, type Founding } from '../../../engine';
import { landName, PLACES } from './homeland';
import { household, type FoundingContext } from './household';
import { worldMap } from './map';

export function start(sides: readonly string[], founding: Founding): Filled[] {
  const { language } = founding;
  const asPrinted: FoundingContext = {
    ...founding,
    rule: (houseRule) => houseRule.default,
    rows: (table) => table.printed?.(language) ?? [],
  };
  const households = sides.flatMap((faction, index) =>
    household({ faction, index, capital: landName(index, PLACES.capital, language) }, asPrinted),
  );
  return merged([...households, ...worldMap(sides, founding)]);
}

/** One entry for each table. */
export function merged(parts: readonly Filled[]): Filled[] {
  return [...groupBy(parts, ({ table }) => table)].map(([table, same]) => ({
    table,
    rows: same.flatMap(({ rows }) => rows),
  }));
}
