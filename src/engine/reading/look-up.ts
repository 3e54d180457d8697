/** Looks each word of a line up, the longest phrase first. */
import { cached } from '../collections';
import { inLatin } from '../maps/spots';
import { parseFigure } from '../numbers/parse';
import type { Language } from '../text/language';
import type { Hit } from './dictionary';
import type { Reading } from './idiom';
import { commonWords, type KnownWords } from './known';
import { GRAMMARS, grammarsFor } from './languages';
import type { Grammar } from './languages/grammar';
import { NOUN_ENDING, STEM_ENDING, VERB_ENDING } from './languages/ko';
import { isUnknown, isVerb, type Figure, type Mark } from './mark';
import { MOODS, RELATIONS, type Sense } from './senses';
import { isHangul, isPlaceName, wordsIn, type Word } from './words';

const SMALL_WORDS = new Set<string>([
  ...MOODS,
  ...RELATIONS,
  'neutral',
  'article',
  'and',
  'we',
  'called',
]);
/** No Korean phrase has more syllables. */
const LONGEST_KOREAN = 12;

export class LookUp {
  private readonly typos = new Map<string, Sense[]>();

  constructor(
    private readonly known: KnownWords,
    private readonly language: Language,
    private readonly places: Reading['places'],
  ) {}

  marksIn(line: string): Mark[] {
    const words = wordsIn(line);
    const grammarOf = this.grammarsOf(words);
    const marks = this.cut(line, words, grammarOf, true);
    const isAboutTheGame =
      marks.length < 6 ||
      marks.some((mark) => mark.figure ?? mark.things.length + mark.cues.length);
    marks.forEach((mark, at) => {
      mark.forms = formsOf(mark, marks[at - 1], marks[at + 1], grammarOf(mark.text));
    });
    return marks.map((mark) =>
      isAboutTheGame && isUnknown(mark) ? this.asTypo(mark, grammarOf) : mark,
    );
  }

  /** Of languages that share their letters, a line is in the one whose small words it has more of. */
  private grammarsOf(words: readonly Word[]): (text: string) => Grammar {
    const counts = new Map<Grammar, number>();
    const countOf = (grammar: Grammar) =>
      cached(counts, grammar, () => {
        const isIts = (_: Word, at: number) =>
          commonWords(grammar)
            .at(words, at)
            .some(({ exact }) => exact);
        return words.filter(isIts).length + (grammar.language === this.language ? 1.5 : 0);
      });
    return (text) => {
      const rivals = grammarsFor(text);
      return rivals.sort((a, b) => countOf(b) - countOf(a))[0] ?? GRAMMARS[this.language];
    };
  }

  private cut(line: string, words: Word[], grammarOf: (text: string) => Grammar, taught: boolean) {
    const marks: Mark[] = [];
    for (let at = 0, word = words[0]; word; word = words[at]) {
      const grammar = grammarOf(word.text);
      const lessons = taught ? [this.known.taught(grammar, (means) => this.sensesOf(means))] : [];
      const find = (among: typeof lessons) => {
        const hits = words[at]?.kind === 'sign' ? [] : among.flatMap((each) => each.at(words, at));
        return longestOf(hits, words, at, isHangul(words[at]?.text ?? '') ? among : []);
      };
      const found =
        find(lessons) ??
        find([...this.known.in(grammar)]) ??
        this.place(word) ??
        this.unglued(word, grammar);
      const last = marks[marks.length - 1];
      if (last && word.glued && isHangul(word.text) && isEndingOf(last, word, found)) {
        Object.assign(last, { ending: word.text, end: word.end });
        at++;
        continue;
      }
      const end = found?.end ?? word.end;
      marks.push(markOf(line, word, found));
      while ((words[at]?.end ?? Infinity) <= end) at++;
      // What is left of a Korean compound is the next word.
      const rest = words[at];
      if (rest && rest.start < end) {
        const text = line.slice(end, rest.end);
        words[at] = { ...rest, text, folded: text, start: end, glued: true };
      }
    }
    return marks;
  }

  /** What the GM means by a cell of Vocabulary. */
  private sensesOf(means: string): Sense[] {
    return grammarsFor(means).flatMap((grammar) => {
      const [mark, another] = this.cut(means, wordsIn(means), () => grammar, false);
      return mark && !another ? [...mark.things, ...mark.cues] : [];
    });
  }

