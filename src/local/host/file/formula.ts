/** The text of a formula, read just far enough to find its references, functions and separators. */
import { columnName, parseCorner } from './a1';

/** Zero-based. A corner of `A:C` has no row, and one of `1:3` no column. */
export interface RangeCorner {
  readonly row?: number | undefined;
  readonly column?: number | undefined;
  readonly fixedRow: boolean;
  readonly fixedColumn: boolean;
}

export interface Reference {
  readonly tab?: string | undefined;
  readonly from: RangeCorner;
  readonly to?: RangeCorner | undefined;
}

export interface FormulaToken {
  readonly text: string;
  readonly reference?: Reference;
  /** The name of a function, or one that LET or LAMBDA gives. */
  readonly isName?: boolean;
}

const WORD = String.raw`[\p{L}\p{N}_.]`;
const CELL = String.raw`\$?[A-Z]{1,3}\$?[1-9]\d*`;
const COLUMN = String.raw`\$?[A-Z]{1,3}`;
const ROW = String.raw`\$?[1-9]\d*`;
const AREA = `${CELL}(?::(?:${CELL}|${COLUMN}|${ROW}))?|${COLUMN}:(?:${CELL}|${COLUMN})|${ROW}:${ROW}`;
const TOKEN = new RegExp(
  [
    '"(?:[^"]|"")*"?',
    String.raw`#(?:N/A|DIV/0!|[A-Z]+[!?])`,
    `(?:(?<tab>'(?:[^']|'')+'|${WORD}+)!)?(?<area>${AREA})(?!${WORD}|[(!])`,
    `(?<name>[\\p{L}_]${WORD}*)`,
    `${WORD}+`,
    '.',
  ].join('|'),
  'gisu',
);

/** The tokens' texts, joined, are the formula. */
export function tokensOf(formula: string): FormulaToken[] {
  return [...formula.matchAll(TOKEN)].map(({ 0: text, groups: { tab, area, name } = {} }) => {
    if (area === undefined) return { text, isName: name !== undefined };
    const [from = '', to] = area.split(':');
    const title = tab?.startsWith("'") ? tab.slice(1, -1).replaceAll("''", "'") : tab;
    return {
      text,
      reference: { tab: title, from: cornerOf(from), to: to ? cornerOf(to) : undefined },
    };
  });
}

function cornerOf(text: string): RangeCorner {
  const fixed = { fixedColumn: /^\$\D/.test(text), fixedRow: /\$\d/.test(text) };
  return { ...parseCorner(text.replaceAll('$', '')), ...fixed };
}

function cornerText({ row, column, fixedRow, fixedColumn }: RangeCorner): string {
  const letters = column === undefined ? '' : `${fixedColumn ? '$' : ''}${columnName(column)}`;
  return row === undefined ? letters : `${letters}${fixedRow ? '$' : ''}${row + 1}`;
}

function referenceText({ tab, from, to }: Reference): string {
  const area = to ? `${cornerText(from)}:${cornerText(to)}` : cornerText(from);
  if (tab === undefined) return area;
  const isPlain = /^[A-Z_]\w*$/i.test(tab) && !/^([A-Z]{1,3}\d+|R\d*C\d*)$/i.test(tab);
  return `${isPlain ? tab : `'${tab.replaceAll("'", "''")}'`}!${area}`;
}

/** A reference that `change` leaves alone keeps its spelling, and one that it drops is `#REF!`. */
export function mapReferences(
  formula: string,
  change: (reference: Reference) => Reference | undefined,
): string {
  const rewrite = ({ text, reference }: FormulaToken) => {
    if (!reference) return text;
    const changed = change(reference);
    if (!changed) return '#REF!';
    return referenceText(changed) === referenceText(reference) ? text : referenceText(changed);
  };
  return tokensOf(formula).map(rewrite).join('');
}
