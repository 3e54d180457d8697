/** Reads the thread's results from a pasted page. Whatever is in doubt is left out, and said. */
import { addUp, groupBy } from '../../../engine/collections';
import type { DiceSyntax } from '../../../engine/common/house-rules';
import type { WantedRoll } from '../../../engine/dice/wanted';
import type { Rulebook } from '../../../engine/rulebook';
import { LANGUAGES, type Language, type Text } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { LONGEST_HTML, LONGEST_PAGE, postsIn } from '../../../engine/thread';
import type { Cast } from './casts';
import { resultOf } from './check';
import { saidIn, type Claim } from './claims';
import { LabelFinder, labelsIn, type Labelled } from './labels';
import { ruleInWords } from './lines';
import { sectionsOf, type ThreadSection } from './sections';
import { asksByRange, specOf } from './syntax';
import * as texts from './texts';

export interface DiceResult {
  readonly roll: WantedRoll;
  /** In the campaign's language. */
  readonly label: string;
  readonly result: number;
}

export interface DiceResults {
  readonly results: readonly DiceResult[];
  /** What may have been meant as a result, and is not one. */
  readonly unread: readonly Text[];
  /** What any page of a thread is likely to hold, such as quotations and earlier turns. */
  readonly passedOver: readonly Text[];
}

export interface DiceContext {
  readonly html?: string | undefined;
  readonly turn?: number;
  readonly language?: Language;
  readonly rulebooks?: readonly Rulebook[];
  readonly syntax?: DiceSyntax;
  /** The rolls of this action that have their results already. */
  readonly kept?: readonly Labelled[];
}

const LONGEST_QUOTE = 80;
const MOST_QUOTES = 10;

export function readResults(
  wanted: readonly WantedRoll[],
  text: string,
  setting: DiceContext = {},
): DiceResults {
  const { html, turn, language = 'en', rulebooks = [], syntax = 'dots', kept = [] } = setting;
  if (text.length > LONGEST_PAGE || (html?.length ?? 0) > LONGEST_HTML) {
    const most = text.length > LONGEST_PAGE ? LONGEST_PAGE : LONGEST_HTML;
    return { results: [], unread: [texts.pasteTooLong({ most })], passedOver: [] };
  }
  const names = wanted.flatMap(({ subject }) => subject);
  const finder = new LabelFinder([...kept, ...wanted], rulebooks);
  const waiting = new Map<Labelled, WantedRoll>(wanted.map((roll) => [roll, roll]));
  const unechoed = lessRules(wanted, rulebooks);
  const all = sectionsOf(postsIn({ text, html }, { authors: [], names }), turn).map((section) => ({
    ...section,
    ...saidIn(unechoed(section.lines.join('\n')), finder, waiting),
  }));

  const judge = new Judge(labelsIn(language, wanted, rulebooks), asksByRange(syntax));
  const counted = all.filter(({ without }) => !without);
  const latest = counted.filter(({ isEarlier }) => !isEarlier);
  const claims = counted.flatMap((each) => each.claims);
  const loose = latest.flatMap((each) => each.loose);
  const strays = latest
    .flatMap((each) => each.strays)
    .slice(0, MOST_QUOTES)
    .map((line) => texts.notUnderstood({ text: line.trim().slice(0, LONGEST_QUOTE) }));
  const shortened = latest.flatMap((each) => each.shortened);
  const named = new Set(shortened.flatMap(({ casts }) => casts));
  const n = loose.filter((cast) => !named.has(cast)).length;
  const byLabel = judge.settled(
    [...claims, ...shortened.flatMap(({ roll, ...rest }) => (roll ? { roll, ...rest } : []))],
    n ? [...strays, texts.unlabelled({ n })] : strays,
  );
  const bySequence =
    claims.length + strays.length > 0
      ? undefined
      : judge.inSequence(wanted, loose.length ? loose : latest.flatMap(bareNumbers));
  // The sequence also places the rolls that no part of a label does, unless such a part gainsays it.
  const fitsSequence = shortened.every(({ roll }) => {
    const result = resultIn(byLabel, roll);
    return result !== undefined && result === resultIn(bySequence, roll);
  });
  const { results, unread } = bySequence && fitsSequence ? bySequence : byLabel;

  const answered = new Set(results.map(({ roll }) => roll));
  const missed = (why: ThreadSection['without']) =>
    all.some(
      ({ without, ...said }) =>
        without === why &&
        (said.claims.some(({ roll }) => !answered.has(roll)) ||
          (said.loose.length > 0 && answered.size === 0)),
    );
  const talkedOf = new Set(
    counted.flatMap((each) => each.talkedOf).filter((roll) => !answered.has(roll)),
  );
  return {
    results,
    unread: results.length + unread.length ? unread : [texts.noResults],
    passedOver: [
      ...(missed('aside') ? [texts.notOwn] : []),
      ...(missed('otherTurn') ? [texts.ofOtherTurns({ turn: String(turn) })] : []),
      ...[...talkedOf].map((roll) => texts.onlyTalk({ label: judge.labelOf(roll) })),
    ],
  };
}

