/** Formulas and range dropdowns follow the cells that they name, as in Sheets. */
import { intern, lookUp, unpack } from './cells';
import { mapReferences, type Reference } from './formula';
import type { DimensionSpan } from './lines';
import type { StoredRow, HostSheet, Spreadsheet, Validation } from './state';

type Change = (reference: Reference) => Reference | undefined;

export function followInsertion(
  file: Spreadsheet,
  sheet: HostSheet,
  { dimension, start, end }: DimensionSpan,
): void {
  const moved = (at: number) => (at >= start ? at + end - start : at);
  follow(
    file,
    sheet,
    along(dimension, (first, last) => [moved(first), moved(last)]),
  );
}

/** A range shrinks, and is lost only with its last line. */
export function followDeletion(
  file: Spreadsheet,
  sheet: HostSheet,
  { dimension, start, end }: DimensionSpan,
): void {
  const edge = (at: number) => (at <= start ? at : Math.max(start, at - (end - start)));
  follow(
    file,
    sheet,
    along(dimension, (first, last) => [edge(first), edge(last + 1) - 1]),
  );
}

/** To be called while the tab still has its old title. */
export function followRenaming(file: Spreadsheet, sheet: HostSheet, title: string): void {
  follow(file, sheet, (reference) =>
    reference.tab === undefined ? reference : { ...reference, tab: title },
  );
}

function along(
  dimension: DimensionSpan['dimension'],
  move: (first: number, last: number) => [number, number],
): Change {
  const axis = dimension === 'ROWS' ? 'row' : 'column';
  return (reference) => {
    const { from, to } = reference;
    const [one, other] = [from[axis], (to ?? from)[axis]];
    if (one === undefined && other === undefined) return reference;
    const ends = [one ?? Infinity, other ?? Infinity] as const;
    const [first, last] = move(Math.min(...ends), Math.max(...ends));
    if (first > last) return undefined;
    const [a, b] = (ends[0] <= ends[1] ? [first, last] : [last, first]).map((at) =>
      at === Infinity ? undefined : at,
    );
    return { ...reference, from: { ...from, [axis]: a }, to: to && { ...to, [axis]: b } };
  };
}

function follow(file: Spreadsheet, target: HostSheet, change: Change): void {
  const title = target.properties.title.toLowerCase();
  const rewrite = (formula: string, isOnTarget: boolean) =>
    mapReferences(formula, (reference) =>
      (reference.tab === undefined ? isOnTarget : reference.tab.toLowerCase() === title)
        ? change(reference)
        : reference,
    );
  file.validations = file.validations.map((rule) =>
    rewritten(rule, (formula) => rewrite(formula, false)),
  );
  for (const sheet of file.sheets) {
    sheet.rows = sheet.rows.map((row) =>
      withFormulas(row, (formula) => rewrite(formula, sheet === target)),
    );
  }
  followOwnRules(file, target, (formula) =>
    mapReferences(formula, (reference) =>
      reference.tab === undefined ? change(reference) : reference,
    ),
  );
}

/** A rule that names no tab means its cell's own, and other tabs may share it, so it is copied. */
function followOwnRules(
  file: Spreadsheet,
  sheet: HostSheet,
  rewrite: (formula: string) => string,
): void {
  const rules = file.validations.map((rule) => rewritten(rule, rewrite));
  const changed = rules.map((rule, at) => (rule === file.validations[at] ? undefined : rule));
  if (changed.every((rule) => !rule)) return;
  sheet.rows = sheet.rows.map((row) =>
    row.map((stored) => {
      const rule = lookUp(changed, unpack(stored).validation);
      return rule ? { ...unpack(stored), validation: intern(file.validations, rule) } : stored;
    }),
  );
}

function withFormulas(row: StoredRow, rewrite: (formula: string) => string): StoredRow {
  if (row.every((stored) => unpack(stored).formula === undefined)) return row;
  return row.map((stored) => {
    const cell = unpack(stored);
    return cell.formula === undefined ? stored : { ...cell, formula: rewrite(cell.formula) };
  });
}

function rewritten(rule: Validation, rewrite: (formula: string) => string): Validation {
  const before = rule.condition?.values ?? [];
  const values = before.map((value) => {
    const text = value.userEnteredValue;
    return text?.startsWith('=') && rewrite(text) !== text
      ? { userEnteredValue: rewrite(text) }
      : value;
  });
  return values.every((value, at) => value === before[at])
    ? rule
    : { ...rule, condition: { ...rule.condition, values } };
}
