import { Exact, type Amount } from '../numbers/exact';
import { figure, type FigureStyle } from './figures';
import { LANGUAGES, say, wordingAt } from './language';
import type { Compiled, Language, Text, TextOptions } from './language';
import { LOCALES } from './locales';

export type PlaceholderValue = string | Amount | Text;

type NameIn<S extends string> = S extends `${infer Name}${':' | '|'}${string}` ? NameIn<Name> : S;
type Blanks<S extends string> = S extends `${string}{${infer Blank}}${infer Rest}`
  ? NameIn<Blank> | Blanks<Rest>
  : never;

export interface Phrase<Blank extends string> {
  (values: Readonly<Record<Blank, PlaceholderValue>>): Text;
  /** With its blanks unfilled. */
  readonly template: Text;
}

export const BLANK = /\{(\w+)(?::([^}]+)|\|([^}]+))?\}/g;

/**
 * A sentence with blanks, which the English wording names.
 *
 *     {n}  {n:+}  {n:%}  {n:+%}     a name, text or figure; signed; as a percentage
 *     {n|family|families}           the word alone, in the plural that n takes (Russian has three)
 *     {name:이/가}                   the value, then the right form of a Korean particle
 */
export function phrase<English extends string>(
  english: English,
  options?: TextOptions,
): Phrase<Blanks<English>>;
export function phrase(...compiled: Compiled): Phrase<string> {
  const template = (language: Language) => wordingAt(compiled, LANGUAGES.indexOf(language));
  const filled = (values: Readonly<Record<string, PlaceholderValue>>) => (language: Language) =>
    fill(template(language), values, language);
  filled.template = template;
  return filled;
}

/** Arithmetic, which reads the same in every language but for the form of its figures. */
export function sum<Template extends string>(
  template: Template,
  values: Readonly<Record<Blanks<Template>, PlaceholderValue>>,
): Text {
  return (language) => fill(template, values, language);
}

function fill(
  template: string,
  values: Readonly<Record<string, PlaceholderValue>>,
  language: Language,
) {
  return template.replace(BLANK, (_, name: string, style?: string, forms?: string) => {
    const value = values[name];
    if (value === undefined) throw new Error(`No value for {${name}} in "${template}"`);
    if (forms) return plural(countOf(value), forms.split('|'), language);
    const particle = style === undefined ? undefined : LOCALES[language].particles?.[style];
    if (!particle) return show(value, language, style as FigureStyle | undefined);
    const shown = show(value, language);
    return shown + particle(shown);
  });
}

function plural(count: number, forms: readonly string[], language: Language): string {
  const index = LOCALES[language].pluralForm(Math.abs(count));
  return forms[Math.min(index, forms.length - 1)] ?? '';
}

function countOf(value: PlaceholderValue): number {
  return value instanceof Exact ? value.toNumber() : Number(value);
}

function show(value: PlaceholderValue, language: Language, style?: FigureStyle): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || value instanceof Exact) return figure(value, language, style);
  return say(value, language);
}
