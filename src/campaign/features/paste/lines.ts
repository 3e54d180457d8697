/** A paste's lines as the GM sees them. */
import { lineOf } from '../../../engine/orders/order';
import { understood } from '../../../engine/play/carry-out';
import type { Prospect } from '../../../engine/play/forecast';
import type { QueuedOrder } from '../../../engine/play/order-queue';
import { joined, say, type Language, type Text } from '../../../engine/text/language';
import type { World } from '../../../engine/world';
import type { PastedLine } from '../../protocol';
import { costOf, type Prospects } from '../orders/prospects';
import { priceNotes } from '../orders/reply';
import { dependsOnDice } from '../orders/texts';
import type { PasteEntry, WeighedPost } from './entries';
import * as texts from './texts';

type Outlook = Pick<PastedLine, 'state' | 'understood' | 'remark' | 'cost' | 'mispriced'>;

export function linesOf(world: World, posts: readonly WeighedPost[], all: Prospects): PastedLine[] {
  const { language } = world;
  const repeats = repeatsIn(all);
  const outlookOf = (entry: PasteEntry): Outlook => {
    const { row, fate, price } = entry;
    if (!row) return unfiled(entry, language);
    const prospect = all.byRow.get(row);
    if (prospect) {
      const notes = all.rehearsed ? priceNotes(prospect, price) : [];
      return rehearsed(prospect, notes, repeats.has(prospect.item), language);
    }
    // It is for a later turn, or a vote that has been counted into another row.
    const remark = fate === 'later' ? say(texts.forTurn({ turn: world.turn + 1 }), language) : '';
    return { state: 'understood', understood: row.order, remark, cost: '' };
  };
  return posts.flatMap(({ post, entries }) =>
    entries.map((entry) => ({
      key: entry.key,
      from: post.sender?.name ?? '',
      author: post.author,
      typed: entry.typed,
      ...outlookOf(entry),
      readings: entry.readings.map(({ side, line, lessons }) => ({
        side,
        line: say(line, language),
        lessons,
      })),
      isSure: entry.state === 'sure',
      deferred: entry.deferred,
      draft: draftOf(entry, language),
      original: entry.original,
    })),
  );
}

/** The orders that a row above already gives. One that was cancelled, or that waits, does not count. */
function repeatsIn({ byRow }: Prospects): Set<QueuedOrder> {
  const seen = new Set<string>();
  const items = [...byRow.values()].map(({ item }) => item);
  return new Set(
    items.filter(({ intent, sides, state }) => {
      if (!intent || state === 'noted' || state === 'waiting') return false;
      const key = JSON.stringify([sides, say(lineOf(intent), 'en')]);
      return seen.has(key) || !seen.add(key);
    }),
  );
}

function rehearsed(
  { item, postings, byDice }: Prospect,
  onPrice: readonly Text[],
  repeated: boolean,
  language: Language,
): Outlook {
  const unsure = byDice.acceptance || byDice.postings;
  const rejected = item.state === 'rejected' && !byDice.acceptance;
  const remarks = [
    ...(item.outcome && item.state !== 'done' && !byDice.acceptance ? [item.outcome] : []),
    ...(unsure || byDice.outcome ? [dependsOnDice] : []),
    ...onPrice,
    ...(item.warning ? [item.warning] : []),
    ...(repeated ? [texts.repeated] : []),
  ];
  return {
    state: rejected ? 'rejected' : 'understood',
    understood: say(understood(item), language),
    remark: say(joined(remarks, ' '), language),
    cost: unsure ? '' : say(costOf(postings, item.sides), language),
    ...(onPrice.length > 0 && { mispriced: true }),
  };
}

/** A sure line is here only if the GM has kept it out of Orders. */
function unfiled({ state, readings: [best], remark }: PasteEntry, language: Language): Outlook {
  return {
    state: state === 'sure' ? 'skipped' : state,
    understood: state === 'suggested' && best ? say(best.line, language) : '',
    remark: remark ? say(remark, language) : '',
    cost: '',
  };
}

function draftOf({ draft }: PasteEntry, language: Language): PastedLine['draft'] {
  if (!draft) return undefined;
  const { side, order, args } = draft;
  const values = Object.entries(order.slots).flatMap(([name, slot]) => {
    const value = args[name] ?? null;
    return value === null ? [] : [[name, slot.write(value, language)] as const];
  });
  return { side, verb: order.verb[language], values: Object.fromEntries(values) };
}
