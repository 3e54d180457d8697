/**
 * Logs are stored in History, so each field is named here: nothing that the engine gains can slip
 * into the stored format. Texts are kept in every language, and need no later release to word them.
 */
import type { Audience } from '../../../engine/audience';
import type { Roll } from '../../../engine/dice/roller';
import { understood } from '../../../engine/play/carry-out';
import type { QueuedOrder } from '../../../engine/play/order-queue';
import { COMMON_SECTION } from '../../../engine/play/resolve';
import { inEveryLanguage, say, type Text, type Words } from '../../../engine/text/language';
import type { LedgerLine } from '../../../engine/turn/ledger';
import type { Event, Outcome } from '../../../engine/turn/turn';

interface Logged {
  readonly turn: number;
  readonly rule: string;
  readonly audience: Audience;
  /** Shown ahead of its turn, so other dice or other names may yet replace it. */
  readonly opening?: true;
}

export interface LoggedEvent extends Logged {
  readonly section: string;
  readonly text: Words;
}

export interface LoggedLine extends Logged {
  readonly table: string;
  readonly key: readonly string[];
  readonly column: string;
  readonly item: Words;
  readonly percent: boolean;
  readonly before: number;
  readonly change: number;
  readonly after: number;
  readonly working: Words;
}

/** A line as someone is shown it: without balances, if the stock itself is not theirs to see. */
export interface SeenLine extends Omit<LoggedLine, 'before' | 'after'> {
  readonly before: number | null;
  readonly after: number | null;
}

export interface LoggedRoll extends Logged {
  readonly label: string;
  readonly subject: readonly string[];
  readonly dice: string;
  readonly faces: readonly number[];
  readonly total: number;
  readonly modifier: number;
  readonly fromTable: boolean;
  readonly threshold?: number | undefined;
  readonly outcome?: Words | undefined;
}

export interface LoggedOrder extends Pick<QueuedOrder, 'source' | 'state'> {
  readonly typed: string;
  readonly sides: readonly string[];
  readonly audience: Audience;
  readonly understood: Words;
  readonly outcome?: Words | undefined;
}

/** What an action has to tell, as plain data. */
export interface Log {
  readonly events: readonly LoggedEvent[];
  readonly ledger: readonly LoggedLine[];
  readonly rolls: readonly LoggedRoll[];
  readonly orders: readonly LoggedOrder[];
}

export function logOf(
  turn: number,
  told: Partial<Outcome & { orders: readonly QueuedOrder[] }>,
): Log {
  const { events = [], ledger = [], rolls = [], orders = [] } = told;
  return {
    events: events.map((event) => loggedEvent(turn, event)),
    ledger: ledger.map((line) => loggedLine(turn, line)),
    rolls: rolls.map((roll) => loggedRoll(turn, roll)),
    orders: orders.map(loggedOrder),
  };
}

/** A turn's opening rolls, as they are shown before it is played. */
export function logOfOpening(turn: number, told: Pick<Outcome, 'events' | 'rolls'>): Log {
  const log = logOf(turn, { events: told.events, rolls: told.rolls });
  const marked = <T>(item: T) => ({ ...item, opening: true as const });
  return { ...log, events: log.events.map(marked), rolls: log.rolls.map(marked) };
}

function loggedEvent(turn: number, { rule, audience, section, text }: Event): LoggedEvent {
  return { turn, rule, audience, section, text: inEveryLanguage(text) };
}

function loggedLine(turn: number, line: LedgerLine): LoggedLine {
  const { rule, audience, table, key, column, percent, before, change, after } = line;
  return {
    turn,
    rule,
    audience,
    table,
    key,
    column,
    percent,
    before,
    change,
    after,
    item: inEveryLanguage(line.item),
    working: inEveryLanguage(line.working),
  };
}

function loggedRoll(turn: number, roll: Roll): LoggedRoll {
  const { rule, audience, label, subject, dice, faces, total, modifier, fromTable } = roll;
  return {
    turn,
    rule,
    audience,
    label,
    subject,
    dice,
    faces,
    total,
    modifier,
    fromTable,
    threshold: roll.threshold,
    outcome: roll.outcome && inEveryLanguage(roll.outcome),
  };
}

function loggedOrder(item: QueuedOrder): LoggedOrder {
  const { typed, sides, audience, source, state, outcome } = item;
  return {
    typed,
    sides,
    audience,
    source,
    state,
    understood: inEveryLanguage(understood(item)),
    outcome: outcome && inEveryLanguage(outcome),
  };
}

export function together(logs: readonly Log[]): Log {
  return {
    events: logs.flatMap(({ events }) => events),
    ledger: logs.flatMap(({ ledger }) => ledger),
    rolls: logs.flatMap(({ rolls }) => rolls),
    orders: logs.flatMap(({ orders }) => orders),
  };
}

/** The events that a log does not tell already. */
export function newTo(log: Log, events: readonly Event[]): Event[] {
  const told = new Set(log.events.map(({ text }) => text.en));
  return events.filter(({ text }) => !told.has(say(text, 'en')));
}

/** A sentence about the campaign itself. */
export function notice(rule: string, text: Text, audience: Audience = 'gm'): Event {
  return { section: COMMON_SECTION, rule: `campaign/${rule}`, text, audience };
}

/** The rules under which `notice` tells of seeds and hashes, and of a turn that is played again. */
export const DICE_NOTICE = 'campaign/dice';
export const RERUN_NOTICE = 'campaign/rerun';

export const isOfDice = ({ rule }: LoggedEvent): boolean => rule === DICE_NOTICE;
