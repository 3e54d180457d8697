/** Cuts a cell into tokens, forgiving what keyboards, phones and word processors do to it. */
import {
  isPastLimits,
  MOST_DICE,
  MOST_SIDES,
  parseDice,
  parseFigure,
  phrase,
  tidy,
  words,
  type Text,
} from '../../../../engine';
import { keywords, type Keyword } from '../keywords';
import { LIMITS } from '../limits';
import { refuse, type Span } from '../problems';
import type { Leaf, Written } from './tree';

/** A line break is the sign `\n`. */
export type Token = Leaf | (Written & { readonly is: 'sign'; readonly sign: string });

const BLANK = /(?:[^\S\n]|\p{Cf})+/uy;
const LETTER = String.raw`[\p{L}\p{M}\p{Nd}_]`;
const WORD = new RegExp(String.raw`[\p{L}_](?:${LETTER}|\p{Cf}+(?=\p{L})|['’](?=\p{L}))*`, 'uy');
const DICE = new RegExp(
  String.raw`(?:\d+[dд]\d*|\d*[dкд]\d+|\d+\s?(?:[~～]|\.\.)\s?[-−]?\d+)(?!${LETTER})|\[dice -?\d+ -?\d+ ?\]|\.dice -?\d+ -?\d+ ?\.`,
  'iuy',
);
const RANGE_FROM_BELOW_ZERO = /[-−–]\d+\s?(?:[~～]|\.\.)\s?[-−+]?\d+/y;
const FANCY_DICE = /\d*[dкд](?:\d+(?:[a-z]{1,2}\d*|!)(?![\p{L}=])|%)/iuy;
const NUMBER =
  /(?:[1-9]\d{0,2}(?:[ \u00a0\u202f]\d{3})+(?!\d)|[\d０-９]+|(?=\.\d))(?:\.\d+)?(?:[^\S\n]?[%％])?/y;
