import { cached, groupBy, type AnyRow, type Table, type Value, type World } from '../../../engine';

type Groups = Map<Value | undefined, readonly AnyRow[]>;

/**
 * The rows that hold one value in a column. The world's own index is made anew after each change, which
 * would make a rule that moves or removes every row quadratic. So a tab that changes is followed here.
 */
export class RelatedRows {
  private readonly followed = new Map<string, Map<string, Groups>>();

  constructor(private readonly world: World) {}

  where(table: Table, column: string, value: Value): readonly AnyRow[] {
    const byColumn = this.followed.get(table.id);
    if (!byColumn) return this.world.where(table, column, value);
    const all = () => groupBy(this.world.rows(table), (row) => row[column]);
    return cached<string, Groups>(byColumn, column, all).get(value) ?? [];
  }

  /** Call it once the row is in its table, or has its new value in `column`. */
  entered(table: Table, row: AnyRow, column?: string): void {
    this.change(table, row, column, (rows) => [...rows, row]);
  }

  /** Call it while the row still has its old values. */
  leaving(table: Table, row: AnyRow, column?: string): void {
    this.change(table, row, column, (rows) => rows.filter((each) => each !== row));
  }

  private change(
    table: Table,
    row: AnyRow,
    only: string | undefined,
    changed: (rows: readonly AnyRow[]) => AnyRow[],
  ): void {
    for (const [column, groups] of cached(
      this.followed,
      table.id,
      () => new Map<string, Groups>(),
    )) {
      if ((only ?? column) === column)
        groups.set(row[column], changed(groups.get(row[column]) ?? []));
    }
  }
}
