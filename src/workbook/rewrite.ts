import { fileUnder, groupBy } from '../engine/collections';
import { Halt } from '../engine/problem';
import { originalOf } from '../engine/tables/store';
import { sameValue, type AnyRow } from '../engine/tables/table';
import { cellOf } from './cell';
import type { DraftRow } from './draft';
import { isUsed, type Cell } from './grid';
import { GONE } from './header';
import type { TableEditor } from './page';
import { identityOf, kindIn, type SheetRow } from './sheet';
import * as texts from './texts';

/** How a cell was once typed, where that is not how Turnwright would write its value. */
export type Spelling = (row: AnyRow, column: string) => Cell | undefined;

/** A row of the tab under the key that it is to be matched by; nothing if it matches no row. */
export type Alias = (row: AnyRow) => AnyRow | undefined;

/**
 * Makes a tab hold these rows, changing as little as it can. Only declared columns are written,
 * and of a row only the cells that it has. Returns where each row is.
 */
export function rewrite(
  page: TableEditor,
  rows: readonly AnyRow[],
  spelling?: Spelling,
  alias: Alias = (row) => row,
): Map<AnyRow, DraftRow> {
  const lineOf = match(page, rows, alias);
  const staying = new Set(lineOf.values());
  const inPlay = [...page.lines].filter(([line]) => !line.gone);
  const leaving = inPlay.filter(([line]) => !staying.has(line));

  const vacated = new Set<DraftRow>();
  for (const [line, at] of leaving) {
    refuseSpills(page, line, at);
    if (holdsTheGmsContent(page, at)) page.draft.put(at, page.column(GONE), { value: '✓' });
    else vacated.add(at);
  }
  const places = seat(page, rows, lineOf, vacated);
  for (const [row, at] of places) fill(page, row, at, lineOf.get(row), spelling);

  if (page.table.hidden === 'when empty' && (inPlay.length === 0) !== (rows.length === 0)) {
    page.draft.setHidden(rows.length === 0);
  }
  return places;
}

/** A row belongs on the line that it was read from, or else on a free line with its key. */
function match(
  { table, lines }: TableEditor,
  rows: readonly AnyRow[],
  alias: Alias,
): Map<AnyRow, SheetRow> {
  const unclaimed = new Map([...lines.keys()].map((line) => [line.values, line]));
  const lineOf = new Map<AnyRow, SheetRow>();
  const claim = (row: AnyRow, line: SheetRow | undefined) => {
    if (line && unclaimed.delete(line.values)) lineOf.set(row, line);
  };
  for (const row of rows) claim(row, unclaimed.get(originalOf(row)));
  if (lineOf.size === rows.length) return lineOf;

  // Of several gone lines with one key, the last is the one that left most recently.
  const free = [...unclaimed.values()];
  const inTurn = [
    ...free.filter(({ gone }) => !gone),
    ...free.filter(({ gone }) => gone).reverse(),
  ];
  const byKey = groupBy(inTurn, ({ values, gone }) => {
    const known = alias(values) ?? (gone ? values : undefined);
    return known && identityOf(table, known);
  });
  for (const row of rows) {
    if (!lineOf.has(row)) claim(row, byKey.get(identityOf(table, row))?.shift());
  }
  return lineOf;
}

/** A spilled row can be neither cleared nor followed, as its source may move under any mark. */
function refuseSpills({ table, columns }: TableEditor, { values }: SheetRow, at: DraftRow): void {
  const [column] = [...columns].find(([, index]) => at.cells[index]?.spilled) ?? [];
  if (column !== undefined)
    throw new Halt({ place: { table, row: values, column }, text: texts.spilled });
}

function holdsTheGmsContent({ columns }: TableEditor, { cells }: DraftRow): boolean {
  const declared = new Set(columns.values());
  return cells.some(
    (cell, column) =>
      cell?.note !== undefined ||
      cell?.formula !== undefined ||
      (!declared.has(column) && isUsed(cell) && !cell?.spilled),
  );
}

/**
 * Finds each row a place. A new one goes below the row before it: into the blank rows at the foot
 * of the tab if that is where it falls, which leaves references to the tab as they are.
 */
function seat(
  page: TableEditor,
  rows: readonly AnyRow[],
  lineOf: ReadonlyMap<AnyRow, SheetRow>,
  vacated: ReadonlySet<DraftRow>,
): Map<AnyRow, DraftRow> {
  const { draft, headerRow } = page;
  const places = new Map<AnyRow, DraftRow>();
  const newcomers = new Map<DraftRow, AnyRow[]>();
  let previous = headerRow;
  for (const row of rows) {
    const line = lineOf.get(row);
    const at = line && page.lines.get(line);
    if (at) places.set(row, (previous = at));
    else fileUnder(newcomers, previous, row);
  }
  if (newcomers.size === 0 && vacated.size === 0) return places;

  const occupied = draft.rows.map((row) => !vacated.has(row) && isOccupied(page, row));
  const foot = occupied.lastIndexOf(true) + 1;
  const last = draft.row(foot - 1);
  for (const row of draft.rows.slice(foot)) if (vacated.has(row)) clear(page, row);
  draft.deleteRows(new Set(draft.rows.slice(0, foot).filter((row) => vacated.has(row))));

  for (const [above, group] of newcomers) {
    const first = draft.rows.indexOf(above) + 1;
    if (above === last) draft.growTo(first + group.length);
    else draft.insertRows(first, group.length, above === headerRow ? 'below' : 'above');
    group.forEach((row, offset) => places.set(row, draft.row(first + offset)));
  }
  return places;
}

/** A formula filled down a column of the GM's own waits for rows; it does not occupy them. */
function isOccupied({ columns }: TableEditor, { cells }: DraftRow): boolean {
  const declared = new Set(columns.values());
  return cells.some((cell, column) =>
    cell?.formula !== undefined || cell?.spilled
      ? declared.has(column)
      : isUsed(cell) || cell?.note !== undefined,
  );
}

function clear({ draft, columns }: TableEditor, row: DraftRow): void {
  for (const column of columns.values()) {
    if (row.cells[column]?.value !== undefined) draft.put(row, column, {});
  }
}

function fill(
  page: TableEditor,
  row: AnyRow,
  at: DraftRow,
  line?: SheetRow,
  spelling?: Spelling,
): void {
  const { table, draft, columns, language } = page;
  if (line?.gone) draft.put(at, page.column(GONE), {});
  for (const [name, value] of Object.entries(row)) {
    if (!(name in table.columns) || (line && sameValue(line.values[name], value))) continue;
    const kind = kindIn(page, name, row);
    if (!columns.has(name) && sameValue(value, kind.blank)) continue;

    const column = page.column(name);
    const [now, then] = [at.cells[column], spelling?.(row, name)];
    // A formula that was there then too has only been recalculated.
    if (now?.spilled || (now?.formula !== undefined && then?.formula !== undefined)) continue;
    const cell = then && then.formula === undefined ? then : cellOf(kind, value, language);
    if (cell.value !== undefined || now?.value !== undefined) draft.put(at, column, cell);
  }
}
