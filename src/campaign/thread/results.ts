/** Reads the thread's results as forums print them. Whatever is in doubt is left out, and said. */
import { addUp, groupBy } from '../../engine/collections';
import { highestTotal, isPercentile, lowestResult, parseDice } from '../../engine/dice/notation';
import type { DiceSpec } from '../../engine/dice/notation';
import type { WantedRoll } from '../../engine/dice/wanted';
import type { Text } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import { spansOf, specOf, type Span } from './lines';
import * as texts from './texts';

export interface Result {
  readonly roll: WantedRoll;
  readonly result: number;
}

export interface Results {
  readonly results: readonly Result[];
  readonly unread: readonly Text[];
}

/** One number, with the dice that the forum printed before it, if any. */
interface Cast {
  readonly dice?: string | undefined;
  readonly result: number;
}

/** What a post says of one roll. */
interface Claim {
  readonly roll: WantedRoll;
  readonly casts: readonly Cast[];
}

// Not part of a decimal, a sum, a time or a word, nor the start of something else.
const NUMBER = String.raw`([-+]?\d{1,10})(?![\p{L}\d]|[.,:/-]\d| ?[+=~])`;
const COMMAND = String.raw`\.dice -?\d+ -?\d+ ?\.(?= ?=)|\[dice -?\d+ -?\d+ ?\]`;
const NOTATION = String.raw`\d*[dкд]\d+(?:[-+]\d+)?(?![-+\d])|-?\d+~-?\d+(?!\d)`;
const PRINTED = String.raw`(${COMMAND}) ?[=:→]? ?${NUMBER}`;
const PLAIN = String.raw`(${NOTATION})(?: ?[=:→] ?| )${NUMBER}`;
/** Without a label, `1d6 2` could be anyone's talk. */
const PLAIN_ALONE = String.raw`(?<![\p{L}\d])(${NOTATION}) ?= ?${NUMBER}`;
/** A label starts with a rule's id. A prompt joins a paste into one line, so lines are cut there. */
const RULE_ID = String.raw`(?<![\w/.-])[a-z]+/[a-z]`;
const MARKUP = /\[\/?(?:b|i|u|color|size)(?:=[^\]]{0,200})?\]|\*\*/g;
const LONGEST_QUOTE = 80;
const LONGEST_PASTE = 100_000;

export function readResults(wanted: readonly WantedRoll[], text: string): Results {
  if (text.length > LONGEST_PASTE) {
    return { results: [], unread: [texts.pasteTooLong({ most: LONGEST_PASTE })] };
  }
  const labelled = wanted.map((roll) => ({ roll, label: cleaned(roll.label) }));
  const lines = text.split(/[\r\n]+/).map(cleaned);
  const claims: Claim[] = [];
  const loose: Cast[] = [];
  const strays: Text[] = [];
  for (const passage of lines.flatMap((line) => line.split(new RegExp(`(?=${RULE_ID})`)))) {
    const claim = claimIn(labelled, passage.trim());
    const casts = castsIn(passage, new RegExp(`${PRINTED}|${PLAIN_ALONE}`, 'gu'));
    if (claim) claims.push(claim);
    if (claim || !new RegExp(`^${RULE_ID}`).test(passage)) {
      loose.push(...casts.slice(claim?.casts.length ?? 0));
    } else if (casts.length > 0) {
      strays.push(texts.notUnderstood({ text: passage.trim().slice(0, LONGEST_QUOTE) }));
    }
  }

  const { results, unread } =
    claims.length + strays.length > 0
      ? settled(claims, loose.length ? [...strays, texts.unlabelled({ n: loose.length })] : strays)
      : inSequence(wanted, loose.length ? loose : bareNumbers(lines.join(' ')));
  return { results, unread: results.length + unread.length ? unread : [texts.noResults] };
}

function cleaned(line: string): string {
  return fold(line).replace(MARKUP, '').replace(/[−–]/g, '-');
}

