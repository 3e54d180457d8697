/** All that some words of one side may be: what the documented syntax makes of them, and the rest. */
import { addUp } from '../collections';
import { Ambiguity, Rejection, sameOrder, type Intent, type Order } from '../orders/order';
import { verbsIn } from '../orders/parse';
import { unframe, type Frame, type OrderReader } from '../orders/reading';
import { sameValue } from '../tables/table';
import { LANGUAGES, type Text } from '../text/language';
import { fold, tokenise } from '../text/tokens';
import { intentsOf, readClause } from './clause';
import { isFinished, type ClauseContext } from './complete';
import type { Judged } from './judge';
import type { Clause, Idiom } from './idiom';
import { isHarmless, isStrong, thingOf, type Mark } from './mark';
import { ledSlots } from './place';
import * as texts from './texts';
import { isHangul } from './words';

export interface Interpretation {
  /** None for `pass`, and for a `cancel` that names no whole order. */
  readonly intents: readonly Intent[];
  readonly frames: readonly Frame[];
  /** What a `cancel` names, if that is only a verb. */
  readonly verbAlone?: string;
  readonly score: number;
  readonly doubts: readonly Text[];
  readonly used: ReadonlySet<Mark>;
  readonly unknown: readonly Mark[];
  /** `exact` is the documented syntax. */
  readonly verb: Judged['verb'] | 'exact';
  readonly isFinished: boolean;
}

export interface Side {
  readonly name: string;
  readonly idioms: readonly Idiom[];
  readonly syntax: OrderReader;
}

/** Unless some option scores more than `toBeat`, any may be missing. */
export function optionsFor(
  side: Side,
  text: string,
  clause: Clause,
  context: ClauseContext,
  toBeat?: number,
): Interpretation[] {
  const strict = exactly(side, text, clause);
  // Whether the syntax fits by chance is told from the free readings, however poor.
  const drafts = readClause(side.idioms, clause, context, strict.length ? undefined : toBeat);
  const isStanding = clause.marks.some(({ groups }) => groups.has('every'));
  const loose = drafts.map((draft): Interpretation => {
    const isUnclear = isStanding && draft.items.length > 1;
    return {
      score: draft.score,
      used: draft.used,
      unknown: draft.unknown,
      verb: draft.verb,
      intents: intentsOf(draft),
      frames: isStanding ? ['standing'] : [],
      doubts: isUnclear ? [...draft.doubts, texts.standingUnclear] : draft.doubts,
      isFinished: isFinished(draft),
    };
  });
  // “The spy stays at home, on counter-intelligence” says one thing twice.
  const isRepeat = ({ intents: [intent] }: Interpretation) =>
    context.previous.some((each) => isSameOrder(intent, each));
  const isEcho = (option: Interpretation) =>
    isRepeat(option) &&
    !clause.marks.some(
      ({ figure, groups }) => /plain|times/.test(figure?.kind ?? '') || groups.has('more'),
    );
  // A piece of a line may fit the syntax by chance, where the same words read freely make no such order.
  const isChance = ({ intents: [intent], frames }: Interpretation) =>
    intent !== undefined &&
    text !== clause.line &&
    frames.length === 0 &&
    !Object.values(intent.order.slots).some(({ greedy, isNew }) => greedy ?? isNew) &&
    !loose.some(
      ({ intents, doubts }, rank) =>
        (rank === 0 || doubts.length === 0) &&
        intents.length === 1 &&
        isSameOrder(intents[0], intent),
    );
  const exact = strict.map((option) =>
    isChance(option) && option.doubts.length === 0
      ? { ...option, doubts: [texts.severalMeanings], score: 3.2 }
      : option,
  );
  // So may “open Trade and take its first idea”. Only “another” or an amount makes it a second order.
  const isAnother = ({ intents: [intent] }: Interpretation) =>
    Object.values(intent?.args ?? {}).some((value) => typeof value === 'number') ||
    clause.marks.some(({ groups }) => groups.has('more') && !groups.has('doing'));
  const all = [...exact, ...passing(clause), ...loose]
    .filter((each) => !isEcho(each) && !isCutShort(each, side, clause, context))
    .map((each) =>
      isRepeat(each) && !isAnother(each)
        ? { ...each, doubts: [...each.doubts, texts.mayBeOutcome] }
        : each,
    );
  const rank = ({ verb, doubts }: Interpretation) =>
    Number(verb === 'exact' && doubts.length === 0);
  return all
    .map((option) => carrying(option, side, clause, context))
    .sort((a, b) => rank(b) - rank(a) || b.score - a.score);
}

/** Under the heading “Stonehaven”, “build a farm” is not the order that leaves the region open. */
function isCutShort(
  { intents: [intent] }: Interpretation,
  { idioms }: Side,
  { marks }: Clause,
  { heading, mentioned }: ClauseContext,
): boolean {
  const family = idioms.find(({ order, omits }) => omits && sameOrder(order, intent?.order))?.omits;
  if (family === undefined) return false;
  return [...marks, ...heading, ...mentioned].some((mark) => thingOf(mark, family));
}

const isSameOrder = (one: Intent | undefined, other: Intent) =>
  one !== undefined && sameOrder(one.order, other.order) && sameValue(one.args, other.args);

