/** Tells the comma of `0,5` from that of `MIN(1,5)`, and refuses to guess where it could be either. */
import { parseFigure, phrase } from '../../../../engine';
import { refuse } from '../problems';
import { outermost, pairBrackets } from './brackets';
import { isSign, numberToken, writtenAcross, type Token } from './tokens';

/** How many arguments the function of this name takes, if there is one. */
export type ArityOf = (name: string) => Arity | undefined;

export interface Arity {
  readonly least: number;
  readonly most: number;
}

const oneOrTwo = phrase(
  '“{typed}” could be one number or two. For one, write {one}. For two, put a space after the comma.',
);
const thousandsOrDecimals = phrase('“{typed}” could be {whole} or {fraction}. Write one of those.');
const noThousands = phrase('Write “{typed}” without commas: {whole}.');

export function isBetweenDigits(tokens: readonly Token[], at: number): boolean {
  const [before, comma, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  return (
    isSign(comma, ',') &&
    before?.is === 'number' &&
    after?.is === 'number' &&
    before.to + 1 === after.from &&
    !/[.%]/.test(before.typed) &&
    !after.typed.includes('.')
  );
}

/** `arity` is that of the function whose arguments these tokens are. */
export function withDecimalCommas(
  source: string,
  tokens: readonly Token[],
  arityOf: ArityOf,
  arity?: Arity,
): Token[] {
  const pairs = pairBrackets(tokens);
  const decimal = decimalCommas(source, tokens, arity);
  const result: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const [before, token, close] = [tokens[at - 1], tokens[at], pairs.get(at)];
    if (decimal.includes(at + 1)) {
      result.push(decimalAt(source, tokens, at + 1));
      at += 2;
    } else if (token) result.push(token);
    if (close === undefined) continue;
    const called = before?.is === 'name' ? arityOf(before.name) : undefined;
    result.push(...withDecimalCommas(source, tokens.slice(at + 1, close), arityOf, called));
    at = close - 1;
  }
  return result;
}

function decimalCommas(source: string, tokens: readonly Token[], arity?: Arity): number[] {
  const outside = outermost(tokens);
  const commas = outside.filter((at) => isSign(tokens[at], ','));
  const tight = commas.filter((at) => isBetweenDigits(tokens, at));
  const [first] = tight;
  if (first === undefined) return [];
  if (!arity || outside.some((at) => isSign(tokens[at], ';'))) return tight;

  const fits = (count: number) => count >= arity.least && count <= arity.most;
  const asSeparators = commas.length + 1;
  if (!fits(asSeparators)) return fits(asSeparators - tight.length) ? tight : [];
  // Someone who writes MIN(3,1,2) uses no decimal commas.
  const isHabit =
    commas.length > 1 && commas.every((at) => tokens[at]?.to === tokens[at + 1]?.from);
  const padded = tight.find((at) => /^0\d/.test(tokens[at + 1]?.typed ?? ''));
  if (padded === undefined && (isHabit || !fits(asSeparators - 1))) return [];
  const written = around(source, tokens, padded ?? first);
  const one = written.typed.replace(',', written.typed.endsWith(',000') ? '' : '.');
  refuse(written, oneOrTwo({ typed: written.typed, one }));
}

function decimalAt(source: string, tokens: readonly Token[], comma: number): Token {
  let last = comma;
  while (isBetweenDigits(tokens, last + 2)) last += 2;
  const written = around(source, tokens, comma, last);
  const { typed } = written;
  const whole = typed.replace(/,/g, '');
  if (last > comma) refuse(written, noThousands({ typed, whole }));
  if (parseFigure(typed) === 'ambiguous') {
    refuse(
      written,
      thousandsOrDecimals({ typed, whole, fraction: String(Number(typed.replace(',', '.'))) }),
    );
  }
  return numberToken(written);
}

function around(source: string, tokens: readonly Token[], first: number, last = first) {
  const nowhere = { from: 0, to: 0 };
  return writtenAcross(source, tokens[first - 1] ?? nowhere, tokens[last + 1] ?? nowhere);
}
