import type { Audience } from '../engine/audience';
import type { Roll } from '../engine/dice/roller';
import { understood } from '../engine/orders/carry-out';
import type { Item } from '../engine/orders/docket';
import { inEveryLanguage, type Text, type Words } from '../engine/text/language';
import type { LedgerLine } from '../engine/turn/ledger';
import { DESK, type Outcome } from '../engine/turn/resolve';
import type { Event } from '../engine/turn/turn';

/** With its texts worded in every language, so that no later release is needed to read it. */
type Fixed<T, Texts extends keyof T> = Omit<T, Texts> &
  Readonly<Record<Texts, Words>> & {
    readonly turn: number;
  };

export type LoggedEvent = Fixed<Event, 'text'>;
export type LoggedLine = Fixed<LedgerLine, 'item' | 'working'>;
export type LoggedRoll = Omit<Roll, 'outcome'> & {
  readonly turn: number;
  readonly outcome?: Words | undefined;
};
export type LoggedOrder = Pick<Item, 'typed' | 'sides' | 'audience' | 'source' | 'state'> & {
  readonly understood: Words;
  readonly outcome?: Words | undefined;
};

/** What an action has to tell, as plain data. */
export interface Log {
  readonly events: readonly LoggedEvent[];
  readonly ledger: readonly LoggedLine[];
  readonly rolls: readonly LoggedRoll[];
  readonly orders: readonly LoggedOrder[];
}

export function logOf(
  turn: number,
  {
    events = [],
    ledger = [],
    rolls = [],
    orders = [],
  }: Partial<Outcome & { orders: readonly Item[] }>,
): Log {
  return {
    events: events.map((event) => ({ ...event, turn, text: inEveryLanguage(event.text) })),
    ledger: ledger.map((line) => ({
      ...line,
      turn,
      item: inEveryLanguage(line.item),
      working: inEveryLanguage(line.working),
    })),
    rolls: rolls.map((roll) => ({
      ...roll,
      turn,
      outcome: roll.outcome && inEveryLanguage(roll.outcome),
    })),
    orders: orders.map((item) => {
      const { typed, sides, audience, source, state, outcome } = item;
      return {
        ...{ typed, sides, audience, source, state },
        understood: inEveryLanguage(understood(item)),
        outcome: outcome && inEveryLanguage(outcome),
      };
    }),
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

/** A sentence about the campaign itself. */
export function notice(rule: string, text: Text, audience: Audience = 'gm'): Event {
  return { section: DESK, rule: `campaign/${rule}`, text, audience };
}
