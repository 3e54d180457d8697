/** Weighs each order of a line against what stands beside it in its sentence. */
import { sameOrder } from '../orders/order';
import type { Verdict } from '../orders/read-line';
import { sameValue } from '../tables/table';
import type { Chunk } from './chunks';
import type { Heading } from './heading';
import { cueOf } from './judge';
import { isHarmless, isUnknown, isVerb, type Mark } from './mark';
import { moodsOf } from './mood';
import type { Interpretation } from './options';
import type { Segment } from './segments';
import * as texts from './texts';
import { doubted, verdictOnStory, verdictsOn, type VerdictContext } from './verdict';

interface Part {
  readonly chunks: Chunk[];
  readonly verdicts: readonly Verdict[];
}

/** Story stays with the order in its sentence, and runs of story stay together. */
export function partsOf(
  segments: readonly Segment[],
  setting: VerdictContext,
  heading: Heading | undefined,
  endsInHeading: boolean,
): Part[] {
  const lastSentence = segments[segments.length - 1]?.chunks[0]?.sentence;
  const isInHeading = ({ chunks }: Segment) =>
    endsInHeading && chunks[0]?.sentence === lastSentence;
  const kinds = segments.map((segment) => {
    if (isInHeading(segment)) {
      const verdict = verdictOnStory(segment, setting);
      const isBare = !segment.chunks.some(({ closer }) => closer === ':');
      return isBare ? verdict : ({ state: 'skipped', reason: texts.heading } as const);
    }
    return segment.isOrder ? undefined : verdictOnStory(segment, setting);
  });
  const owners = segments.map(({ chunks: [chunk] }, at) => {
    if (kinds[at]?.state !== 'skipped') return at;
    const isHost = (other: Segment, index: number) =>
      kinds[index]?.state !== 'skipped' &&
      other.chunks.some(({ sentence }) => sentence === chunk?.sentence);
    const hosts = segments.flatMap((other, index) => (isHost(other, index) ? [index] : []));
    return hosts.filter((index) => index < at).pop() ?? hosts[0] ?? at;
  });

  const parts: Part[] = [];
  segments.forEach((segment, at) => {
    if (owners[at] !== at) return;
    const chunks = segments.flatMap((each, index) => (owners[index] === at ? each.chunks : []));
    const [story, last, [option]] = [kinds[at], parts[parts.length - 1], segment.options];
    if (story?.state === 'skipped' && last?.verdicts[0]?.state === 'skipped')
      last.chunks.push(...chunks);
    else if (story) parts.push({ chunks, verdicts: [story] });
    else if (option) {
      const moods = new Map([
        ...(heading?.moods ?? []),
        ...moodsOf(at, segments, option, setting.view),
      ]);
      const marks = chunks.flatMap((chunk) => chunk.marks);
      const unread = segments.find((other, index) => {
        if (other === segment || isInHeading(other) || !sharesSentence(other, segment))
          return false;
        // With no verb, only a sentence that is little else shows that things are an order.
        const isProse =
          other.chunks[0]?.separator !== 'tail' &&
          other.marks.filter((mark) => mark.misspelt ?? isUnknown(mark)).length > 1;
        if (isVerbless(option, segment) && isProse) return true;
        // In «Миссионеров — выслать», what stands before the dash is only the topic.
        if (index === at + 1 && endsInDash(segment) && other.isOrder && isDoubtful(other))
          return true;
        if (other.isOrder)
          return isFragment(other, option) || (index > at && multiplies(other, option));
        // “Pop 270, budget 24, 12 archers at H3” is a report.
        const isTally =
          index < at && option.verb === 'implied' && other.marks.some(({ figure }) => figure);
        return (
          isTally ||
          couldFill(other, option) ||
          (index > at && couldBeFreeText(other, option)) ||
          kinds[index]?.state === 'unreadable' ||
          hasLooseFigure(other) ||
          (index > at && mayCorrect(other, option)) ||
          (index === at - 1 && mayBeCondition(other))
        );
      });
      const verdicts = verdictsOn(segment, marks, moods, setting);
      const isOutcome = segments
        .slice(0, at)
        .some((other) => sharesSentence(other, segment) && describes(segment, other));
      const left =
        unread && texts.leftOver({ typed: unread.marks.map(({ text }) => text).join(' ') });
      const doubt = isOutcome ? texts.mayBeOutcome : left;
      parts.push({
        chunks,
        verdicts: doubt ? verdicts.map((each) => doubted(each, doubt)) : verdicts,
      });
    }
  });
  return parts;
}

const isVerbless = ({ verb, intents: [intent] }: Interpretation, { marks }: Segment) =>
  intent !== undefined && verb !== 'lent' && cueOf(intent.order, marks).verb === undefined;

const isDoubtful = ({ options: [best] }: Segment) => Boolean(best?.doubts.length);

const endsInDash = ({ chunks }: Segment) => /^[–—-]$/.test(chunks[chunks.length - 1]?.closer ?? '');

