/** How an order is written: `build mine in {place: own Regions}`. */
import { fold, isArticle, isHangul, isSmallWord, phrase, tidy } from '../../../engine';
import { tokenise, unframe, words, type Text } from '../../../engine';
import type { Slot, Span, Tab, Type } from '../notation';
import { rowsUnnamed } from '../schema/layout';
import { withNearest, type RowCheck } from '../schema/mistakes';
import { isSpelt, ladderIn, tabNamed } from '../schema/words';
import type { OrderRow } from '../tables/definitions';
import { IS, OWNED } from '../tables/keywords';

export interface Blank {
  readonly slot: Slot;
  /** The small words before it, such as "in the". */
  readonly lead: string;
  /** What is joined to its end, as a Korean particle is. */
  readonly suffix: string;
}

/** Fixed words, or a blank. */
export type Part = string | Blank;

export interface Wording {
  readonly verb: string;
  /** How many of the parts stand before the verb. */
  readonly verbAt: number;
  readonly parts: readonly Part[];
}

type Complain = (text: Text, span: Span) => null;

export const MOST_SLOTS = 6;
const MOST_WORDINGS = 10;
const LONGEST_WORDING = 200;

export const isBlank = (part: Part): part is Blank => typeof part !== 'string';

/** A wording for each line, or none if any has a mistake. The later ones may give their slots by name alone. */
export function wordingsIn(check: RowCheck<OrderRow>, tabs: readonly Tab[]): Wording[] {
  const complain: Complain = (text, span) => check.complain('order', text, span);
  const lines: { text: string; from: number }[] = [];
  check.row.order.replace(/[^\n]*\S[^\n]*/g, (text, from: number) => {
    lines.push({ text, from });
    return '';
  });
  if (lines.length === 0) complain(noWording, { from: 0, to: 0 });
  const wordings: Wording[] = [];
  for (const [at, { text, from }] of lines.entries()) {
    const whole = { from, to: from + text.length };
    if (at >= MOST_WORDINGS || text.length > LONGEST_WORDING) {
      complain(tooMuch({ lines: MOST_WORDINGS, characters: LONGEST_WORDING }), whole);
      break;
    }
    const first = wordings[0]?.parts.filter(isBlank).map(({ slot }) => slot);
    const pieces = piecesOf(text, tabs, first, (fault, span) =>
      complain(fault, { from: from + span.from, to: from + span.to }),
    );
    const wording = pieces && wordingOf(pieces);
    if (pieces && !wording) complain(noVerb, whole);
    if (!wording) break;
    const fault = faultIn(wording, text, first);
    if (fault) complain(fault, whole);
    wordings.push(wording);
  }
  return check.isSound ? wordings : [];
}

function faultIn({ parts }: Wording, text: string, first: readonly Slot[] | undefined) {
  const names = parts.filter(isBlank).map(({ slot }) => fold(slot.name));
  if (names.length > MOST_SLOTS) return tooManySlots({ most: MOST_SLOTS });
  if (new Set(names).size < names.length) return repeatedSlot;
  if (first && first.length !== names.length) return otherSlots;
  return unframe(text.replace(/\{[^}]*\}/g, '0')).frames.size > 0 ? reservedWord : undefined;
}

/** Single words, and blanks that have no lead yet. */
function piecesOf(
  line: string,
  tabs: readonly Tab[],
  first: readonly Slot[] | undefined,
  complain: Complain,
): Part[] | undefined {
  const pieces: (Part | null)[] = [];
  const wordsIn = (text: string) => tokenise(text).map(({ start, end }) => text.slice(start, end));
  line.replace(
    /\{([^{}]*)\}(%?\p{L}*)|[^{}]+|[{}]/gu,
    (found, inside?: string, suffix = '', from = 0) => {
      const span = { from: from as number, to: (from as number) + found.length };
      if (inside !== undefined) {
        const slot = slotOf(inside, tabs, first, (text) => complain(text, span));
        pieces.push(slot && { slot, lead: '', suffix: suffix as string });
      } else if (/[{}]/.test(found)) pieces.push(complain(strayBrace, span));
      else pieces.push(...wordsIn(tidy(found)));
      return '';
    },
  );
  return pieces.every((piece) => piece !== null) ? pieces : undefined;
}

