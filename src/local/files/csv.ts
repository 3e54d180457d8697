import Big from 'big.js';
import Papa from 'papaparse';
import type { ShownTab } from '../../campaign/protocol';
import { UserError } from './user-error';

/** In order of preference: a file of semicolons often has a decimal comma in every row. */
const SEPARATORS = ['\t', ';', ','];

/** Text that a spreadsheet would run, or that starts like such text once guarded. */
const RUNNABLE = /^'*(?:[\t\r]|\s*[-=+@－＝＋＠])/;

/** Every cell as text, and a blank as null. `name` is for messages. */
export function parseCsv(text: string, name: string): (string | null)[][] {
  const lines = text.replace(/\r\n?/g, '\n');
  const [hint = '', declared] = /^"?sep=(.)"?\n/i.exec(lines) ?? [];
  const body = lines.slice(hint.length).replace(/\n$/, '');
  const separator = declared ?? separatorOf(body);
  const { data, errors } = split(body, separator);

  const refuse = (row: number, cause: string) =>
    new UserError('campaign', `${name}, row ${row + 1}: ${cause}`);
  if (errors[0]) {
    const cause = 'a cell that starts with " must end with one, and any " inside it is doubled.';
    throw refuse(errors[0].row ?? 0, cause);
  }
  const torn = separator === ',' ? tornNumber(data) : undefined;
  if (torn) {
    const cause = `the row has too many cells. If ${torn.number} is one number, write "${torn.number}".`;
    throw refuse(torn.row, cause);
  }
  return data.map((row) => row.map((cell) => (cell === '' ? null : unguarded(cell))));
}

export function formatCsv({ rows, percents }: ShownTab): string {
  const isPercent = new Set(percents.map(String));
  const cells = rows.map((row, y) =>
    row.map((value, x) => {
      if (typeof value === 'string') return RUNNABLE.test(value) ? `'${value}` : value;
      if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
      return isPercent.has(String([y, x]))
        ? `${unmistakable(new Big(value).times(100))}%`
        : unmistakable(new Big(value));
    }),
  );
  const quotes = (cell: unknown) => /[\t;]/.test(String(cell));
  const text = cells.length > 0 ? `${Papa.unparse(cells, { quotes })}\r\n` : '';
  // Without a byte order mark, Excel takes UTF-8 for the local code page.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

function unguarded(cell: string): string {
  return cell.startsWith("'") && RUNNABLE.test(cell) ? cell.slice(1) : cell;
}

/** 1.125 is over a thousand to some readers; 1.1250 is not. */
function unmistakable(number: Big): string {
  return number.toFixed().replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
}

function split(text: string, delimiter: string) {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' });
}

/** The separator that splits the most rows, and among equals the one that splits them evenly. */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((separator) => {
    const widths = split(text, separator)
      .data.map((row) => row.length)
      .filter((width) => width > 1);
    return { separator, rows: widths.length, shapes: new Set(widths).size };
  });
  const [best] = scores.toSorted((a, b) => b.rows - a.rows || a.shapes - b.shapes);
  return best?.rows ? best.separator : ',';
}

/** An unquoted 50,000 would be read as 50, and push the rest of its row to the right. */
function tornNumber(rows: readonly string[][]): { row: number; number: string } | undefined {
  let widest = 0;
  for (const [row, cells] of rows.entries()) {
    if (widest > 1 && cells.length > widest) {
      const pairs = cells.slice(1).map((cell, at) => `${cells[at] ?? ''},${cell}`);
      const number = pairs.find((pair) => /(^|[ +-])\d{1,3},\d+ ?%?$/.test(pair));
      if (number) return { row, number };
    }
    widest = Math.max(widest, cells.length);
  }
  return undefined;
}
