import Big from 'big.js';
import stringWidth from 'string-width';
import type { ShownTab, TextTable } from '../../campaign/protocol';
import { printable } from './terminal';

const GAP = '  ';
const DECIMALS = 4;

/** A tab as aligned text. A Hangul syllable takes two places, and columns of numbers go right. */
export function tableOf({ title, rows, percents }: ShownTab): string {
  const isPercent = new Set(percents.map(String));
  const cells = rows.map((row, y) =>
    row.map((value, x) => shown(value, isPercent.has(String([y, x])))),
  );
  return aligned(title, cells, (x) =>
    rows.slice(1).every((row) => typeof row[x] === 'number' || row[x] === ''),
  );
}

export function textTableOf({ title, header, rows, figures }: TextTable): string {
  const cells = [header, ...rows].map((row) => row.map(oneLine));
  return aligned(title, cells, (x) => figures.includes(x));
}

function aligned(title: string, cells: string[][], goesRight: (x: number) => boolean): string {
  const columns = (cells[0] ?? []).map((_, x) => ({
    width: cells.reduce((widest, row) => Math.max(widest, stringWidth(row[x] ?? '')), 1),
    right: goesRight(x),
  }));

  const lineOf = (row: readonly string[]) =>
    columns
      .map(({ width, right }, x) => {
        const text = row[x] ?? '';
        const padding = ' '.repeat(width - stringWidth(text));
        return right ? padding + text : text + padding;
      })
      .join(GAP)
      .trimEnd();
  const rule = columns.map(({ width }) => '-'.repeat(width));
  const lines = cells.length > 0 ? cells.toSpliced(1, 0, rule).map(lineOf) : [];
  return [oneLine(title), ...lines].join('\n');
}

function shown(value: string | number | boolean, percent: boolean): string {
  if (typeof value === 'string') return oneLine(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  const rounded = new Big(value).times(percent ? 100 : 1).round(DECIMALS);
  return rounded.toFixed() + (percent ? '%' : '');
}

function oneLine(text: string): string {
  return printable(text).replace(/\n/g, ' ↵ ').normalize('NFC');
}