function slotOf(
  inside: string,
  tabs: readonly Tab[],
  first: readonly Slot[] | undefined,
  complain: (text: Text) => null,
): Slot | null {
  const [head = '', ...rest] = inside.split(/[:：]/);
  const [name, takes] = [tidy(head), tidy(rest.join(':'))];
  if (!/^\p{L}[\p{L}\p{N}_ ]*$/u.test(name)) return complain(badSlot);
  if (first) return first.find((slot) => fold(slot.name) === fold(name)) ?? complain(otherSlots);
  if (!takes) return complain(badSlot);
  if (isSpelt(IS.number, takes)) return { name, type: { is: 'number' } };
  if (isSpelt(IS.text, takes)) return { name, type: { is: 'text' } };
  const ladder = ladderIn(takes);
  if (ladder && 'fault' in ladder) return complain(ladder.fault);
  if (ladder) return { name, type: { is: 'ladder', rungs: ladder.rungs } };

  const [word = '', ...others] = takes.split(' ');
  const isOwn = !tabNamed(tabs, takes) && isSpelt(OWNED, word);
  const typed = isOwn ? others.join(' ') : takes;
  const tab = tabNamed(tabs, typed);
  const valid = [IS.number, IS.text, ...tabs.map((each) => each.name)];
  if (!tab) return complain(withNearest(unknownTaking({ typed }), typed, valid));
  const names = tab.columns.find(({ id }) => id === tab.nameColumn);
  if (!names) return complain(rowsUnnamed({ tab: tab.name }));
  if (names.seenBy === 'gm') return complain(namesHidden({ tab: tab.name, column: names.name }));
  if (isOwn && !tab.owner) return complain(nobodysRows({ tab: tab.name }));
  const type: Type = { is: 'row', tab: tab.id };
  return { name, type, ...(isOwn && { own: true }) };
}

/** The verb is the first word that says anything, or in Korean the last. */
function wordingOf(pieces: readonly Part[]): Wording | undefined {
  const telling = pieces.flatMap((piece, at) => (isBlank(piece) || isSmallWord(piece) ? [] : at));
  const isVerbLast = telling.some((at) => isHangul(pieces[at] as string));
  // Failing any other, a small word will do, as in `name {title: text}`.
  const at =
    telling[isVerbLast ? telling.length - 1 : 0] ?? pieces.findIndex((piece) => !isBlank(piece));
  if (at < 0) return undefined;
  const before = partsOf(pieces.slice(0, at));
  const parts = [...before, ...partsOf(pieces.slice(at + 1))];
  return { verb: pieces[at] as string, verbAt: before.length, parts };
}

/** A preposition before a blank leads it. Other words that stand together are one phrase. */
function partsOf(pieces: readonly Part[]): Part[] {
  const parts: Part[] = [];
  let run: string[] = [];
  const closeRun = () => {
    if (!run.every(isArticle)) parts.push(run.join(' '));
    run = [];
  };
  for (const piece of pieces) {
    if (!isBlank(piece)) {
      run.push(piece);
      continue;
    }
    let start = run.length;
    while (start > 0 && isArticle(run[start - 1] ?? '')) start--;
    if (start > 0 && isSmallWord(run[start - 1] ?? '')) start--;
    // The exact syntax, in which the order is stored, does not skip "an".
    const lead = run
      .splice(start)
      .filter((word) => fold(word) !== 'an')
      .join(' ');
    closeRun();
    parts.push({ ...piece, lead });
  }
  closeRun();
  return parts;
}

const noWording = words('Write how players give the order.');
const noVerb = words('An order needs a word of its own, such as “build”, besides its slots.');
const strayBrace = words('This curly bracket has no partner.');
const badSlot = words(
  'A slot is a name, a colon and what it takes, such as “n: number” or “place: own Regions”.',
);
const unknownTaking = phrase(
  'A slot takes a number, text, “one of” some words, or a tab. “{typed}” is none of these.',
);
const namesHidden = phrase(
  'Only you see {column} in {tab}, so no player could name a row of it. Change its Seen by in Own columns.',
);
const nobodysRows = phrase('The rows of {tab} have no owner, so no side has its own.');
const repeatedSlot = words('Each slot needs a name of its own.');
const otherSlots = words('Every wording has the same slots as the first line.');
const reservedWord = words(
  '“Pass”, “cancel”, “propose” and “every turn” have a meaning in every game. Use another word.',
);
const tooManySlots = phrase('An order has {most} slots at most.');
const tooMuch = phrase('An order has {lines} wordings at most, of {characters} characters each.');
