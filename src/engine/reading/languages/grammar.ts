import type { Language } from '../../text/language';
import type { Mood, WordRelation } from '../senses';
import type { Vocabulary } from '../vocabulary';

/** A word where it stands. All are folded, but for `typed`. */
export interface WordInContext {
  readonly word: string;
  readonly typed: string;
  /** The particle or verb ending, in a language that glues them on. */
  readonly ending: string;
  readonly before: string;
  readonly after: string;
  readonly kind: 'verb' | 'known' | 'unknown';
}

/**
 * `ornament` is an adjective or an adverb, which cannot change an order. `pause` is an ending that
 * closes a clause, as a comma does.
 */
export type WordClass = Mood | WordRelation | 'we' | 'each' | 'ornament' | 'pause';

/** What the reader knows of one language. */
export interface Grammar {
  readonly language: Language;
  /** Matches a text that starts with one of its letters. */
  readonly script: RegExp;
  /** The words that belong to no one game. */
  readonly vocabulary: Vocabulary;
  /** Two words are forms of one if they share a stem. */
  stemsOf(word: string): readonly string[];
  /** The word without a small one that was run into it, as in «jachète». */
  unglued?(word: string): string;
  /** What a word's form says, whatever the word means. */
  formOf(occurrence: WordInContext): WordClass[];
  /** How a dictionary might list a new name. */
  dictionaryForm(name: string): string;
}

/** The forms whose tests hold. */
export function formsWhere(tests: Partial<Record<WordClass, boolean>>): WordClass[] {
  return (Object.keys(tests) as WordClass[]).filter((form) => tests[form]);
}

/** The name as the first of these endings that it has would be listed. */
export function withEnding(name: string, endings: readonly (readonly [RegExp, string])[]): string {
  const [pattern, listed = ''] = endings.find(([ending]) => ending.test(name)) ?? [];
  return pattern ? name.replace(pattern, listed) : name;
}
