import type { Audience } from '../audience';
import { groupBy } from '../collections';
import { exact, total } from '../numbers/exact';
import { joined, type Text } from '../text/language';

/** Why a stock changes. */
export interface Cause {
  readonly rule: string;
  /** The sum, with the figures that went into it. */
  readonly working: Text;
  /** Unless stated, whoever the column is declared to be for. A switch does not widen it. */
  readonly audience?: Audience;
  /** The line is written though nothing changes, as its working says why not. */
  readonly evenIfNone?: boolean;
}

export interface Posting extends Required<Omit<Cause, 'evenIfNone'>> {
  readonly table: string;
  readonly key: readonly string[];
  readonly column: string;
  /** The column's header. */
  readonly item: Text;
  readonly percent: boolean;
  readonly before: number;
  readonly change: number;
}

export interface LedgerLine extends Posting {
  readonly after: number;
}

/** A line for each stock and rule, each opening where the one before it closed. */
export function ledgerOf(postings: readonly Posting[]): LedgerLine[] {
  const stocks = groupBy(postings, ({ table, key, column }) => [table, ...key, column].join('\n'));
  return [...stocks.values()].flatMap((ofStock) => {
    let balance = ofStock[0]?.before ?? 0;
    const rules = groupBy(ofStock, ({ rule, audience }) => JSON.stringify([rule, audience]));
    return [...rules.values()].flatMap((ofRule) =>
      ofRule.slice(0, 1).map((first) => {
        const change = total(ofRule.map((posting) => posting.change)).toNumber();
        const state = ofRule.map(({ working }) => working);
        const before = balance;
        balance = exact(before).plus(change).toNumber();
        return { ...first, before, change, after: balance, working: joined(state, '; ') };
      }),
    );
  });
}
