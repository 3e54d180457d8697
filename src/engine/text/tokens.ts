import { remembering } from '../collections';

/** Text as typed, less the differences that nobody can see. */
export function tidy(text: string): string {
  if (!/[^ -~]| {2}|^ | $/.test(text)) return text;
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether `tidy` would leave nothing. */
export function looksEmpty(text: string): boolean {
  return !/[^\s\u00ad\u200b\u2060]/.test(text);
}

/** The form in which names are compared: no case, Latin accents or curly apostrophes. */
export const fold = remembering((text) => {
  if (/^[!-_a-~]*$/.test(text)) return text.toLowerCase();
  return tidy(text)
    .toLowerCase()
    .normalize('NFKD')
    .replace(/([a-z])[\u0300-\u036f]+/g, '$1')
    .normalize('NFC')
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/ё/g, 'е')
    .replace(/œ/g, 'oe');
});

/** The form in which tab and column names are compared: spacing does not count either. */
export const foldHeading = remembering((text) => fold(text).replace(/[\s_-]/g, ''));

export interface Token {
  /** Folded. */
  readonly word: string;
  /** The whole line, and where the token lies in it. */
  readonly line: string;
  readonly start: number;
  readonly end: number;
}

// A French elision, an arrow, or a word; a comma belongs to a word only between digits.
const TOKEN = /[ldj]['’](?=\p{L})|->|→|(?:(?!->)[^\s,;:=!?"«»“”„()→]|(?<=\d),(?=\d))+/giu;

export function tokenise(line: string): Token[] {
  const tokens: Token[] = [];
  line.replace(TOKEN, (found, start: number) => {
    const bare = found.replace(/(?<![.…])[.…]+$/, '');
    if (bare) tokens.push({ word: fold(bare), line, start, end: start + bare.length });
    return '';
  });
  return tokens;
}

const OPENERS = /[(«“„"][(«“„" ]*$/;
const CLOSERS = /^[)»”" ]*[)»”"]/;
const ENCLOSED = /^[(«“„"]([^()«»“”„"]*)[)»”"]$/;

/** Like `typedBetween`, with the brackets and quotes at its ends, unless they enclose it whole. */
export function proseBetween(tokens: readonly Token[], from: number, to: number): string {
  const line = tokens[from]?.line ?? '';
  const before = OPENERS.exec(line.slice(tokens[from - 1]?.end ?? 0, tokens[from]?.start));
  const after = CLOSERS.exec(line.slice(tokens[to - 1]?.end, tokens[to]?.start));
  const prose = (before?.[0] ?? '') + typedBetween(tokens, from, to) + (after?.[0] ?? '');
  return ENCLOSED.exec(prose)?.[1]?.trim() ?? prose;
}

/** The tokens from `from` up to `to`, as they were typed. */
export function typedBetween(tokens: readonly Token[], from: number, to: number): string {
  const first = tokens[from];
  return first?.line.slice(first.start, tokens[to - 1]?.end) ?? '';
}
