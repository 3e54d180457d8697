/** Formulas for which Univer would give a plausible, wrong answer. */
import { say, type Language } from '../../engine/text/language';
import { unpack } from '../host/file/cells';
import { tokensOf, type Reference, type FormulaToken } from '../host/file/formula';
import { sheetNamed, type CellError, type HostSheet, type Spreadsheet } from '../host/file/state';
import * as texts from './texts';

interface Formula {
  readonly sheet: HostSheet;
  readonly row: number;
  readonly column: number;
  readonly tokens: readonly FormulaToken[];
}

/** These look at where their first argument is, not at what it holds. */
const POSITIONAL = /^(ROWS?|COLUMNS?|OFFSET)$/i;

/** Each formula that may not be calculated, with the error that it gives instead. */
export function obstacles(
  file: Spreadsheet,
  isFunction: (name: string) => boolean,
  language: Language,
) {
  const formulas = file.sheets.flatMap((sheet) =>
    sheet.rows.flatMap((cells, row) =>
      cells.flatMap((cell, column): Formula[] => {
        const { formula } = unpack(cell);
        if (formula === undefined) return [];
        return [
          { sheet, row, column, tokens: tokensOf(formula).filter(({ text }) => text.trim()) },
        ];
      }),
    ),
  );
  const looping = circular(file, formulas);
  return formulas.flatMap((formula): (Formula & { error: CellError })[] => {
    // Left to Univer, IFERROR(QUERY(…), 0) would be 0.
    const name = calledBy(formula).find((each) => !isFunction(each));
    if (name)
      return [
        {
          ...formula,
          error: { type: 'NAME', message: say(texts.unknownFunction({ name }), language) },
        },
      ];
    // And a sum over a tab that is not there would be 0.
    const tab = formula.tokens
      .map(({ reference }) => reference?.tab)
      .find((title) => title && !sheetNamed(file, title));
    if (tab)
      return [
        {
          ...formula,
          error: { type: 'REF', message: say(texts.unknownTab({ title: tab }), language) },
        },
      ];
    return looping.has(formula)
      ? [{ ...formula, error: { type: 'REF', message: texts.circular[language] } }]
      : [];
  });
}

function calledBy({ tokens }: Formula): string[] {
  return tokens
    .filter(({ isName }, at) => isName && tokens[at + 1]?.text === '(')
    .map(({ text }) => text.toUpperCase());
}

/** What remains once every formula whose inputs are settled has been taken away. */
function circular(file: Spreadsheet, formulas: readonly Formula[]): Set<Formula> {
  const waiting = new Map<Formula, number>();
  const readers = new Map(formulas.map((formula): [Formula, Formula[]] => [formula, []]));
  for (const reader of formulas) {
    const inputs = reader.tokens.flatMap(({ reference }, at) => {
      if (!reference || POSITIONAL.test(reader.tokens[at - 2]?.text ?? '')) return [];
      const sheet = reference.tab === undefined ? reader.sheet : sheetNamed(file, reference.tab);
      return formulas.filter((other) => other.sheet === sheet && covers(reference, other));
    });
    waiting.set(reader, inputs.length);
    for (const input of inputs) readers.get(input)?.push(reader);
  }
  const settled = formulas.filter((formula) => waiting.get(formula) === 0);
  for (const formula of settled) {
    waiting.delete(formula);
    for (const reader of readers.get(formula) ?? []) {
      const left = (waiting.get(reader) ?? 0) - 1;
      waiting.set(reader, left);
      if (left === 0) settled.push(reader);
    }
  }
  return new Set(waiting.keys());
}

function covers({ from, to = from }: Reference, { row, column }: Formula): boolean {
  const within = (at: number, one = 0, other = Infinity) =>
    at >= Math.min(one, other) && at <= Math.max(one, other);
  return within(row, from.row, to.row) && within(column, from.column, to.column);
}