const sharesSentence = (one: Segment, other: Segment) =>
  one.chunks.some(({ sentence }) => other.chunks.some((chunk) => chunk.sentence === sentence));

/** Whether one order of a sentence may really be a part of another. */
function isFragment({ options: [best] }: Segment, of: Interpretation): boolean {
  const [intent] = best?.intents ?? [];
  if (!best || !intent) return false;
  const isAlike = sameOrder(intent.order, of.intents[0]?.order);
  const [one, other] = [intent.args, of.intents[0]?.args ?? {}];
  const isWithin = (part: typeof one, whole: typeof one) =>
    Object.entries(part).every(
      ([name, value]) => value === null || sameValue(value, whole[name] ?? null),
    );
  const isNested = isWithin(one, other) !== isWithin(other, one);
  const isTypo = [...best.used].some(({ misspelt }) => misspelt) && of.verb !== 'lent';
  // In “2 spearmen and 3 archers in Redbridge”, what one leaves unsaid may be said for both.
  const isShared =
    (best.verb === 'lent' || of.verb === 'lent') &&
    Object.keys(other).some((name) => other[name] === null && one[name] !== null);
  const hasVerb = best.verb === 'strong' || best.verb === 'exact';
  return (
    (isAlike && (isNested || isShared)) ||
    (best.doubts.length > 0 && !isTypo && (isAlike || !hasVerb))
  );
}

/** Story that names what an order has left unsaid may be a part of it: “…, under Octavia”. */
function couldFill({ marks }: Segment, { intents: [intent] }: Interpretation): boolean {
  const empty = Object.entries(intent?.order.slots ?? {}).filter(
    ([name]) => intent?.args[name] === null,
  );
  return marks.some(
    (mark) =>
      !isHarmless(mark) &&
      !mark.misspelt &&
      mark.things.some(
        ({ type, inPart }) => !inPart && empty.some(([, { family }]) => family === type),
      ),
  );
}

/** Any words after an order may be the free text that it lacks: “Sabotage Sarkesh: burn the docks”. */
function couldBeFreeText({ marks }: Segment, { intents: [intent] }: Interpretation): boolean {
  const lacks = Object.entries(intent?.order.slots ?? {}).some(
    ([name, { greedy }]) => greedy && intent?.args[name] === null,
  );
  return lacks && marks.some((mark) => !mark.figure && !mark.inBrackets && !isHarmless(mark));
}

const PARTICIPLE = /..(ing|ant|[аяу]я|[аияы]в)$/;

/** “Recruit archers, raising stability” or “…, which raises it” tells what comes of the first order. */
function describes({ chunks, marks }: Segment, main: Segment): boolean {
  const verbOf = (all: readonly Mark[]) => all.find(isVerb)?.folded.split(' ')[0] ?? '';
  return (
    main.isOrder &&
    chunks[0]?.separator !== 'and' &&
    (marks[0]?.groups.has('relative') === true ||
      (PARTICIPLE.test(verbOf(marks)) && !PARTICIPLE.test(verbOf(main.marks))))
  );
}

/** The 4 of “3 archers, sorry, 4”. After an order with no amount, such a figure is its price. */
const mayCorrect = ({ chunks, marks }: Segment, { used }: Interpretation) =>
  chunks[0]?.separator === 'comma' &&
  [marks, [...used]].every((all) =>
    all.some(({ figure, inBrackets }) => figure?.kind === 'plain' && !inBrackets),
  );

/** Names a thing of the order again, only to multiply it: “…, with goods counting double”. */
function multiplies({ marks }: Segment, { used }: Interpretation): boolean {
  const named = [...used].flatMap(({ things }) => things.map(({ name }) => name));
  const said = marks.filter(({ inBrackets }) => !inBrackets);
  return (
    said.some(({ figure }) => figure?.kind === 'times') &&
    said.some(({ things }) => things.some(({ name }) => named.includes(name)))
  );
}

/** A dash can stand for “if … then”: «Нападут — отступаю», “They attack - I retreat”. */
function mayBeCondition(story: Segment): boolean {
  const isNews = (mark: Mark) => mark.misspelt ?? isUnknown({ ...mark, forms: [] });
  return endsInDash(story) && story.marks.some(isNews);
}

/** A figure that is neither a price nor part of a sum may be part of the order beside it. */
function hasLooseFigure({ marks }: Segment): boolean {
  const isLoose = ({ figure, inBrackets, text }: Mark) =>
    !inBrackets && /\d/.test(text) && /plain|kept/.test(figure?.kind ?? '');
  if (marks.some(({ figure, inBrackets }) => figure?.kind === 'times' && !inBrackets)) return true;
  return (
    marks.some(isLoose) &&
    marks.some((mark) => !mark.figure && !isHarmless(mark)) &&
    !marks.some(({ text, groups }) => text === '=' || groups.has('turn'))
  );
}
