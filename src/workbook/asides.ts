/** What a GM keeps under a table of their own, and which is no row of it. */
import { columnLetters } from '../engine/maps/spots';
import { fold } from '../engine/text/tokens';
import { isUsed, textOf, type Cells } from './grid';
import { isCalledTotal } from './totals';

const MARKED =
  /^[*※#(]|[:：.!?…]$|[:：] |^(?:notes?|remarques?|примечани[ея]|заметки|비고|메모|참고)$/;
const WORDS_OF_A_SENTENCE = 6;
const MOST_LINES = 20;

/** A function of a stretch of one column, which may be rounded. `=MAX(A$2:A8)+1` only numbers a row. */
const SUMMARY = /^=[^!]*[(,;]\s*\$?([A-Z]+)\$?\d+:\$?\1\$?(\d+)\s*\)(?:\s*[,;]\s*\d+\s*\))?$/i;

/** A summary or a remark. `columns` are those of the table. */
export function isAside(cells: Cells, at: number, columns: readonly number[]): boolean {
  return summarises(cells, at, columns) || (columns.length > 1 && isRemark(cells, at, columns));
}

/** A cell of it is a formula over the cells above it, such as `=AVERAGE(B2:B9)` in B10. */
function summarises(cells: Cells, at: number, columns: readonly number[]): boolean {
  return columns.some((column) => {
    const found = SUMMARY.exec(cells[at]?.[column]?.formula ?? '');
    return found?.[1]?.toUpperCase() === columnLetters(column) && Number(found[2]) <= at;
  });
}

/** Prose that is alone in its row, below a blank row or the totals. A bare name there is still a row. */
function isRemark(cells: Cells, at: number, columns: readonly number[]): boolean {
  const textsIn = (row: number) => (cells[row] ?? []).filter(isUsed).map(textOf);
  if (textsIn(at).length !== 1) return false;
  let first = at;
  while (at - first < MOST_LINES && textsIn(first - 1).length === 1) first--;
  const above = textsIn(first - 1);
  if (above.length > 0 && !above.some(isCalledTotal) && !summarises(cells, first - 1, columns))
    return false;
  // Whatever follows `Notes:` is a note, however short.
  return [first, at].some((row) => {
    const text = fold(textsIn(row).join());
    return MARKED.test(text) || text.split(' ').length >= WORDS_OF_A_SENTENCE;
  });
}