/** The longest label that fits: `A 2: 5` is about `A 2`, even if `A` is waiting too. */
function claimIn(
  wanted: readonly { roll: WantedRoll; label: string }[],
  passage: string,
): Claim | undefined {
  const [found] = wanted
    .filter(
      ({ label }) => passage.startsWith(label) && /^(?:[ :=→]|$)/.test(passage.slice(label.length)),
    )
    .sort((a, b) => b.label.length - a.label.length);
  if (!found) return undefined;

  const rest = passage.slice(found.label.length);
  const [lead = '', separator] = /^(?: \([^()]*\))? ?([:=→])? ?/.exec(rest) ?? [];
  const said = rest.slice(lead.length);
  const printed = castsIn(said, new RegExp(`(?:${PRINTED}|${PLAIN})[ ,+]*`, 'guy'));
  if (printed.length > 0) return { roll: found.roll, casts: printed };

  // Without a colon, a number that talk follows is part of the talk.
  const end = separator ? String.raw`(?! ?[:(]|[ ,]+-?\d+[.]?$)` : '[.,;!]?$';
  const [, bare] = new RegExp(`^${NUMBER}${end}`, 'u').exec(said) ?? [];
  return bare === undefined ? undefined : { roll: found.roll, casts: [{ result: Number(bare) }] };
}

function castsIn(text: string, pattern: RegExp): Cast[] {
  const casts: Cast[] = [];
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    casts.push({ dice: found[1] ?? found[3], result: Number(found[2] ?? found[4]) });
  }
  return casts;
}

/** Posts are full of numbers, so bare ones count only in a text that holds nothing else. */
function bareNumbers(text: string): Cast[] {
  const parts = text.split(/[\s,;]+/).filter(Boolean);
  const allNumbers = parts.every((part) => /^[-+]?\d{1,10}$/.test(part));
  return allNumbers ? parts.map((part) => ({ result: Number(part) })) : [];
}

/** All or nothing: one result that does not fit puts the whole sequence in doubt. */
function inSequence(wanted: readonly WantedRoll[], casts: readonly Cast[]): Results {
  if (casts.length === 0) return { results: [], unread: [] };
  const dieByDie = casts.some(({ dice }) => dice?.includes('dice'));
  const shareOf = (roll: WantedRoll) => (dieByDie ? specOf(roll).count : 1);
  const needed = addUp(wanted, shareOf);
  if (casts.length !== needed) {
    return { results: [], unread: [texts.wrongCount({ found: casts.length, needed })] };
  }
  const left = [...casts];
  const read = settled(wanted.map((roll) => ({ roll, casts: left.splice(0, shareOf(roll)) })));
  return read.unread.length ? { ...read, results: [] } : read;
}

/** A quoted post repeats a result, which is harmless. Two that differ are for the GM to judge. */
function settled(claims: readonly Claim[], notes: readonly Text[] = []): Results {
  const results: Result[] = [];
  const unread: Text[] = [];
  for (const [roll, said] of groupBy(claims, (claim) => claim.roll)) {
    const readings = said.map(totalOf);
    const totals = [...new Set(readings.filter((each) => typeof each === 'number'))];
    unread.push(...readings.filter((each) => typeof each !== 'number'));
    if (totals.length === 1) results.push(...totals.map((result) => ({ roll, result })));
    if (totals.length > 1)
      unread.push(texts.rolledTwice({ label: roll.label, results: totals.join(', ') }));
  }
  return { results, unread: [...unread, ...notes] };
}

function totalOf({ roll, casts }: Claim): number | Text {
  const { label, dice } = roll;
  const spec = specOf(roll);
  const whole = casts.length === 1;
  const spans: Span[] = whole ? [[lowestResult(spec), highestTotal(spec)]] : spansOf(spec);
  if (spans.length !== casts.length) return texts.otherDice({ label, dice });
  for (const [at, { dice: printed, result }] of casts.entries()) {
    const [least, most] = spans[at] ?? [0, 0];
    const asked = whole ? spec : { count: 1, sides: most - least + 1, add: least - 1 };
    if (printed && !areAlike(parseDice(printed), asked)) return texts.otherDice({ label, dice });
    if (result < least || result > most) return texts.outOfRange({ label, result, least, most });
  }
  return addUp(casts, ({ result }) => result);
}

/** Some threads roll a percentage from 0. */
function areAlike(printed: DiceSpec | undefined, asked: DiceSpec): boolean {
  if (printed?.count !== asked.count) return false;
  const fromZero = isPercentile(asked) && printed.add === -1 && printed.sides === 101;
  return fromZero || (printed.sides === asked.sides && printed.add === asked.add);
}