  /** A1 may have been typed on a Russian keyboard. */
  private place(word: Word): Found | undefined {
    if (!isPlaceName(word.text)) return undefined;
    const lookAlike = inLatin(word.text);
    const name = lookAlike.replace(/[БГДФИЖЛ]/g, (letter) =>
      'BGDFIJL'.charAt('БГДФИЖЛ'.indexOf(letter)),
    );
    const named = this.known.in(GRAMMARS.en).flatMap((each) => each.at(wordsIn(name), 0));
    const senses = [...named.map(({ sense }) => sense), ...(this.places?.(name) ?? [])];
    return senses.length
      ? { senses, end: word.end, ending: '', exact: name === lookAlike }
      : undefined;
  }

  private unglued(word: Word, grammar: Grammar): Found | undefined {
    const folded = grammar.unglued?.(word.folded) ?? word.folded;
    if (folded === word.folded) return undefined;
    const bare = [{ ...word, folded }];
    return longestOf(
      this.known.in(grammar).flatMap((each) => each.at(bare, 0)),
      bare,
      0,
      [],
    );
  }

  private asTypo(mark: Mark, grammarOf: (text: string) => Grammar): Mark {
    const senses = cached(this.typos, mark.folded, () => {
      if (isPlaceName(mark.text)) return [];
      const near = this.known.in(grammarOf(mark.text)).flatMap((each) => each.typosOf(mark.folded));
      const least = Math.min(...near.map(({ apart }) => apart));
      return near.filter(({ apart }) => apart === least).map(({ sense }) => sense);
    });
    if (senses.length === 0) return mark;
    const { things, cues } = sorted(senses);
    return Object.assign(mark, { things, cues, misspelt: true });
  }
}

interface Found {
  readonly senses: readonly Sense[];
  /** In the line. */
  readonly end: number;
  readonly ending: string;
  readonly exact: boolean;
}

type Dictionaries = ReturnType<KnownWords['in']>;

function longestOf(hits: Hit[], words: readonly Word[], at: number, korean: Dictionaries) {
  const length = Math.max(0, ...hits.map((hit) => hit.length));
  const longest = hits.filter((hit) => hit.length === length);
  const end = words[at + length - 1]?.end ?? 0;
  const unspaced = koreanAt(words, at, korean);
  if (length === 0 || (unspaced && unspaced.end >= end)) return unspaced;
  const exact = longest.some((hit) => hit.exact);
  return { senses: closest(longest), end, ending: '', exact };
}

/** “Goods” is no form of “good”, «marché» none of «marcher», nor Александра of Александр. */
function closest(hits: readonly Hit[]): Sense[] {
  const isSmallWord = (sense: Sense) =>
    sense.is === 'number' || (sense.is === 'group' && SMALL_WORDS.has(sense.group));
  const beats = ({ sense: one, exact, literal }: Hit, loser: Hit) => {
    const other = loser.sense;
    if (one.is === 'thing' && one.inPart) return false;
    if (one.is === 'thing' && other.is === 'cue')
      return literal && !loser.literal && one.type.includes('.');
    if (loser.exact) return false;
    if (isSmallWord(one)) return exact && (other.is !== 'group' || other.group === 'doing');
    if (other.is === 'group') return other.group === 'neutral' && (exact || one.is === 'thing');
    return exact && one.is === 'thing' && other.is === 'thing' && one.type === other.type;
  };
  return hits.filter((hit) => !hits.some((rival) => beats(rival, hit))).map(({ sense }) => sense);
}

