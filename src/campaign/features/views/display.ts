/** Rows that someone may see, and the forms in which they are handed out. */
import { range } from '../../../engine/collections';
import type { Spot } from '../../../engine/maps/picture';
import { columnLetters, extentOf, spotName, spotNamed } from '../../../engine/maps/spots';
import type { Scalar } from '../../../engine/tables/kinds';
import { columnOf, keyOf, kindOf, type AnyRow, type Table } from '../../../engine/tables/table';
import { figure } from '../../../engine/text/figures';
import type { Language } from '../../../engine/text/language';
import { ledgerRow, rollRow } from '../../actions/log-text';
import type { ShownTab, TextTable } from '../../protocol';
import type { LoggedRoll, SeenLine } from '../../storage/history/log';
import { ledger, rolls } from '../../storage/tables/logs';
import { no, yes } from './texts';

export interface Display {
  readonly table: Table;
  readonly columns: readonly string[];
  /** A cell that may not be seen is missing from its row. */
  readonly rows: readonly AnyRow[];
}

const BALANCES = ['before', 'change', 'after'];

/** With the columns that any of the rows has. */
export function displayOf(table: Table, rows: readonly AnyRow[]): Display {
  const columns = Object.keys(table.columns).filter((name) => rows.some((row) => name in row));
  return { table, columns, rows };
}

export function ledgerDisplay(lines: readonly SeenLine[], language: Language): Display {
  return displayOf(
    ledger,
    lines.map((line) => ledgerRow(line, language)),
  );
}

export function rollsDisplay(dice: readonly LoggedRoll[], language: Language): Display {
  return displayOf(
    rolls,
    dice.map((roll) => rollRow(roll, language)),
  );
}

function written(table: Table, row: AnyRow, column: string, language: Language): Scalar {
  const value = row[column];
  return value === undefined ? '' : (kindOf(table, column, row).write(value, language) ?? '');
}

function isPercent(table: Table, row: AnyRow, column: string): boolean {
  if (table.id === ledger.id) return row.percent === true && BALANCES.includes(column);
  return kindOf(table, column, row).looks === 'percent';
}

/** A cell as its reader expects it. */
export function cellText(table: Table, row: AnyRow, column: string, language: Language): string {
  const value = written(table, row, column, language);
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return (value ? yes : no)[language];
  const sign = table.id === ledger.id && column === 'change' ? '+' : '';
  return figure(value, language, `${sign}${isPercent(table, row, column) ? '%' : ''}`);
}

function headerOf({ table, columns }: Display, language: Language): string[] {
  return columns.map((name) => columnOf(table, name).header[language]);
}

/** A table that is kept as a grid is handed out as one, under its letters and numbers. */
function asGrid({ table, rows }: Display, column: string, language: Language): Scalar[][] {
  const byName = new Map(rows.map((row) => [keyOf(table, row).join(), row]));
  const extent = extentOf([...byName.keys()].flatMap((name) => spotNamed(name) ?? []));
  const across = range(0, extent.columns - 1);
  const at = (spot: Spot) => written(table, byName.get(spotName(spot)) ?? {}, column, language);
  return [
    [columnOf(table, column).header[language], ...across.map(columnLetters)],
    ...range(0, extent.rows - 1).map((row) => [
      row + 1,
      ...across.map((x) => at({ column: x, row })),
    ]),
  ];
}

export function asTextTable(display: Display, language: Language): TextTable {
  const { table, columns, rows } = display;
  if (table.grid) {
    const [header = [], ...body] = asGrid(display, table.grid, language).map((row) =>
      row.map(String),
    );
    return { title: table.name[language], header, rows: body, figures: [0] };
  }
  const holdsFigures = (name: string) =>
    /number|whole|percent/.test(columnOf(table, name).kind.looks);
  return {
    title: table.name[language],
    header: headerOf(display, language),
    rows: rows.map((row) => columns.map((name) => cellText(table, row, name, language))),
    figures: columns.flatMap((name, at) => (holdsFigures(name) ? at : [])),
  };
}

export function asShownTab(display: Display, language: Language): ShownTab {
  const { table, columns, rows } = display;
  const values = rows.map((row) => columns.map((name) => written(table, row, name, language)));
  return {
    title: table.name[language],
    hidden: false,
    rows: table.grid
      ? asGrid(display, table.grid, language)
      : [headerOf(display, language), ...values],
    percents: rows.flatMap((row, y) =>
      columns.flatMap((name, x) =>
        typeof values[y]?.[x] === 'number' && isPercent(table, row, name)
          ? [[y + 1, x] as const]
          : [],
      ),
    ),
  };
}
