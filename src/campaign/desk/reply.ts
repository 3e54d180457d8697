import { maySee } from '../../engine/audience';
import { understood } from '../../engine/orders/carry-out';
import type { Prospect } from '../../engine/orders/forecast';
import type { PostLine } from '../../engine/orders/post/read';
import { joined, say, type Text } from '../../engine/text/language';
import { defused } from '../posts/markup';
import { costOf } from './prospects';
import type { Sender } from './sender';
import * as texts from './texts';

interface Received {
  readonly turn: number;
  readonly lines: readonly PostLine[];
  /** Of the post's orders, from a rehearsal of no more than the sender knows. */
  readonly prospects: readonly Prospect[];
  /** What became of earlier orders, if they had any. */
  readonly earlier: 'add' | 'replace' | undefined;
}

/** "Received, understood as…". It tells no outcome: that would play the order before its turn. */
export function replyTo(sender: Sender, { turn, lines, prospects, earlier }: Received): string {
  const { name, language } = sender;
  const slips = lines.flatMap((line) =>
    line.kind === 'mistyped' ? [joined([`• ${line.text}`, line.reason], ' — ')] : [],
  );
  const n = lines.filter(({ kind }) => kind === 'prose').length;
  const paragraphs = [
    prospects.length ? texts.received({ name, turn }) : texts.receivedNothing({ name, turn }),
    ...prospects.map((each, at) => joined([`${at + 1}.`, entryOf(sender, each)], ' ')),
    ...(earlier && prospects.length ? [texts.earlierOrders[earlier]] : []),
    ...(slips.length ? [texts.notUnderstood, ...slips] : []),
    ...(n ? [texts.otherLines({ n })] : []),
  ];
  return defused(say(joined(paragraphs, '\n'), language), 'plain');
}

/** One order as it was understood, with its cost or why it will fail. */
export function entryOf(sender: Sender, { item, postings, byDice }: Prospect): Text {
  const noted = (note: Text) => joined([understood(item), note], ' — ');
  if (byDice.acceptance || byDice.postings) return noted(texts.dependsOnDice);
  if (item.state === 'rejected')
    return noted(texts.wouldBeRejected({ reason: item.outcome ?? '' }));
  if (item.state !== 'done' && item.outcome) return noted(item.outcome);
  // A gain may be the order's result, such as plunder, rather than its price.
  const paid = postings.filter(
    ({ change, audience }) => sender.isGm || (change < 0 && maySee(sender, audience)),
  );
  const notes = [
    ...(paid.length ? [costOf(paid, item.sides)] : []),
    ...(item.warning ? [item.warning] : []),
  ];
  return joined([understood(item), ...notes], ' — ');
}
