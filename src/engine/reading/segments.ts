/** Cuts a line into orders and story, in the way that accounts for most of it. */
import type { Intent } from '../orders/order';
import type { Language } from '../text/language';
import type { View } from '../view';
import type { Chunk } from './chunks';
import type { ClauseContext } from './complete';
import { isStrong, isUnknown, type Mark } from './mark';
import { optionsFor, type Interpretation, type Side } from './options';
import { isCapitalised } from './words';

export interface Segment {
  readonly chunks: readonly Chunk[];
  readonly marks: readonly Mark[];
  /** The likeliest first. Of story, they are what fell short of being an order. */
  readonly options: readonly Interpretation[];
  readonly isOrder: boolean;
  /** Reads it again as if these orders had come first. */
  readonly after: (others: readonly Intent[]) => readonly Interpretation[];
}

export interface Cut {
  readonly segments: readonly Segment[];
  readonly score: number;
}

export interface SegmentContext extends Pick<ClauseContext, 'verbs' | 'heading'> {
  readonly view: View;
  readonly language: Language;
  readonly earlier: readonly Intent[];
}

/** How many chunks one order may run over, which keeps the work in step with the length. */
const WIDEST = 10;
/** What a reading must score before it is worth more than calling the words story. */
const COST_OF_AN_ORDER = 3;
const COST_OF_A_SEPARATOR = { comma: 0.2, colon: 0.1, and: 0.2, but: 1.5, tail: 0, stop: 2 };

export function cutInto(
  line: string,
  chunks: readonly Chunk[],
  side: Side,
  around: SegmentContext,
): Cut {
  const best: Cut[] = [{ segments: [], score: 0 }];
  chunks.forEach((_, from) => {
    const sofar = best[from] ?? { segments: [], score: 0 };
    const context = contextOf(chunks, from, sofar.segments, around);
    const earlier = [...around.earlier, ...sofar.segments.flatMap(intentsIn)];
    for (let to = from + 1; to <= Math.min(chunks.length, from + WIDEST); to++) {
      const own = chunks.slice(from, to);
      const isWholeLine = own.length === chunks.length;
      if (own.length > 1 && !isWholeLine && !hasTellingEnds(own)) continue;
      if (
        !isWholeLine &&
        own.some((chunk, at) => at > 0 && chunk.separator === 'stop' && !continues(own.slice(at)))
      )
        break;
      const marks = own.flatMap((chunk) => chunk.marks);
      const text = isWholeLine ? line : line.slice(marks[0]?.start, marks[marks.length - 1]?.end);
      const after = (others: readonly Intent[], toBeat?: number) =>
        optionsFor(
          side,
          text,
          {
            line,
            marks,
            view: around.view,
            language: around.language,
            earlier: [...others, ...earlier],
          },
          context,
          toBeat,
        );
      // Unless these words may be kept as story, they matter only as an order that betters the cut.
      const lead = (best[to]?.score ?? -1) - sofar.score;
      const mayBeStory = own.length === 1 && lead < 0;
      const toBeat = mayBeStory ? undefined : COST_OF_AN_ORDER + Math.max(lead, 0);
      const options = isWholeLine || own.some(isTelling) ? after([], toBeat) : [];
      const gain = gainOf(options, own);
      if (gain <= 0 && own.length > 1) continue;
      const score = sofar.score + Math.max(gain, 0);
      if (score <= (best[to]?.score ?? -1)) continue;
      const segment = { chunks: own, marks, options, isOrder: gain > 0, after };
      best[to] = { segments: [...sofar.segments, segment], score };
    }
  });
  return best[chunks.length] ?? { segments: [], score: 0 };
}

/** A sentence with no verb may go on with the order before it: “Create Morgana. Vitality 12.” */
const continues = (chunks: readonly Chunk[]) =>
  !chunks.some(({ marks }) => marks.some(({ cues }) => cues.some(isStrong)));

function gainOf(options: readonly Interpretation[], chunks: readonly Chunk[]): number {
  const [best] = options;
  const [first, ...joined] = chunks;
  if (!best?.isFinished) return 0;
  const isCut = chunks.some(
    (chunk, at) => at > 0 && chunk.separator === 'stop' && !continues(chunks.slice(at)),
  );
  if (isCut && best.verb !== 'exact') return 0;
  // What stands before a colon belongs with what follows it.
  if (joined.length > 0 && joined[joined.length - 1]?.closer === ':' && first?.closer !== ':')
    return 0;
  if (joined.length > 1 && joined[joined.length - 1]?.closer === ':') return 0;
  const cost = joined.reduce(
    (sum, { separator }) => sum + COST_OF_A_SEPARATOR[separator],
    COST_OF_AN_ORDER,
  );
  return best.score - cost;
}

function isTelling({ marks }: Chunk): boolean {
  return marks.some(
    (mark) =>
      mark.things.length + mark.cues.length > 0 ||
      mark.figure !== undefined ||
      [...mark.groups].some(
        (group) => !/^(neutral|doing|we|article|now)$/.test(group) && marks.length < 6,
      ) ||
      (isUnknown(mark) && marks.length < 4 && (mark.inQuotes || isCapitalised(mark.text))),
  );
}

const hasTellingEnds = (chunks: readonly Chunk[]) =>
  [chunks[0], chunks[chunks.length - 1]].every((chunk) => chunk && isTelling(chunk));

const intentsIn = ({ isOrder, options }: Segment) => (isOrder ? (options[0]?.intents ?? []) : []);

/** A verb serves the rest of its sentence. One that closes a Korean list serves those before it. */
function contextOf(
  chunks: readonly Chunk[],
  from: number,
  sofar: readonly Segment[],
  around: SegmentContext,
): ClauseContext {
  const sentence = chunks[from]?.sentence;
  const previous = [...sofar].reverse().find((each) => each.isOrder);
  const lends = previous?.chunks[previous.chunks.length - 1]?.sentence === sentence;
  const lent = previous && lends ? intentsIn(previous).map(({ order }) => order.verb.en) : [];
  const closer = chunks
    .slice(from + 1, from + WIDEST)
    .filter((chunk) => chunk.sentence === sentence)
    .map(({ marks }) => marks[marks.length - 1])
    .find((mark) => mark?.cues.length && /^[가-힣]/.test(mark.text));
  const closing = closer?.cues.filter(({ pair }) => !pair).map(({ verb }) => verb) ?? [];
  const before = chunks.slice(Math.max(0, from - WIDEST), from).reverse();
  const opener = before.find((chunk) => chunk.sentence === sentence && chunk.closer === ':');
  const isHeaded = opener && chunks[from]?.closer !== ':';
  return {
    verbs: [...around.verbs, ...lent, ...closing],
    heading: [...(isHeaded ? opener.marks : []), ...around.heading],
    mentioned: before.flatMap(({ marks }) => [...marks].reverse()),
    previous: previous && lends ? intentsIn(previous) : [],
  };
}
