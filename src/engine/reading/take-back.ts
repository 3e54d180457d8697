/** “Scratch the farm” and “in Stonehaven instead” cast doubt on what a post has already said. */
import type { ReadLine } from '../orders/read-line';
import { isHarmless, type Mark } from './mark';
import * as texts from './texts';
import { doubted } from './verdict';

/** No further back than this, which keeps the work in step with a post's length. */
const REACH = 200;

/** Doubts the orders that these words name, or else all of them or the last, as the word goes. */
export function takeBack(read: ReadLine[], marks: readonly Mark[]): void {
  const [word] = ['retract', 'instead', 'negation'].flatMap((group) =>
    marks.filter(({ groups, inBrackets }) => groups.has(group) && !inBrackets),
  );
  if (!word) return;
  const recent = read.splice(-REACH);
  const named = marks
    .filter((mark) => !isHarmless(mark))
    .flatMap(({ things }) => things.filter(({ inPart }) => !inPart));
  const valuesOf = (line: ReadLine) =>
    line.state === 'sure' ? Object.values(line.reading.intent?.args ?? {}).flat() : [];
  const shares = (line: ReadLine) =>
    named.filter(({ value }) => value !== null && valuesOf(line).includes(value)).length;
  const latest = recent.filter(({ state }) => state === 'sure' || state === 'suggested').pop();
  const isNamed = recent.some(shares);
  const isMeant = (line: ReadLine) => {
    // A bare “not” must be about this order and nothing else: “no farm after all”.
    if (!word.groups.has('retract') && !word.groups.has('instead'))
      return shares(line) > 0 && shares(line) === named.length;
    if (isNamed) return shares(line) > 0;
    return word.groups.has('retract') || line.at === latest?.at;
  };
  const doubt = texts.takenBack({ typed: word.text });
  read.push(
    ...recent.map((line) =>
      isMeant(line) ? { ...doubted(line, doubt), typed: line.typed, at: line.at } : line,
    ),
  );
}
