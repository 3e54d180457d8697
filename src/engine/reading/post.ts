/** One post of one author, line by line. */
import type { Intent } from '../orders/order';
import type { PlainLine, ReadLine } from '../orders/read-line';
import { LIST_MARK } from '../orders/reading';
import { tidy } from '../text/tokens';
import { chunksOf, type Chunk } from './chunks';
import { headingAt, headingOf, type Heading } from './heading';
import type { LookUp } from './look-up';
import type { Side } from './options';
import { partsOf } from './parts';
import { excerptsOf } from './excerpts';
import { cutInto, type Segment } from './segments';
import { takeBack } from './take-back';
import * as texts from './texts';
import { doubted, type VerdictContext } from './verdict';

/** One of an author's sides, ready to read for. */
export interface SideReader extends Side, VerdictContext {
  readonly lookUp: LookUp;
}

/** Amounts count from no more of a post's orders than this, which keeps the work in step with its length. */
const MOST_EARLIER = 200;

export function readLines(
  lines: readonly PlainLine[],
  sideReaders: readonly SideReader[],
  given: readonly Intent[],
): ReadLine[] {
  const read: ReadLine[] = [];
  let heading: Heading | undefined;
  const earlier = [...given];
  const excerpts = lines.flatMap(({ text, depth = 0 }, at) =>
    excerptsOf(tidy(text).replace(LIST_MARK, '')).map((excerpt) => ({ ...excerpt, depth, at })),
  );
  excerpts.forEach(({ text, isCut, depth, at }) => {
    heading = headingAt(heading, text, depth);
    const [best, rival] = sideReaders
      .map((sideReader) => {
        const chunks = chunksOf(sideReader.lookUp.marksIn(text));
        const around = {
          view: sideReader.view,
          language: sideReader.language,
          earlier,
          verbs: heading?.verbs ?? [],
          heading: heading?.marks ?? [],
        };
        return { sideReader, ...cutInto(text, chunks, sideReader, around) };
      })
      .sort((a, b) => b.score - a.score);
    if (!best || !text) return;
    const { sideReader, segments } = best;
    const opened = openedBy(segments, depth, sideReader);
    const isShared =
      rival?.score === best.score &&
      segments.some(({ isOrder, options }) => isOrder && options[0]?.intents.length);

    for (const part of partsOf(segments, sideReader, heading, opened !== undefined)) {
      const typed = textOf(text, part.chunks);
      takeBack(
        read,
        part.chunks.flatMap(({ marks }) => marks),
      );
      for (const verdict of part.verdicts) {
        const doubt = isCut ? texts.tooLong : isShared && texts.whichSide;
        read.push({ ...(doubt ? doubted(verdict, doubt) : verdict), typed, at });
        const reading =
          verdict.state === 'sure'
            ? verdict.reading
            : verdict.state === 'suggested' && !verdict.deferred
              ? verdict.readings[0]
              : undefined;
        if (reading?.intent && earlier.length < MOST_EARLIER) earlier.push(reading.intent);
      }
    }
    heading = opened ? nested(opened, heading) : heading;
  });
  return read;
}

/** What a line opens, if it ends in a heading. `Cancel:` and `Next turn, research:` are no orders. */
function openedBy(
  segments: readonly Segment[],
  depth: number,
  { view }: SideReader,
): Heading | undefined {
  const last = segments[segments.length - 1];
  const closing = last?.chunks[last.chunks.length - 1];
  if (!last || !closing) return undefined;
  const own = segments.filter(({ chunks }) => chunks[0]?.sentence === closing.sentence);
  const isGuessed = ({ isOrder, options: [best] }: Segment) =>
    !isOrder || !best?.intents.length || best.doubts.length > 0;
  const isHeading =
    closing.closer === ':' ? own.every(isGuessed) : segments.every(({ isOrder }) => !isOrder);
  return isHeading
    ? headingOf(
        own.flatMap(({ chunks }) => chunks),
        depth,
        view,
      )
    : undefined;
}

/** “Recruit:” under “Next turn:” is still about the next turn. */
function nested(heading: Heading, above: Heading | undefined): Heading {
  const isFresh =
    heading.moods.size > 0 ||
    heading.marks.some(
      ({ groups }) => groups.has('now') || groups.has('turn') || groups.has('orders'),
    );
  return above && !isFresh ? { ...heading, moods: above.moods } : heading;
}

function textOf(line: string, chunks: readonly Chunk[]): string {
  const last = chunks[chunks.length - 1];
  const end = last?.marks[last.marks.length - 1]?.end ?? 0;
  const closer = /^ ?[.!?…。？:]+/.exec(line.slice(end))?.[0] ?? '';
  return line.slice(chunks[0]?.marks[0]?.start, end + closer.length);
}
