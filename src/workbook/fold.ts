/** Writing a table that is kept as a grid: the list that an action has changed is folded back. */
import { range } from '../engine/collections';
import type { Spot } from '../engine/maps/picture';
import { columnLetters, extentOf, spotName, spotNamed } from '../engine/maps/spots';
import { columnOf, type Table } from '../engine/tables/table';
import { LANGUAGES, type Language, type Words } from '../engine/text/language';
import { axesIn, type Axes } from './axes';
import { cellOf } from './cell';
import type { TabDraft, DraftRow } from './draft';
import { isBlank, isEmpty, textOf, type Cell } from './grid';
import { gridColumns, KEY, unfold, VALUE } from './unfold';

/** Enough letters for a grid with nothing in it to be known as one. */
const LEAST = { column: 1, row: 1 };

/** Makes `face` say what `lines` do, changing only the cells that differ. It may be done again. */
export function fold(table: Table, lines: readonly DraftRow[], face: TabDraft, language: Language) {
  const wanted = new Map(lines.map(({ cells }) => [textOf(cells[KEY]), cells[VALUE]]));
  const spots = [...wanted.keys()].flatMap((name) => spotNamed(name) ?? []);
  const axes = withRoomFor(face, spots);
  const { columns, rows } = extentOf([...spots, LEAST]);
  axes.rows.forEach((row, rowAt) => {
    axes.columns.forEach((column, columnAt) => {
      if (row === undefined || column === undefined) return;
      // A repeated letter or number was not read, so what is under it is left for the GM.
      if (axes.rows.indexOf(row) < rowAt || axes.columns.indexOf(column) < columnAt) return;
      const [at, cell = {}] = [face.row(rowAt), wanted.get(spotName({ column, row }))];
      if (!differ(at.cells[columnAt], cell)) return;
      face.put(at, columnAt, cell);
      // A grid that shrinks gives up the letters and numbers of what it has lost.
      if (axes.corner && column >= columns) face.put(face.row(axes.corner.row), columnAt, {});
      if (axes.corner && row >= rows) face.put(at, axes.corner.column, {});
    });
  });
  if (axes.corner) head(table, face.row(axes.corner.row), axes.corner.column, face, language);
}

/** A grid ends at its last filled cell, so one that comes with blanks is marked out to its last labels. */
export function fillFarCorner(table: Table, face: TabDraft): void {
  const { corner, columns, rows } = axesIn(face.result().cells);
  const last = (labels: Axes['rows']) => labels.indexOf(Math.max(...labels.map((at) => at ?? -1)));
  const [row, column] = [last(rows), last(columns)];
  const isUnused = unfold(table, face.result()).cells.length < 2;
  if (!corner || isUnused || !isBlank(face.row(row).cells[column])) return;
  const { kind } = columnOf(table, gridColumns(table).value);
  if (kind.blank !== undefined) face.put(face.row(row), column, cellOf(kind, kind.blank, 'en'));
}

/** Puts a row of letters that was sorted with the numbered rows back above them, if it was. */
export function raiseLetters(face: TabDraft): boolean {
  const { corner, rows } = axesIn(face.result().cells);
  const first = rows.findIndex((row) => row !== undefined);
  if (!corner || first < 0 || first > corner.row) return false;
  face.raiseRow(face.row(corner.row), first);
  return true;
}

function differ(now: Cell | undefined, cell: Cell): boolean {
  if (isBlank(now) && isBlank(cell)) return false;
  return now?.value !== cell.value || now?.formula !== cell.formula;
}

/** Adds the letters and numbers that are missing, beyond everything else on the tab. */
function withRoomFor(face: TabDraft, spots: readonly Spot[]): Axes {
  const { cells } = face.result();
  const blank = isEmpty(cells);
  const found = blank ? { corner: { row: 0, column: 0 }, columns: [], rows: [] } : axesIn(cells);
  const { columns, rows } = extentOf(blank ? [...spots, LEAST] : spots);
  const { corner } = found;
  if (!corner) {
    face.growTo(rows, columns);
    const { rowCount, columnCount } = face.tab;
    return { columns: range(0, columnCount - 1), rows: range(0, rowCount - 1) };
  }

  const lacking = (count: number, present: Axes['rows'], line: keyof Spot) =>
    range(0, count - 1).filter(
      (at) => !present.includes(at) && (blank || spots.some((spot) => spot[line] === at)),
    );
  for (const column of lacking(columns, found.columns, 'column')) {
    const at = blank ? column + 1 : face.freeColumn();
    face.growTo(0, at + 1);
    face.put(face.row(corner.row), at, { value: columnLetters(column) });
  }
  const foot = Math.max(corner.row, cells.map((row) => !isEmpty([row])).lastIndexOf(true)) + 1;
  const numbers = lacking(rows, found.rows, 'row');
  face.growTo(foot + numbers.length);
  numbers.forEach((row, offset) => {
    face.put(face.row(foot + offset), corner.column, { value: row + 1 });
  });
  return axesIn(face.result().cells);
}

/** The corner has the heading and note of the values, unless the GM has put their own there. */
function head(
  table: Table,
  at: DraftRow,
  column: number,
  face: TabDraft,
  language: Language,
): void {
  const { header, note } = columnOf(table, gridColumns(table).value);
  const isStale = (found: unknown, ours: Words) =>
    found === undefined || (found !== ours[language] && LANGUAGES.some((it) => ours[it] === found));
  const cell = at.cells[column];
  if (isStale(cell?.formula ?? cell?.value, header))
    face.put(at, column, { value: header[language] });
  if (isStale(cell?.note, note)) face.annotate(at, column, note[language]);
}
