/** The clauses of a post, as the reader takes them and as the GM has rewritten them. */
import type { Candidate, Lesson, PostReader, ReadLine } from '../../../engine/reading/index';
import type { Text } from '../../../engine/text/language';
import { tidy, tokenise, typedBetween } from '../../../engine/text/tokens';
import { asideTexts, type Post } from '../../../engine/thread/index';

/** A `ReadLine` with its states side by side, since what is known of the thread may change its state. */
export interface PastedClause {
  readonly typed: string;
  /** Which of the post's lines it stands in. */
  readonly at: number;
  readonly state: ReadLine['state'];
  /** Best first. A clause that is skipped for being old keeps them, in case it is not. */
  readonly readings: readonly Candidate[];
  /** The doubt, or the reason. */
  readonly remark?: Text | undefined;
  readonly price?: number | undefined;
  readonly deferred?: 'condition' | 'plan' | undefined;
  readonly draft?: Extract<ReadLine, { state: 'unreadable' }>['draft'];
  /** A quotation or the like, which the reader never saw. */
  readonly isAside?: boolean;
  /** Its readings are those of another post, which it supports. */
  readonly isSupport?: boolean;
}

export function clausesOf(reader: PostReader, from: string, { lines }: Post): PastedClause[] {
  const placed = lines.map((line, at) => ({ ...line, at }));
  const own = placed.filter(({ aside }) => !aside);
  const read = reader.read(from, own).map((line) => clauseOf(line, own[line.at]?.at ?? 0));
  const asides = placed.flatMap(({ text, aside, at }) =>
    aside && text ? { ...skipped(text, at, asideTexts[aside]), isAside: true } : [],
  );
  return [...read, ...asides].filter(({ typed }) => typed).sort((a, b) => a.at - b.at);
}

/** For a post that is not read at all. */
export function allSkipped({ lines }: Post, reason: Text): PastedClause[] {
  return lines.flatMap(({ text }, at) => (text ? skipped(text, at, reason) : []));
}

function skipped(typed: string, at: number, remark: Text): PastedClause {
  return { typed, at, state: 'skipped', readings: [], remark };
}

export const looksLikeAnOrder = ({ state }: PastedClause) => state !== 'skipped';

/** It waits for the GM's click. */
export function doubted(clause: PastedClause, remark: Text): PastedClause {
  return clause.state === 'sure' ? { ...clause, state: 'suggested', remark } : clause;
}

export function setAside(clause: PastedClause, remark: Text): PastedClause {
  return looksLikeAnOrder(clause) ? { ...clause, state: 'skipped', remark } : clause;
}

/** What the GM wrote in place of a clause. They mean it as an order, so it is never skipped. */
export function rewritten(
  reader: PostReader,
  from: string,
  clause: PastedClause,
  text: string,
): PastedClause[] {
  const read = reader.read(from, [{ text: tidy(text) }]).map((line) => clauseOf(line, clause.at));
  if (!read.some(looksLikeAnOrder)) return read.map((each) => ({ ...each, state: 'unreadable' }));
  const [only, another] = read;
  if (only?.state !== 'sure' || another || clause.state === 'sure') return read;
  const lessons = lessonsIn(clause.typed, tidy(text));
  return [{ ...only, readings: only.readings.map((reading) => ({ ...reading, lessons })) }];
}

const MOST_WORDS_IN_A_LESSON = 3;

/** A correction that changes or drops a few words in one place says what they mean. */
function lessonsIn(typed: string, corrected: string): Lesson[] {
  const [before, after] = [tokenise(typed), tokenise(corrected)];
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head]?.word === after[head]?.word) head++;
  const fromEnd = (tokens: typeof before) => tokens[tokens.length - 1 - tail]?.word;
  while (head + tail < most && fromEnd(before) === fromEnd(after)) tail++;
  const [word = '', means = ''] = [before, after].map((tokens) => {
    const end = tokens.length - tail;
    return end > head ? typedBetween(tokens, head, end) : '';
  });
  const isShort = Math.max(before.length, after.length) - head - tail <= MOST_WORDS_IN_A_LESSON;
  return word && head + tail > 0 && isShort && !/\d/.test(word + means) ? [{ word, means }] : [];
}

function clauseOf(line: ReadLine, at: number): PastedClause {
  const { typed, state } = line;
  switch (state) {
    case 'sure':
      return { typed, at, state, readings: [line.reading], price: line.price };
    case 'suggested': {
      const { readings, doubt: remark, price, deferred } = line;
      return { typed, at, state, readings, remark, price, deferred };
    }
    case 'unreadable':
      return { typed, at, state, readings: [], remark: line.reason, draft: line.draft };
    case 'skipped':
      return skipped(typed, at, line.reason);
  }
}
