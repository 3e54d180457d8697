import names from '../../../locales/languages.json';

/** Each language by its own name. Their order is stored, so a new one goes last. */
export const LANGUAGE_NAMES = names;
export type Language = keyof typeof names;
export const LANGUAGES = Object.keys(names) as readonly Language[];

/** One wording in every language. */
export type Words = Readonly<Record<Language, string>>;

/** Something to say, in whichever language its reader turns out to want. */
export type Text = Words | ((language: Language) => string);

/** A word of the game, with the other spellings that people type for it. */
export interface Term extends Words {
  readonly also?: readonly string[];
}

export interface TextOptions {
  /** Tells this text from another of its area that has the same English. */
  readonly context?: string;
}

interface TermOptions extends TextOptions {
  /** Further English spellings, separated by commas. */
  readonly also?: string;
}

/**
 * The arguments that arrive. The build replaces a text's options with its translations from
 * `locales`, in the order of `LANGUAGES`, and then a term's further spellings in all of them.
 */
export type Compiled = readonly [english: string, ...rest: (string | TermOptions | undefined)[]];

/** English stands in where the build gave no other wording. */
export function wordingAt(compiled: Compiled, index: number): string {
  const wording = compiled[index];
  return typeof wording === 'string' ? wording : compiled[0];
}

/** A plain loop, as it runs for every text that a formula's rulebook declares. */
function wordsOf(compiled: Compiled): Record<Language, string> & { also?: string[] } {
  const all = {} as Record<Language, string>;
  let index = 0;
  for (const language of LANGUAGES) all[language] = wordingAt(compiled, index++);
  return all;
}

/** A fixed text. Its arguments must be written out: see docs/translating.md. */
export function words(english: string, options?: TextOptions): Words;
export function words(...compiled: Compiled): Words {
  return wordsOf(compiled);
}

/** A word that is also read, from cells and orders. */
export function term(english: string, options?: TermOptions): Term;
export function term(...compiled: Compiled): Term {
  const further = compiled[typeof compiled[1] === 'string' ? LANGUAGES.length : 1];
  const also = typeof further === 'object' ? further.also : further;
  const known = wordsOf(compiled);
  known.also = also?.split(', ') ?? [];
  return known;
}

/** A name that is not translated. */
export function verbatim(text: string): Words {
  return inEveryLanguage(() => text);
}

export function spellings(known: Term): string[] {
  return LANGUAGES.map((language) => known[language]).concat(known.also ?? []);
}

export function say(text: Text, language: Language): string {
  return typeof text === 'function' ? text(language) : text[language];
}

/** Fixes a text as plain data, which can be stored. */
export function inEveryLanguage(text: Text): Words {
  return Object.fromEntries(LANGUAGES.map((language) => [language, say(text, language)])) as Words;
}

export function lowerCase(text: Text): Text {
  return (language) => say(text, language).toLowerCase();
}

export function joined(parts: readonly (Text | string)[], separator = ', '): Text {
  return (language) =>
    parts.map((part) => (typeof part === 'string' ? part : say(part, language))).join(separator);
}
