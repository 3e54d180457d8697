import type { OrderRow } from '../../../engine/common/orders';
import { originalOf } from '../../../engine/tables/store';
import { joined, say, type Text } from '../../../engine/text/language';
import { defused } from '../../markup';
import type { Prospects } from '../orders/prospects';
import { entryOf } from '../orders/reply';
import { looksLikeAnOrder } from './clauses';
import type { PasteEntry } from './entries';
import type { Delivery } from './plan';
import * as texts from './texts';

/**
 * "Received, understood as…". It tells no outcome: that would play the order before its turn.
 * `prospects` are from a rehearsal of no more than the sender knows.
 */
export function replyTo(delivery: Delivery, turn: number, prospects: Prospects['byRow']): string {
  const { sender, mode, entries, existing } = delivery;
  const { name, language } = sender;
  const told = (row: OrderRow, { price }: PasteEntry): Text => {
    const prospect = prospects.get(originalOf(row));
    if (prospect) return entryOf(sender, prospect, price);
    const waits = (row.turn ?? turn) > turn ? [texts.forTurn({ turn: row.turn ?? turn })] : [];
    return joined([row.order, ...waits], ' — ');
  };
  const taken = entries.flatMap((entry) =>
    (entry.row ? [entry.row] : entry.filed).map((row) => told(row, entry)),
  );
  const listed = (heading: Text, some: readonly PasteEntry[], withRemark = false) => {
    const lines = some.map(({ typed, original, remark }) => {
      const why = withRemark && remark && !original ? [remark] : [];
      return say(joined([`• ${original?.typed ?? typed}`, ...why], ' — '), language);
    });
    return lines.length ? [heading, ...new Set(lines)] : [];
  };
  const n = entries.filter(
    ({ state, isAside, readings, fate }) =>
      state === 'skipped' && !isAside && !readings[0] && !fate,
  ).length;
  const paragraphs = [
    taken.length ? texts.received({ name, turn }) : texts.receivedNothing({ name, turn }),
    ...taken.map((entry, at) => joined([`${at + 1}.`, entry], ' ')),
    ...(existing.length && entries.some(({ row }) => row) ? [texts.earlierOrders[mode]] : []),
    ...listed(
      texts.withTheGm,
      entries.filter(({ fate }) => fate === 'free' || fate === 'note'),
    ),
    ...listed(
      texts.notUnderstood,
      entries.filter((entry) => looksLikeAnOrder(entry) && !entry.fate),
      true,
    ),
    ...listed(
      texts.leftOut,
      entries.filter(({ fate }) => fate === 'never'),
    ),
    ...(n ? [texts.otherLines({ n })] : []),
  ];
  return defused(say(joined(paragraphs, '\n'), language), 'plain');
}
