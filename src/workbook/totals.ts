/** People end a table with its sums. Read as a row, those would join the game as one more side. */
import { cached } from '../engine/collections';
import { total } from '../engine/numbers/exact';
import type { Table } from '../engine/tables/table';
import { words } from '../engine/text/language';
import { fold } from '../engine/text/tokens';
import { textOf } from './grid';
import { bodyRows, type FoundTab, type SheetRow } from './sheet';

const HEADING =
  /^(?:(?:grand |sub)?totals?|totaux|sum|somme|итого?|всего|сумма|합계|총계|총합|계) ?:?$/;

export const isTotals = words(
  'This looks like a row of totals, which would be played like any other row. Move it above the header or to a tab of your own. If it is a real name, change the name.',
);

export const SUM = /^=\s*(SUM|SUBTOTAL)\(/i;

export const isCalledTotal = (name: string) => HEADING.test(fold(name));

/** Both must hold: it is called a total, and a figure in it is the sum of several others. */
export function totalsAmong({ key: [key = ''] }: Table, lines: readonly SheetRow[]): SheetRow[] {
  const inPlay = lines.filter(({ gone }) => !gone);
  const isHeaded = ({ values: { [key]: name } }: SheetRow) =>
    typeof name === 'string' && isCalledTotal(name);
  const headed = inPlay.filter(isHeaded);
  if (headed.length === 0) return [];
  const others = inPlay.filter((line) => !isHeaded(line));
  const sums = new Map<string, number | undefined>();
  const sumOf = (column: string) =>
    cached(sums, column, () => {
      const terms = others.map(({ values }) => values[column]).filter(isFigure);
      return terms.length > 1 ? total(terms).toNumber() : undefined;
    });
  return headed.filter(({ values }) =>
    Object.entries(values).some(([column, value]) => isFigure(value) && value === sumOf(column)),
  );
}

/** The same for a row that has not been read, where a formula that sums will do as well. */
export function sumsUp(source: FoundTab, index: number): boolean {
  const { table, cells, header } = source;
  const row = cells[index] ?? [];
  if (!isCalledTotal(textOf(row[header.columns.get(table.key[0] ?? '') ?? -1]))) return false;
  const others = bodyRows(source).filter((at) => at !== index);
  return row.some((cell, column) => {
    const terms = others.map((at) => Number(cells[at]?.[column]?.value)).filter(Number.isFinite);
    const figure = Number(cell?.value);
    return SUM.test(cell?.formula ?? '') || (figure > 0 && total(terms).equals(figure));
  });
}

function isFigure(value: unknown): value is number {
  return typeof value === 'number' && value !== 0;
}
