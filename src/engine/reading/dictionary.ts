/** Finds the phrases of one language in a line, however they are inflected or misspelt. */
import { distance } from 'fastest-levenshtein';
import { cached, fileUnder, remembering } from '../collections';
import type { Grammar } from './languages/grammar';
import type { Sense } from './senses';
import type { VocabularyEntry } from './vocabulary';
import { isHangul, wordsIn, type Word } from './words';

export interface Hit {
  /** How many words it covers. */
  readonly length: number;
  readonly sense: Sense;
  readonly exact: boolean;
  /** Down to its accents. */
  readonly literal: boolean;
}

interface Part {
  readonly word: string;
  /** `constru*` stands for every word that starts so. */
  readonly isStart: boolean;
}

interface Listed {
  readonly entry: VocabularyEntry;
  readonly parts: readonly Part[];
}

/** People leave these out of a name, or put them in. */
const ARTICLES = new Set("the a an le la les l' un une des du de d'".split(' '));
const SHORTEST_STEM = 3;

const stemmers = new WeakMap<Grammar, (word: string) => string[]>();

export class Dictionary {
  private readonly byStem = new Map<string, Listed[]>();
  private readonly byStart = new Map<string, Listed[]>();
  /** Korean is written with or without spaces, so its phrases are also listed without any. */
  private readonly unspaced = new Map<string, Listed[]>();
  private readonly byInitial = new Map<string, Listed[]>();
  private readonly stemsOf: (word: string) => string[];
  private readonly startingLike = remembering((word) => [
    ...new Set([
      ...this.stemsOf(word).flatMap((stem) => this.byStem.get(stem) ?? []),
      ...(this.byStart.get(word.slice(0, 2)) ?? []),
    ]),
  ]);

  constructor(grammar: Grammar, entries: Iterable<VocabularyEntry>) {
    this.stemsOf = cached(stemmers, grammar, () =>
      remembering((word) => {
        const stems = grammar.stemsOf(word).filter((stem) => stem.length >= SHORTEST_STEM);
        return [...new Set([word, ...(isHangul(word) ? grammar.stemsOf(word) : stems)])];
      }),
    );
    for (const entry of entries) this.add(entry);
  }

  private add(entry: VocabularyEntry): void {
    const { phrase, sense, uninflected } = entry;
    const parts = wordsIn(phrase)
      .filter(({ kind }) => kind !== 'sign')
      .map(({ folded, end }) => ({ word: folded, isStart: phrase[end] === '*' }))
      .filter(({ word }, at) => at === 0 || sense.is !== 'thing' || !ARTICLES.has(word));
    const [first] = parts;
    if (!first) return;
    const listed = { entry, parts };
    if (parts.every(({ word }) => isHangul(word))) {
      for (const form of koreanForms(parts)) fileUnder(this.unspaced, form, listed);
    } else if (first.isStart) fileUnder(this.byStart, first.word.slice(0, 2), listed);
    else {
      const stems = uninflected ? [first.word] : this.stemsOf(first.word);
      for (const stem of stems) fileUnder(this.byStem, stem, listed);
    }
    const mayBeMisspelt =
      (sense.is === 'thing' && !sense.inPart) ||
      (sense.is === 'cue' && sense.strength === 'strong');
    if (mayBeMisspelt && parts.length === 1)
      fileUnder(this.byInitial, initialOf(first.word), listed);
  }

  /** Every phrase that starts at a word. */
  at(words: readonly Word[], start: number): Hit[] {
    return this.startingLike(words[start]?.folded ?? '')
      .map((listed) => this.follow(listed, words, start))
      .filter((hit) => hit !== undefined);
  }

  private follow({ entry, parts }: Listed, words: readonly Word[], start: number): Hit | undefined {
    const { phrase, sense, uninflected } = entry;
    let [at, exact] = [start, true];
    for (const { word, isStart } of parts) {
      while (at > start && words[at]?.folded !== word && ARTICLES.has(words[at]?.folded ?? ''))
        at++;
      const typed = words[at++]?.folded ?? '';
      if (typed === word) continue;
      exact = false;
      if (!(isStart ? typed.startsWith(word) : !uninflected && this.areAkin(typed, word)))
        return undefined;
    }
    const literal = phrase.toLowerCase() === words[start]?.text.toLowerCase();
    return { length: at - start, sense, exact, literal };
  }

  private areAkin(one: string, other: string): boolean {
    const stems = this.stemsOf(one);
    return this.stemsOf(other).some((stem) => stems.includes(stem));
  }

  /** The Korean phrases that are exactly these syllables. A verb's stem takes any ending. */
  korean(syllables: string): { sense: Sense; isStem: boolean }[] {
    return (this.unspaced.get(syllables) ?? []).map(({ entry, parts }) => ({
      sense: entry.sense,
      isStem: parts[parts.length - 1]?.isStart ?? false,
    }));
  }

  /** The names and verbs that a typo would turn into this word. */
  typosOf(typed: string): { sense: Sense; apart: number }[] {
    const forms = this.stemsOf(typed).map(lettersOf);
    const length = lettersOf(typed).length;
    const most = length < 4 ? 0 : length < 8 ? 1 : 2;
    return (this.byInitial.get(initialOf(typed)) ?? []).flatMap(({ entry: { sense }, parts }) => {
      const { word = '', isStart = false } = parts[0] ?? {};
      const meant = (isStart ? [word] : this.stemsOf(word)).map(lettersOf);
      const apart = Math.min(
        ...meant.flatMap((each) =>
          each.length < 4
            ? []
            : forms.map((form) => typosBetween(isStart ? form.slice(0, each.length) : form, each)),
        ),
      );
      return apart <= (isStart ? Number(word.length > 4) : most) ? [{ sense, apart }] : [];
    });
  }
}

const lettersOf = (word: string) => (isHangul(word) ? word.normalize('NFD') : word);
const initialOf = (word: string) => lettersOf(word).charAt(0);

/** Two letters that have changed places are one typo. */
function typosBetween(one: string, other: string): number {
  if (Math.abs(one.length - other.length) > 2) return Infinity;
  // An ending that is misspelt is one typo, however long it is.
  if (one.startsWith(other)) return Math.min(1, one.length - other.length);
  const apart = distance(one, other);
  const sorted = (word: string) => word.split('').sort().join('');
  return apart === 2 && sorted(one) === sorted(other) ? 1 : apart;
}

/** An ending may close the last syllable of a stem: 올리 gives 올린다, 올립시다 and 올림. */
function koreanForms(parts: readonly Part[]): string[] {
  const whole = parts.map(({ word }) => word).join('');
  const closers = parts[parts.length - 1]?.isStart ? ['ᆫ', 'ᆯ', 'ᆷ', 'ᆸ', 'ᆻ'] : [];
  const closed = closers.map((letter) => (whole + letter).normalize('NFC'));
  return [whole, ...closed.filter(({ length }) => length === whole.length)];
}
