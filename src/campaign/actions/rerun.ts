import { orders, type OrderRow } from '../../engine/common/orders';
import { tableDice } from '../../engine/common/table-dice';
import { hashOf } from '../../engine/dice/hash';
import type { Seeds } from '../../engine/dice/seeds';
import type { Tables } from '../../engine/tables/store';
import { joined, type Text } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import type { Event } from '../../engine/turn/turn';
import type { Campaign } from '../storage/campaign';
import type { HistoryEntry } from '../storage/history/entry';
import { fingerprintsOf, ORDERS_FROM, type Fingerprints } from '../storage/history/fingerprints';
import type { Head } from '../storage/history/head';
import { notice } from '../storage/history/log';
import { campaignTable } from '../storage/tables/campaign';
import { CLOCK_SETTINGS } from '../storage/tables/clock-settings';
import * as texts from './texts';

/** The head is one cell, so only the turns soonest to be played again keep their fingerprints. */
const ROOM = 20_000;
const MOST_MARKS = 500;

/** Of what decides a turn: orders and dice for later turns do not. */
export function deciding(tables: Tables, turn: number): Fingerprints {
  const due = (id: string) =>
    (tables[id] ?? [])
      .map((row) => ({ ...row, turn: Number(row.turn ?? turn) }))
      .filter((row) => row.turn <= turn);
  const queues = { [orders.id]: due(orders.id), [tableDice.id]: due(tableDice.id) };
  const settings = tables[campaignTable.id]?.filter(
    ({ setting }) => !((setting as string) in CLOCK_SETTINGS),
  );
  return fingerprintsOf({ ...tables, ...queues, [campaignTable.id]: settings ?? [] });
}

/** The attempt alone would not do: in a copy of the file the secret differs too. */
function printOf(seeds: Seeds | undefined): string {
  return seeds ? hashOf(seeds.sealed).slice(0, 12) : '';
}

/** A turn never reads old entries, so an undo leaves in the head what a rerun will need. */
export function markedUndone({ undone }: Head, entries: readonly HistoryEntry[]): Head['undone'] {
  const marks = entries
    .filter(({ action }) => action === 'turn')
    .map(({ turn, seeds, inputs, abridged }) => ({
      turn,
      dice: printOf(seeds),
      inputs: abridged?.deciding ?? deciding(inputs, turn),
    }));
  let room = ROOM;
  return [...marks, ...undone.filter(({ turn }) => !marks.some((mark) => mark.turn === turn))]
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_MARKS)
    .map(({ inputs, ...mark }) => {
      room -= JSON.stringify(inputs ?? {}).length;
      return room >= 0 && inputs ? { ...mark, inputs } : mark;
    });
}

/** That a turn is a rerun is public. What changed is for the GM, as it may be a side's secret. */
export function rerunNotices({ head, position, schema }: Campaign, seeds: Seeds): Event[] {
  const { turn, tables } = position;
  const mark = head.undone.find((each) => each.turn === turn);
  if (!mark) return [];
  const sameDice = mark.dice === printOf(seeds);
  const told = notice('rerun', (sameDice ? texts.rerun : texts.rerunOnNewDice)({ turn }), 'public');
  if (!mark.inputs) return [told];

  const [then, now] = [mark.inputs, deciding(tables, turn)];
  const senders = ((tables[orders.id] ?? []) as OrderRow[]).map(({ from }) => from);
  const nameOf = (key: string): Text | string => {
    if (!key.startsWith(ORDERS_FROM)) return schema.find(({ id }) => id === key)?.name ?? key;
    const from = key.slice(ORDERS_FROM.length);
    return texts.ordersFrom({ from: senders.find((sender) => fold(sender) === from) ?? from });
  };
  const changed = Object.keys({ ...then, ...now }).filter((key) => then[key] !== now[key]);
  const changes = changed.length
    ? texts.changedSince({ what: joined(changed.map(nameOf)) })
    : texts.nothingChanged;
  return [told, notice('rerun', changes)];
}