const CELL_ADDRESS = /\$[a-z]+\$?\d*|[!$]\$?[a-z]{1,2}(?:\$?\d+|:[a-z]{1,2})\b/iy;
const TEXT = /"(?:[^"“”]|""|“[^"“”]*”)*["“”]|[“„”][^“”"]*[“”"]|«[^»]*»|['‘’][^'‘’]*['‘’]/y;
const BRACKETED = /\[[^[\]\n]*\]/y;
const SIGN = /[-−–—+*×/÷][ ]?=|<>|[<>!=]=|=[<>]|&&|\|\||\*\*|[^]/uy;

const SIGNS = '+ - * / ^ & = <> < <= > >= += -= *= /= ( ) , ; : . && || \n'.split(' ');
const SAME_AS: Readonly<Record<string, string>> = {
  '==': '=',
  '!=': '<>',
  '≠': '<>',
  '≤': '<=',
  '=<': '<=',
  '≥': '>=',
  '=>': '>=',
  '**': '^',
};

/** The most that a cell, and so a number here, holds faithfully. */
const MOST_DIGITS = 15;

const tooLong = phrase(
  'This has {length} characters, and a cell of rules may have {most}. Split it into several rules or computed columns.',
);
const unclosedText = words('This text has no closing quotation mark.');
const unclosedName = words('This name has no closing square bracket.');
const braces = words(
  'Braces belong only in a message. Here, write the name alone, or in [square brackets] if it has spaces.',
);
const cellAddress = words(
  'Rules name columns, not cells: write a column’s heading, as in Gold or SUM(Regions, Tax).',
);
const strayPercent = words(
  '“%” goes straight after a number, as in 30%. For a column write Tax / 100, and for a remainder MOD(TURN, 2).',
);
const strayTilde = words(
  'A range has a whole number at each end, as in 5~15. For other ends, use RANDBETWEEN(1, Armies).',
);
const strayCharacter = phrase(
  '“{typed}” means nothing here. Put a text in "quotation marks", and a name with signs in it in [square brackets].',
);
export const diceLimits = phrase('A roll has 1 to {dice} dice, of 1 to {sides} sides.');
const plainDice = words(
  'Dice are written as 2d6+1 or 1d100. To keep the better of two, write MAX(1d20, 1d20).',
);
const cellOrDie = phrase(
  '“{typed}” could be a cell or a die. For a cell, write its column’s heading. For a die, write 1{typed}.',
);
const backwardRange = words('A range starts with its smaller number, as in 5~15.');
const tooManyDigits = phrase('A number may have {most} digits.');
const inDigits = phrase('Write “{typed}” in digits: {digits}.');

export function checkLength(source: string): void {
  const { length } = source;
  const most = LIMITS.characters;
  if (length > most) refuse({ from: most, to: length }, tooLong({ length, most }));
}

export function tokensIn(source: string, { from, to }: Span): Token[] {
  const text = source.slice(0, to);
  const tokens: Token[] = [];
  for (let at = from; at < to;) {
    const blank = found(BLANK, text, at);
    const token = blank ? undefined : tokenAt(text, at, tokens[tokens.length - 1]);
    if (token) tokens.push(token);
    at = (token ?? blank)?.to ?? to;
  }
  return tokens;
}

function found(pattern: RegExp, text: string, from: number): Written | undefined {
  pattern.lastIndex = from;
  const typed = pattern.exec(text)?.[0];
  return typed ? { typed, from, to: from + typed.length } : undefined;
}

function tokenAt(text: string, at: number, previous: Token | undefined): Token {
  const next = (pattern: RegExp) => found(pattern, text, at);
  const fancy = next(FANCY_DICE);
  if (fancy && /^\d|%/.test(fancy.typed)) refuse(fancy, plainDice);
  const dice = next(DICE) ?? (endsValue(previous) ? undefined : next(RANGE_FROM_BELOW_ZERO));
  if (dice) return diceToken(dice);

  const number = next(NUMBER);
  if (number) {
    refuseShortened(number, found(WORD, text, number.to));
    return numberToken(number);
  }

  const word = next(WORD);
  if (word) return { ...word, is: 'name', name: tidy(word.typed) };

  const name = next(BRACKETED);
  if (name) return { ...name, is: 'name', name: tidy(name.typed.slice(1, -1)) };

  const quoted = next(TEXT);
  if (quoted) return { ...quoted, is: 'text', value: unquoted(quoted.typed) };

  const address = next(CELL_ADDRESS);
  if (address) refuse(address, cellAddress);
  return signToken(next(SIGN) ?? { typed: '', from: at, to: at });
}

function unquoted(typed: string): string {
  const inner = typed.slice(1, -1).replace(/""/g, '"');
  // French sets its quotation marks off with spaces that do not break.
  return typed.startsWith('«') ? inner.replace(/^[\u00a0\u202f]|[\u00a0\u202f]$/g, '') : inner;
}

function diceToken(written: Written): Token {
  // A formula copied from the top of a tab would roll dice where it read column D.
  if (/^D[23]$/.test(written.typed)) refuse(written, cellOrDie(written));
  const spec = parseDice(written.typed);
  if (spec) return { ...written, is: 'dice', spec };
  const isBackward = /[~～]|\.\./.test(written.typed) && !isPastLimits(written.typed);
  refuse(written, isBackward ? backwardRange : diceLimits({ dice: MOST_DICE, sides: MOST_SIDES }));
}

export function numberToken(written: Written): Token {
  const figure = parseFigure(written.typed.replace(',', '.'), '.');
  const digits = written.typed.replace(/\D/g, '').replace(/^0+/, '');
  if (typeof figure !== 'object' || digits.length > MOST_DIGITS) {
    refuse(written, tooManyDigits({ most: MOST_DIGITS }));
  }
  return { ...written, is: 'number', value: figure.value, percent: figure.percent };
}

/** `30к` could be thirty dice, and `2m` twice m. */
function refuseShortened(number: Written, suffix: Written | undefined): void {
  if (!suffix) return;
  const typed = number.typed + suffix.typed;
  const figure = parseFigure(typed, '.');
  if (typeof figure !== 'object') return;
  refuse({ from: number.from, to: suffix.to }, inDigits({ typed, digits: String(figure.value) }));
}

function signToken(written: Written): Token {
  const plain = written.typed
    .normalize('NFKC')
    .replace(/[−–—‐‑]/, '-')
    .replace(/[×·⋅∗]/, '*')
    .replace('÷', '/')
    .replace(' ', '');
  const sign = SAME_AS[plain] ?? plain;
  if (!SIGNS.includes(sign)) refuse(written, whyStray(sign, written.typed));
  return { ...written, is: 'sign', sign };
}

function whyStray(sign: string, typed: string): Text {
  if (/["“„”«'‘]/.test(sign)) return unclosedText;
  if (sign === '[') return unclosedName;
  if (sign === '{' || sign === '}') return braces;
  if (sign === '~') return strayTilde;
  return sign === '%' ? strayPercent : strayCharacter({ typed });
}

export function isSign(token: Token | undefined, ...signs: readonly string[]): boolean {
  return token?.is === 'sign' && signs.includes(token.sign);
}

export function isWord(token: Token | undefined): token is Token & { is: 'name' } {
  return token?.is === 'name' && !token.typed.startsWith('[');
}

/** A word in square brackets is never a keyword. */
export function keywordOf(token: Token | undefined): Keyword | undefined {
  return isWord(token) ? keywords().named(token.name)[0] : undefined;
}

function endsValue(token: Token | undefined): boolean {
  if (token?.is === 'sign') return token.sign === ')';
  return token !== undefined && keywordOf(token) === undefined;
}

/** Tokens side by side, as one piece of writing. */
export function writtenAcross(source: string, first: Span, last: Span): Written {
  return { from: first.from, to: last.to, typed: source.slice(first.from, last.to) };
}
