import { decisions } from '../../../engine/common/decisions';
import type { Rulebook } from '../../../engine/rulebook';
import { revised, type Tables } from '../../../engine/tables/store';
import {
  hasTable,
  kindOf,
  sameTable,
  type AnyRow,
  type Table,
  type Value,
} from '../../../engine/tables/table';
import type { World } from '../../../engine/world';
import { tablesOf, type RulebookSet } from '../../storage/rulebooks';

/** Every row of some tables, with some cells changed. */
export function withCells(
  tables: Tables,
  declared: readonly Table[],
  change: (value: Value, column: string, row: AnyRow, table: Table) => Value,
): Tables {
  const changed = declared.flatMap((table) => {
    const rows = tables[table.id]?.map((row) => {
      const cells = Object.entries(row).map(
        ([name, value]) =>
          [name, name in table.columns ? change(value, name, row, table) : value] as const,
      );
      return revised(row, Object.fromEntries(cells));
    });
    return rows ? [[table.id, rows] as const] : [];
  });
  return { ...tables, ...Object.fromEntries(changed) };
}

/** Whether a cell is declared to name a row of `home`. */
export function namesRowOf(rulebooks: readonly Rulebook[], home: Table) {
  const owner = rulebooks.find((rulebook) => hasTable(rulebook.tables, home));
  const ofSides = sameTable(owner?.sides, home);
  return (table: Table, row: AnyRow, column: string): boolean => {
    if (table.id === home.id && table.key.includes(column)) return true;
    const { refers } = kindOf(table, column, row);
    if (refers) return sameTable(refers, home) || (ofSides && refers === 'side');
    if (table.id === decisions.id && column === 'subject')
      return owner?.rules.decisions?.some(({ rule }) => rule === row.rule) === true;
    return ofSides && column === table.owner;
  };
}

/** Renames rows of one table, there and in every cell that is declared to name them. */
export function withRowsRenamed(
  tables: Tables,
  set: RulebookSet,
  home: Table,
  names: ReadonlyMap<Value, string>,
): Tables {
  return withNames(tables, set, names, () => home);
}

/** The same for sides, which may be of several rulebooks. `world` has them under their old names. */
export function withSidesRenamed(
  tables: Tables,
  set: RulebookSet,
  world: World,
  names: ReadonlyMap<Value, string>,
): Tables {
  return withNames(tables, set, names, (side) => world.rulebookOf(side)?.sides);
}

function withNames(
  tables: Tables,
  set: RulebookSet,
  names: ReadonlyMap<Value, string>,
  homeOf: (name: string) => Table | undefined,
): Tables {
  return withCells(tables, tablesOf(set), (value, column, row, table) => {
    const follow = (name: Value) => {
      const home = typeof name === 'string' && names.has(name) && homeOf(name);
      return home && namesRowOf(set.rulebooks, home)(table, row, column)
        ? (names.get(name) ?? name)
        : name;
    };
    return Array.isArray(value) ? (value as Value[]).map(follow) : follow(value);
  });
}
