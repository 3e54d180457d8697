import { maySee } from '../../../engine/audience';
import { groupBy } from '../../../engine/collections';
import { exact, total } from '../../../engine/numbers/exact';
import { understood } from '../../../engine/play/carry-out';
import type { Prospect } from '../../../engine/play/forecast';
import { joined, type Text } from '../../../engine/text/language';
import { costOf } from './prospects';
import type { Sender } from './sender';
import * as texts from './texts';

/** One order as it was understood, with its cost or why it will fail. */
export function entryOf(sender: Sender, prospect: Prospect, price?: number): Text {
  const { item, postings, byDice } = prospect;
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
    ...priceNotes({ ...prospect, postings: paid }, price),
    ...(item.warning ? [item.warning] : []),
  ];
  return joined([understood(item), ...notes], ' — ');
}

/** A noted price is right if the order takes just that much of some stock. */
export function priceNotes({ item, postings, byDice }: Prospect, noted?: number): Text[] {
  if (noted === undefined || item.state !== 'done' || byDice.acceptance || byDice.postings)
    return [];
  const stocks = groupBy(
    postings.filter(({ change }) => change < 0),
    ({ table, key, column }) => JSON.stringify([table, key, column]),
  );
  const prices = [...stocks.values()].map((paid) => total(paid.map(({ change }) => -change)));
  const [real = exact(0)] = prices;
  return [real, ...prices].some((price) => price.equals(noted))
    ? []
    : [texts.priceDiffers({ noted, real })];
}