/** In a paste that has lost its line breaks, the next rule's sentence follows a bare result. */
function lessRules(wanted: readonly WantedRoll[], rulebooks: readonly Rulebook[]) {
  const sentences = [...new Set(wanted.map(({ rule }) => rule))]
    .flatMap((rule) => ruleInWords(rulebooks, rule) ?? [])
    .flatMap((words) => LANGUAGES.map((language) => fold(words[language])));
  return (text: string) => sentences.reduce((rest, each) => rest.split(each).join('\n'), text);
}

/** Posts are full of numbers, so bare ones count only in a post that holds nothing else. */
function bareNumbers({ lines }: ThreadSection): Cast[] {
  const parts = lines
    .join(' ')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const allNumbers = parts.every((part) => /^[-+]?\d{1,10}$/.test(part));
  return allNumbers ? parts.map((part) => ({ numbers: [Number(part)] })) : [];
}

type Verdict = Pick<DiceResults, 'results' | 'unread'>;

function resultIn(verdict: Verdict | undefined, roll: WantedRoll | undefined): number | undefined {
  return verdict?.results.find((each) => each.roll === roll)?.result;
}

class Judge {
  constructor(
    readonly labelOf: (roll: Labelled) => string,
    private readonly byRange: boolean,
  ) {}

  /** All or nothing: one result that does not fit puts the whole sequence in doubt. */
  inSequence(wanted: readonly WantedRoll[], casts: readonly Cast[]): Verdict {
    if (casts.length === 0) return { results: [], unread: [] };
    const dice = addUp(wanted, (roll) => specOf(roll).count);
    const dieByDie = casts.length === dice || casts.some((cast) => cast.dice?.includes('dice'));
    const needed = dieByDie ? dice : wanted.length;
    if (casts.length !== needed) {
      return { results: [], unread: [texts.wrongCount({ found: casts.length, needed })] };
    }
    const left = [...casts];
    const read = this.settled(
      wanted.map((roll) => {
        const own = left.splice(0, dieByDie ? specOf(roll).count : 1);
        const isBare = own.every((cast) => cast.dice === undefined);
        return { roll, casts: isBare ? [{ numbers: own.flatMap(({ numbers }) => numbers) }] : own };
      }),
    );
    return read.unread.length ? { ...read, results: [] } : read;
  }

  /** A result that is repeated is harmless. Two that differ are for the GM to judge. */
  settled(claims: readonly Claim[], notes: readonly Text[] = []): Verdict {
    const results: DiceResult[] = [];
    const unread: Text[] = [];
    for (const [roll, said] of groupBy(claims, (claim) => claim.roll)) {
      const label = this.labelOf(roll);
      const asked = { label, dice: roll.dice, byRange: this.byRange };
      const readings = said.map(({ casts, stated }) => resultOf(asked, casts, stated));
      const totals = [...new Set(readings.filter((each) => typeof each === 'number'))];
      const [result, rival] = totals;
      unread.push(...readings.filter((each) => typeof each !== 'number').slice(0, MOST_QUOTES));
      if (rival !== undefined)
        unread.push(texts.rolledTwice({ label, results: totals.join(', ') }));
      else if (result !== undefined) results.push({ roll, label, result });
    }
    return { results, unread: [...unread, ...notes] };
  }
}