/** With the slots that the order before it filled, or its heading, and that it leaves unsaid. */
function carrying(
  option: Interpretation,
  { idioms }: Side,
  clause: Clause,
  { previous, heading }: ClauseContext,
): Interpretation {
  const carried = clause.view.rulebook?.rules.reading?.carried ?? [];
  if (carried.length === 0 || previous.length + heading.length === 0) return option;
  const intents = option.intents.map(({ order, args }) => {
    const above = ledSlots(idioms.find((each) => sameOrder(each.order, order)) ?? { order }, {
      ...clause,
      marks: heading,
    });
    const said = carried
      .filter((name) => args[name] === null)
      .map(
        (name) =>
          [
            name,
            previous[previous.length - 1]?.args[name] ??
              above.find(({ slot }) => slot === name)?.mark.figure?.value ??
              null,
          ] as const,
      );
    return { order, args: { ...args, ...Object.fromEntries(said) } };
  });
  return { ...option, intents };
}

/** A line that the documented syntax reads keeps that meaning, so it outscores every other. */
function exactly({ name, idioms, syntax }: Side, text: string, clause: Clause): Interpretation[] {
  const { marks } = clause;
  const { frames, body } = unframe(text);
  const option = {
    frames: [...frames],
    doubts: [],
    used: new Set(marks),
    unknown: [],
    verb: 'exact',
    isFinished: true,
  } as const;
  if (!body) {
    // Alone, `cancel` ends every standing order, which a word in passing must not do.
    const isWhole = frames.has('pass') || (frames.has('cancel') && text === clause.line);
    return isWhole ? [{ ...option, intents: [], score: 7 }] : [];
  }
  const intent = syntax.match(name, body);
  // «30 к гоблинам» is 30 or 30,000, whatever else speaks for either.
  if (intent instanceof Ambiguity && !marks.some(({ chunk }) => chunk !== marks[0]?.chunk)) {
    const isTrusted = ({ order, args }: Intent) =>
      !idioms.find((each) => sameOrder(each.order, order))?.mistrusts?.(args, clause);
    const meanings = intent.meanings.filter(isTrusted);
    const doubts = [texts.severalMeanings];
    if (meanings.length > 1)
      return meanings.map((each) => ({ ...option, intents: [each], doubts, score: 20 }));
  }
  if (!intent || intent instanceof Rejection) {
    const isVerb = frames.has('cancel') && isWholeVerb(body, syntax.ordersOf(name));
    return isVerb ? [{ ...option, intents: [], verbAlone: body, score: 9 }] : [];
  }
  const { order, args } = intent;
  // «Предлагаю мир» offers peace. It does not put peace to the vote.
  const cues = marks.filter((mark) => mark.cues.some(({ verb }) => verb === order.verb.en));
  const frameWord = marks[isHangul(text) ? marks.length - 1 : 0];
  const isFrameItsVerb = () =>
    frameWord &&
    cues.includes(frameWord) &&
    !/^\S+:/.test(text) &&
    !LANGUAGES.some((language) => fold(body).includes(fold(order.verb[language])));
  if (frames.has('proposed') && isFrameItsVerb()) return [];

  const read = { ...option, intents: [intent] };
  const isOpenEnded = Object.entries(order.slots).some(
    ([slot, { greedy }]) => greedy && args[slot] !== null,
  );
  // Free text takes any words at all, so only a verb at one end shows that the line is this order.
  const words = marks.filter((mark) => cues.includes(mark) || !isHarmless(mark));
  const isAnchored =
    frames.size > 0 ||
    [words[0], words[words.length - 1]].some((mark) => mark && cues.includes(mark));
  const idiom = idioms.find((each) => sameOrder(each.order, order));
  const isMistrusted = idiom?.mistrusts?.(args, clause) ?? false;
  if (isMistrusted && idiom?.fits?.(args, clause.view) === false) return [];
  if ((isOpenEnded && !isAnchored) || isMistrusted) {
    return [{ ...read, used: new Set(), score: 3.2, doubts: [texts.ownWords] }];
  }
  const weight = addUp(marks, ({ things, figure }) => (things.length ? 2 : figure ? 1.5 : 0));
  const chunks = new Set(marks.map(({ chunk }) => chunk)).size;
  // Free text would take the next order too, if it gained by it.
  if (isOpenEnded) return [{ ...read, score: 8 + Math.min(weight, 5) + chunks }];
  return [
    {
      ...read,
      score:
        (marks.some(({ cues }) => cues.some(isStrong)) ? 5 : 2.5) +
        weight +
        (text === clause.line ? 10 : 0),
    },
  ];
}

function isWholeVerb(text: string, orders: readonly Order[]): boolean {
  const { length } = tokenise(text);
  return verbsIn(text, orders).some(({ verb }) => verb.end - verb.start === length);
}

/** “I pass this turn”. */
function passing({ marks }: Clause): Interpretation[] {
  const said = marks.filter(({ groups }) => groups.has('pass'));
  if (said.length === 0 || !marks.every((mark) => said.includes(mark) || isHarmless(mark)))
    return [];
  const option = {
    intents: [],
    frames: ['pass'],
    doubts: [],
    unknown: [],
    isFinished: true,
  } as const;
  return [{ ...option, used: new Set(said), verb: 'strong', score: 5 }];
}
