/** The rows below a header, as typed values. */
import { cached, groupBy } from '../engine/collections';
import { isRing, Misread, type Referent, type CellContext } from '../engine/tables/kinds';
import { misreadText } from '../engine/tables/misread';
import { kindOf, type AnyRow, type Value } from '../engine/tables/table';
import { isAside } from './asides';
import { readCell } from './cell';
import { isUsed, textOf, type Cell } from './grid';
import { GONE, goneColumn } from './header';
import { bodyRows, identityOf, kindIn, type FoundTab, type SheetRow } from './sheet';
import * as texts from './texts';
import { isTotals, sumsUp, totalsAmong } from './totals';
import type { Complain } from './trouble';

interface Body {
  readonly index: number;
  readonly gone: boolean;
  readonly cell: (name: string) => Cell | undefined;
}

/** The rows with anything in a declared column. A tab that the GM laid out may keep its totals and remarks. */
function bodyOf(source: FoundTab, surroundings: CellContext): Body[] {
  const { table, cells, header } = source;
  const declared = [...header.columns.keys()].filter((name) => name !== GONE);
  const places = [...header.columns.values()];
  return bodyRows(source).flatMap((index) => {
    const cell = (name: string) => cells[index]?.[header.columns.get(name) ?? -1];
    // A GM's formula that is filled down below the last name waits for a row, and is not one.
    const isWaiting = (name: string) =>
      table.gmLayout && !table.key.includes(name) && (cell(name)?.formula ?? cell(name)?.spilled);
    if (!declared.some((name) => isUsed(cell(name)) && !isWaiting(name))) return [];
    if (table.gmLayout && (sumsUp(source, index) || isAside(cells, index, places))) return [];
    return { index, cell, gone: readCell(goneColumn.kind, cell(GONE), surroundings) === true };
  });
}

/** Keys and nicknames alone, so that a mistake elsewhere in a row does not hide its name. */
export function namedRows(source: FoundTab, surroundings: CellContext): AnyRow[] {
  const { table } = source;
  const names = [...table.key, ...(table.nicknames ? [table.nicknames] : [])];
  const rows = bodyOf(source, surroundings).flatMap(({ cell, gone }) => {
    const read = names
      .map((name) => [name, readCell(kindOf(table, name, {}), cell(name), surroundings)] as const)
      .filter(([, value]) => !(value instanceof Misread));
    const row: AnyRow = Object.fromEntries(read);
    return !gone && table.key.every((name) => name in row) ? [row] : [];
  });
  // A name used twice is one problem, not one more for every cell that holds it.
  const byName = groupBy(rows, (row) => identityOf(table, row));
  return [...byName.values()].flatMap((twins) => twins.slice(0, 1));
}

/** A name that is `unanswerable` cannot be looked up, through no fault of the cell that holds it. */
export function linesOf(
  source: FoundTab,
  surroundings: CellContext,
  complain: Complain,
  unanswerable: (of: Referent) => boolean,
): SheetRow[] {
  const { table, header } = source;
  // The key comes first: in a table of settings it decides the kind of the other cells.
  const names = [...new Set([...table.key, ...Object.keys(table.columns)])];
  const firstWith = new Map<string, number>();
  const habits = habitsByColumn(source, surroundings);
  const lines = bodyOf(source, surroundings).map(({ index, cell, gone }) => {
    const { values, mistakes } = readRow(
      source,
      names,
      cell,
      (name) => habits.get(name) ?? surroundings,
    );
    if (gone) return { index, values, gone, sound: mistakes.length === 0 };

    for (const { name, kind, misread } of mistakes) {
      const column = header.columns.get(name);
      if (column === undefined || (kind.refers && unanswerable(kind.refers))) continue;
      complain(index, column, misreadText(shown(cell(name)), kind, misread));
    }
    const keyed = !table.list && !mistakes.some(({ name }) => table.key.includes(name));
    const first = keyed ? cached(firstWith, identityOf(table, values), () => index) : index;
    if (first !== index) {
      const key = table.key.map((name) => textOf(cell(name))).filter(Boolean);
      const text = texts.rowTwice({ key: key.join(', '), row: String(first + 1) });
      complain(index, header.columns.get(table.key[0] ?? ''), text);
    }
    return { index, values, gone, sound: mistakes.length === 0 && first === index };
  });
  const totals = new Set(table.output ? [] : totalsAmong(table, lines));
  for (const { index } of totals) complain(index, header.columns.get(table.key[0] ?? ''), isTotals);
  return lines.map((line) => (totals.has(line) ? { ...line, sound: false } : line));
}

/** A column under a Korean heading, or with an O in it, is filled in as Koreans do: X is no. */
function habitsByColumn(source: FoundTab, surroundings: CellContext): Map<string, CellContext> {
  const { table, cells, header } = source;
  const korean = [...header.columns].filter(([name, at]) => {
    const column = table.columns[name];
    if (column?.kind.looks !== 'checkbox' && !column?.kindAt) return false;
    const isHeadedSo = /[가-힣]/.test(textOf(cells[header.row]?.[at]));
    return isHeadedSo || bodyRows(source).some((row) => isRing(cells[row]?.[at]?.value));
  });
  return new Map(korean.map(([name]) => [name, { ...surroundings, language: 'ko' }]));
}

function readRow(
  source: FoundTab,
  names: readonly string[],
  cell: Body['cell'],
  surroundingsOf: (name: string) => CellContext,
) {
  const { table } = source;
  const values: Record<string, Value> = {};
  const mistakes = [];
  for (const name of names) {
    const kind = kindIn(source, name, values);
    const value = readCell(kind, cell(name), surroundingsOf(name));
    if (value instanceof Misread) {
      mistakes.push({ name, kind, misread: value });
      if (table.key.includes(name)) values[name] = textOf(cell(name));
    } else {
      values[name] = value;
    }
  }
  return { values, mistakes };
}

/** A cell much as its author sees it. */
function shown(cell: Cell | undefined): string {
  if (cell?.format !== 'percent' || typeof cell.value !== 'number') return textOf(cell);
  return `${Number((cell.value * 100).toPrecision(12))}%`;
}
