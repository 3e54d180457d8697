import type { HostCell, HostSheet, Spreadsheet, StoredCell } from './state';

/** Zero-based, with exclusive ends. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

const BLANK: HostCell = {};

export function unpack(stored: StoredCell | undefined): HostCell {
  if (stored === null || stored === undefined) return BLANK;
  return typeof stored === 'object' ? stored : { value: stored };
}

export function pack(cell: HostCell): StoredCell {
  const entries = Object.entries(cell).filter(([, part]) => part !== undefined);
  if (entries.every(([name]) => name === 'value')) return cell.value ?? null;
  return Object.fromEntries(entries);
}

export function hasContent({ value, formula, result }: HostCell): boolean {
  return (value ?? formula ?? result) !== undefined;
}

/** How many rows there are down to the last one with content. */
export function usedRows(sheet: HostSheet): number {
  return sheet.rows.findLastIndex((row) => row.some((cell) => hasContent(unpack(cell)))) + 1;
}

export function trimmed<Item>(items: readonly Item[], isEmpty: (item: Item) => boolean): Item[] {
  return items.slice(0, items.findLastIndex((item) => !isEmpty(item)) + 1);
}

export function padded<Item>(items: readonly Item[], length: number, filler: Item): Item[] {
  return items.concat(Array<Item>(Math.max(0, length - items.length)).fill(filler));
}

export function editCells(
  sheet: HostSheet,
  { top, left, bottom, right }: Area,
  edit: (cell: HostCell, row: number, column: number) => HostCell,
): void {
  while (sheet.rows.length < bottom) sheet.rows.push([]);
  for (let row = top; row < bottom; row++) {
    const cells = padded(sheet.rows[row] ?? [], right, null);
    for (let column = left; column < right; column++) {
      cells[column] = pack(edit(unpack(cells[column]), row, column));
    }
    sheet.rows[row] = trimmed(cells, (cell) => cell === null);
  }
  while (sheet.rows.at(-1)?.length === 0) sheet.rows.pop();
}

const indexes = new WeakMap<object[], Map<string, number>>();

/** The place of a format or a rule in the file's list, to which it is added if new. */
export function intern<Item extends object>(list: Item[], item?: Item): number | undefined {
  if (!item || Object.keys(item).length === 0) return undefined;
  const index = indexes.get(list) ?? new Map(list.map((each, at) => [JSON.stringify(each), at]));
  indexes.set(list, index);
  const key = JSON.stringify(item);
  if (!index.has(key)) index.set(key, list.push(item) - 1);
  return index.get(key);
}

export function lookUp<Item>(list: readonly Item[], index: number | undefined): Item | undefined {
  return index === undefined ? undefined : list[index];
}

/** A blank cell that becomes a checkbox holds FALSE, and so counts as content. */
export function withValidation(file: Spreadsheet, cell: HostCell, validation?: number): HostCell {
  const condition = lookUp(file.validations, validation)?.condition;
  const unticked = condition?.type === 'BOOLEAN' && !condition.values && !hasContent(cell);
  return { ...cell, validation, ...(unticked && { value: false }) };
}
