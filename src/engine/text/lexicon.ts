import { distance } from 'fastest-levenshtein';
import { fileUnder, remembering } from '../collections';
import { splits, stemOf } from './endings';
import { spellings, type Term } from './language';
import { fold, tokenise, typedBetween, type Token } from './tokens';

export interface Match<T> {
  readonly value: T;
  /** The index of the first token after the match. */
  readonly end: number;
  /** The case ending or particle on its last word. */
  readonly ending: string;
}

interface Spelling<T> {
  readonly value: T;
  readonly typed: string;
  readonly rank: number;
}

interface Worded<T> extends Spelling<T> {
  readonly words: readonly string[];
}

/** The names of some things, with every way in which people spell and inflect them. */
export class Lexicon<T> {
  private readonly byFold = new Map<string, Spelling<T>[]>();
  private readonly byFirstStem = new Map<string, Worded<T>[]>();
  /** Cells name things whole, so names are cut into words only once a sentence is read. */
  private readonly uncut: Spelling<T>[] = [];

  /** Where two things share a spelling, the lower rank wins: a name beats a nickname. */
  add(typed: string, value: T, rank = 0): this {
    const spelling = { value, typed, rank };
    fileUnder(this.byFold, fold(typed), spelling);
    this.uncut.push(spelling);
    return this;
  }

  addTerm(known: Term, value: T, rank = 0): this {
    for (const typed of spellings(known)) this.add(typed, value, rank);
    return this;
  }

  /** Every spelling of each thing, its own name first. */
  spellings(): Map<T, string[]> {
    const all = [...this.byFold.values()].flat().sort((a, b) => a.rank - b.rank);
    const byValue = new Map<T, string[]>();
    for (const { value, typed } of all) fileUnder(byValue, value, typed);
    return byValue;
  }

  /** What a whole text names, uninflected: nothing, one thing, or several if it is ambiguous. */
  named(text: string): T[] {
    const all = this.byFold.get(fold(text)) ?? [];
    if (all[0] && all.every(({ value }) => value === all[0]?.value)) return [all[0].value];
    const found = lowest(all, ({ rank }) => rank);
    return [...new Set(speltAs(text, found).map(({ value }) => value))];
  }

  /** Every name that starts at a token. A word as it is written beats an inflected one. */
  matches(tokens: readonly Token[], at: number): Match<T>[] {
    const first = tokens[at];
    if (!first) return [];
    for (const { value, typed, rank } of this.uncut.splice(0)) {
      const words = tokenise(typed).map((token) => token.word);
      if (words[0]) fileUnder(this.byFirstStem, stemOf(words[0]), { value, typed, rank, words });
    }
    const stems = stemsOf(first.word).filter((stem) => this.byFirstStem.has(stem));
    if (stems.length === 0) return [];
    const byEnd = new Map<number, (Match<T> & { rank: number; typed: string })[]>();
    for (const stem of stems) {
      for (const { value, typed, words, rank } of this.byFirstStem.get(stem) ?? []) {
        const fits = words.map((word, index) => fit(word, tokens[at + index]?.word ?? ''));
        if (!fits.every((each) => each !== undefined)) continue;
        const end = at + words.length;
        const looseness = Math.max(...fits.map((each) => each.looseness));
        const ending = fits[fits.length - 1]?.ending ?? '';
        fileUnder(byEnd, end, { value, typed, end, ending, rank: looseness * 10 + rank });
      }
    }
    return [...byEnd].flatMap(([end, sameLength]) =>
      speltAs(
        typedBetween(tokens, at, end),
        lowest(sameLength, ({ rank }) => rank),
      ).filter(
        (match, index, all) => all.findIndex(({ value }) => value === match.value) === index,
      ),
    );
  }

  /** The spelling that a typo would turn into this text, if any. */
  nearest(text: string): string | undefined {
    const folded = fold(text);
    let best: string | undefined;
    let bestDistance = Math.max(2, Math.ceil(folded.length / 3)) + 1;
    for (const [candidate, [spelling]] of this.byFold) {
      if (Math.abs(folded.length - candidate.length) >= bestDistance) continue;
      const apart = distance(folded, candidate);
      if (apart < bestDistance && apart < Math.max(folded.length, candidate.length)) {
        [best, bestDistance] = [spelling?.typed, apart];
      }
    }
    return best;
  }
}

/** A lexicon of fixed terms, built on first use so that loading the add-on does no work. */
export function glossary<Id extends string>(terms: Readonly<Record<Id, Term>>): () => Lexicon<Id> {
  let built: Lexicon<Id> | undefined;
  return () =>
    (built ??= (Object.keys(terms) as Id[]).reduce(
      (lexicon, id) => lexicon.addTerm(terms[id], id),
      new Lexicon<Id>(),
    ));
}

const stemsOf = remembering((word) => [
  ...new Set(splits(word).flatMap(({ stem }) => [stem, stemOf(stem)])),
]);

function fit(word: string, typed: string): { ending: string; looseness: number } | undefined {
  if (typed === word) return { ending: '', looseness: 0 };
  const ways = splits(typed);
  const whole = ways.find(({ stem }) => stem === word);
  // A Russian ending replaces another: `Александру` fits Александр no better than Александра.
  if (whole) return { ending: whole.ending, looseness: /[а-я]/.test(whole.ending) ? 2 : 1 };
  const inflected = ways.find(({ stem }) => stem === stemOf(word));
  return inflected && { ending: inflected.ending, looseness: 2 };
}

/** Of names that differ only in case or accents, the one that is spelt as typed is meant. */
function speltAs<T extends { readonly typed: string }>(text: string, found: T[]): T[] {
  const exact = found.filter(({ typed }) => typed === text);
  return exact.length > 0 ? exact : found;
}

function lowest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const least = Math.min(...items.map(score));
  return items.filter((item) => score(item) === least);
}
