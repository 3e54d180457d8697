/** The figures that a rulebook is followed by, from turn to turn. */
import { keyOf, type Column, type Columns, type Row, type Table } from '../tables/table';
import type { Text } from '../text/language';
import type { LedgerLine } from '../turn/ledger';
import type { World } from '../world';

/** What a turn did to one stock under one rule. */
export type Movement = Pick<LedgerLine, 'rule' | 'table' | 'key' | 'column' | 'change'>;

/** One figure for each row of a table. Its audience is declared as a column's is. */
export interface Series extends Pick<Column, 'audience' | 'publicWhen'> {
  /** Stored and never shown, so it cannot change. */
  readonly id: string;
  readonly name: Text;
  /** Its key is one public column. */
  readonly of: Table;
  /** The figure is a fraction, shown as a percentage. */
  readonly percent?: true;
  /** It tells of the turn just played, so before the first there is none. */
  readonly flow?: true;
  /** The series on whose chart it is drawn, dashed. That one is listed before it. */
  readonly against?: Series;
  /** `world` is as a turn left it, and `ledger` is that turn's. */
  value(world: World, name: string, ledger: readonly Movement[]): number;
}

type NumberColumn<C extends Columns> = {
  [Name in keyof C & string]: Row<C>[Name] extends number ? Name : never;
}[keyof C & string];

/** A column of numbers as it stands, under its own header and for its own audience. */
export function seriesOf<C extends Columns>(of: Table<C>, column: NumberColumn<C>): Series {
  const { header, kind, audience = 'gm', publicWhen } = of.columns[column] as Column;
  return {
    id: `${of.id}.${column}`,
    name: header,
    of,
    audience,
    ...(publicWhen && { publicWhen }),
    ...(kind.looks === 'percent' && { percent: true }),
    value: (world, name) => world.get(of, name)[column] as number,
  };
}

/** The figure of every row, by its name. */
export function readingsOf(
  series: Series,
  world: World,
  ledger: readonly Movement[] = [],
): Map<string, number> {
  const names = world.rows(series.of).map((row) => keyOf(series.of, row).join());
  return new Map(names.map((name) => [name, series.value(world, name, ledger)]));
}