/** The most syllables that are a phrase, followed by an ending or by another word. */
function koreanAt(words: readonly Word[], at: number, among: Dictionaries): Found | undefined {
  const run: Word[] = [];
  for (let next = words[at]; among.length && next && isHangul(next.text) && run.length < 4;) {
    run.push(next);
    next = words[at + run.length];
  }
  const syllables = run.map(({ text }) => text).join('');
  const meanings = (text: string) => among.flatMap((each) => each.korean(text));
  const startsAWord = (text: string, least: number) =>
    text
      .split('')
      .some((_, index) => index + 1 >= least && meanings(text.slice(0, index + 1)).length);

  for (let length = Math.min(syllables.length, LONGEST_KOREAN); length > 0; length--) {
    const found = meanings(syllables.slice(0, length));
    if (found.length === 0) continue;
    const { word, rest } = splitAt(run, length);
    const isEnding = NOUN_ENDING.test(rest) || VERB_ENDING.test(rest);
    const fitting = found.filter(({ isStem }) =>
      isStem ? length > 1 || STEM_ENDING.test(rest) : isEnding,
    );
    const senses = (fitting.length ? fitting : found).map(({ sense }) => sense);
    const isNumber = senses.some((sense) => sense.is === 'number');
    if (fitting.length) return { senses, end: word.end, ending: rest, exact: true };
    if (length > 1 || isNumber ? startsAWord(rest, 1) : startsAWord(rest, 2)) {
      return { senses, end: word.end - rest.length, ending: '', exact: true };
    }
  }
  return undefined;
}

/** The word in which so many syllables end, and what is left of it. */
function splitAt([word, ...others]: readonly Word[], length: number): { word: Word; rest: string } {
  if (!word) throw new RangeError('There are not that many syllables.');
  if (length <= word.text.length) return { word, rest: word.text.slice(length) };
  return splitAt(others, length - word.text.length);
}

/** The 에서 of `A1에서`. After a figure 만 is a myriad, or “only” where no game counts so high. */
function isEndingOf(last: Mark, word: Word, found: Found | undefined): boolean {
  const senses = found?.senses ?? [];
  const isOnly =
    word.text === '만' &&
    ((last.figure?.value ?? 0) >= 100 || senses.some((sense) => sense.is === 'group'));
  const isNumber = senses.some((sense) => sense.is === 'number') && !isOnly;
  return !isHangul(last.text) && NOUN_ENDING.test(word.text) && !(last.figure && isNumber);
}

function sorted(senses: readonly Sense[]) {
  const whole = senses.filter((sense) => sense.is === 'thing' && !sense.inPart);
  return {
    things: senses
      .filter((sense) => sense.is === 'thing')
      .filter(
        ({ inPart, type }) =>
          !inPart || !whole.some((each) => each.is === 'thing' && each.type === type),
      ),
    cues: senses.filter((sense) => sense.is === 'cue'),
    groups: new Set(senses.flatMap((sense) => (sense.is === 'group' ? [sense.group] : []))),
  };
}

/** Marks are read in the reader's innermost loops, which V8 runs fastest if all have one shape. */
function markOf(line: string, word: Word, found: Found | undefined): Mark {
  const { senses = [], end = word.end, ending = '', exact = false } = found ?? {};
  const number = senses.find((sense) => sense.is === 'number');
  const { things, cues, groups } = sorted(senses);
  return {
    things,
    cues,
    groups,
    text: line.slice(word.start, end),
    folded: end === word.end ? word.folded : line.slice(word.start, end).toLowerCase(),
    start: word.start,
    end,
    isSign: word.kind === 'sign',
    glued: word.glued,
    ending,
    exact,
    misspelt: (!exact && isPlaceName(word.text) && senses.length > 0) || undefined,
    figure: number ? { value: number.value, sign: '', kind: 'plain' } : figureOf(word, end),
    forms: [],
    lead: '',
    relations: new Set(),
    chunk: 0,
    isConjoined: false,
    inBrackets: false,
    inQuotes: false,
  };
}

/** Orders count whole things, so `30,000` and `30.000` are both thousands. */
function figureOf({ kind, text, end }: Word, upTo: number): Figure | undefined {
  const read =
    kind === 'figure' && upTo === end && parseFigure(text, text.includes('.') ? ',' : '.');
  if (typeof read !== 'object') return undefined;
  return { value: read.value, sign: '', kind: read.percent ? 'percent' : 'plain' };
}

function formsOf(mark: Mark, before: Mark | undefined, after: Mark | undefined, grammar: Grammar) {
  const { folded: word, text: typed, ending } = mark;
  const kind = isVerb(mark) ? 'verb' : isUnknown(mark) ? 'unknown' : 'known';
  return (ending ? GRAMMARS.ko : grammar).formOf({
    word,
    typed,
    ending,
    kind,
    before: before?.folded ?? '',
    after: after?.folded ?? '',
  });
}
