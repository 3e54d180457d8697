/** The ways to read one line as several orders. */
import { cached } from '../../collections';
import { say } from '../../text/language';
import { tokenise, typedBetween } from '../../text/tokens';
import { isFiller } from '../match';
import { lineOf, Rejection, type Intent } from '../order';
import { verbsIn } from '../parse';
import type { Reading } from '../reading';
import type { Author } from './author';

/** Not the comma of `30,000`, nor the stop of `1.5k`. */
const SEPARATOR =
  /(?:\s?(?:[;；]|(?<![.!。])[.!。]+(?=\s)|(?<!\d),|,(?!\d)|(?<=\s)(?:and|then|и|затем|потом|그리고|및|et|puis|&)(?=[\s,])|(?<=[가-힣])하고(?=[\s,]))\s?)+/giu;
const MOST_CLAUSES = 40;
/** How many clauses one of several orders may run over, which keeps the work linear. */
const WIDEST = 8;

interface Clause {
  readonly start: number;
  readonly end: number;
}

interface Part {
  /** Reads as this order on a row of its own. */
  readonly text: string;
  readonly reading: Reading;
  /** The verb that it can lend to the next part. */
  readonly verb: string | undefined;
}

export function clausesOf(line: string): Clause[] {
  const clauses: Clause[] = [];
  let start = 0;
  for (let cut = SEPARATOR.exec(line); cut; cut = SEPARATOR.exec(line)) {
    clauses.push({ start, end: cut.index });
    start = SEPARATOR.lastIndex;
  }
  return [...clauses, { start, end: line.length }].filter((each) => each.end > each.start);
}

/** None, one, or two if there are several. A verb is lent only if nothing else will do. */
export function splitsOf(line: string, author: Author): string[][] {
  // Free text would run on over a semicolon, and swallow the order after it.
  const listed = line
    .split(';')
    .map((part) => part.trim())
    .filter(Boolean);
  if (listed.length > 1 && listed.length <= MOST_CLAUSES && listed.every(author.isOrder)) {
    const inner = listed.map((part) => splitsOf(part, author));
    if (inner.every(({ length }) => length === 1)) return [inner.flat(2)];
  }

  const clauses = clausesOf(line);
  const whole = author.isOrder(line)
    ? [[{ text: line, reading: author.read(line), verb: undefined }]]
    : [];
  const search = (lending?: Lending) =>
    clauses.length > 1 && clauses.length <= MOST_CLAUSES
      ? partitions(line, clauses, author, lending)
      : [];
  const plain = distinct([...whole, ...search()]);
  const found = plain.length ? plain : distinct([...search('forward'), ...search('backward')]);
  return found.map((parts) => parts.map(({ text }) => text));
}

/** A verb that opens an order serves those after it; one that closes it, those before. */
type Lending = 'forward' | 'backward';

function partitions(
  line: string,
  inLine: readonly Clause[],
  author: Author,
  lending?: Lending,
): Part[][] {
  const backward = lending === 'backward';
  const clauses = backward ? [...inLine].reverse() : inLine;
  const inSequence = <T>(first: T, second: T): [T, T] =>
    backward ? [second, first] : [first, second];
  const pair = (one: number, other: number) =>
    inSequence(clauses[one], clauses[other]).map((clause) => clause ?? { start: 0, end: 0 }) as [
      Clause,
      Clause,
    ];

  const partAt = (from: number, to: number, previous?: Part): Part | undefined => {
    const [first, last] = pair(from, to);
    const text = line.slice(first.start, last.end);
    const [before, after] = pair(from - 1, from);
    const gap = previous ? line.slice(before.end, after.start) : '.';
    const newSentence = /[.!。]/.test(gap);

    if (author.isOrder(text)) {
      const reading = author.read(text);
      // In `every turn A and B`, there is no telling how far `every turn` reaches.
      const unclear =
        previous && !newSentence && !gap.includes(';') && framesDiffer(previous.reading, reading);
      return unclear ? undefined : { text, reading, verb: lending && verbToLend(reading, lending) };
    }
    if (previous?.verb === undefined || newSentence || verbsIn(text, author.orders).length)
      return undefined;
    const completed = inSequence(previous.verb, text).join(' ');
    const reading = author.read(completed);
    const parallel = author.isOrder(completed) && shapeOf(reading) === shapeOf(previous.reading);
    return parallel ? { text: completed, reading, verb: previous.verb } : undefined;
  };

  const known = new Map<string, Part[][]>();
  const rest = (from: number, previous?: Part): Part[][] =>
    from === clauses.length
      ? [[]]
      : cached(known, `${from} ${previous?.text ?? ''}`, () =>
          distinct(
            clauses.slice(from, from + WIDEST).flatMap((_, width) => {
              const part = partAt(from, from + width, previous);
              return part ? rest(from + width + 1, part).map((parts) => [part, ...parts]) : [];
            }),
          ),
        );
  return rest(0).map((parts) => (backward ? [...parts].reverse() : parts));
}

function intentOf({ meaning }: Reading): Intent | undefined {
  return meaning instanceof Rejection ? undefined : meaning;
}

function framesDiffer(one: Reading, other: Reading): boolean {
  const framesOf = ({ frames }: Reading) => [...frames].sort().join();
  return one.body !== '' && other.body !== '' && framesOf(one) !== framesOf(other);
}

/** An order with free text would take any words at all, so it lends nothing. */
function verbToLend(reading: Reading, lending: Lending): string | undefined {
  const order = intentOf(reading)?.order;
  if (!order || reading.frames.size || Object.values(order.slots).some(({ greedy }) => greedy))
    return undefined;
  const tokens = tokenise(reading.body);
  const leads = (start: number) => tokens.slice(0, start).every(({ word }) => isFiller(word));
  const found = verbsIn(reading.body, [order]).find(({ verb }) =>
    lending === 'forward' ? leads(verb.start) : verb.end === tokens.length,
  );
  return found && typedBetween(tokens, found.verb.start, found.verb.end);
}

/** Which order it is, and which of its slots are filled. */
function shapeOf(reading: Reading): string {
  const { order, args = {} } = intentOf(reading) ?? {};
  return JSON.stringify([
    order?.verb.en,
    [...reading.frames],
    Object.keys(args).filter((name) => args[name] !== null),
  ]);
}

/** The first two that differ in meaning, which is enough to know that there are several. */
function distinct(splits: readonly Part[][]): Part[][] {
  const meaningOf = ({ reading }: Part) => {
    const intent = intentOf(reading);
    return [reading.sides, [...reading.frames], intent ? say(lineOf(intent), 'en') : reading.body];
  };
  const byMeaning = new Map<string, Part[]>();
  for (const parts of splits) cached(byMeaning, JSON.stringify(parts.map(meaningOf)), () => parts);
  return [...byMeaning.values()].slice(0, 2);
}
