/** What is written back beside a player's orders. */
import { hashOf } from '../../../engine/dice/hash';
import { originalOf } from '../../../engine/tables/store';
import { say } from '../../../engine/text/language';
import type { Position } from '../../../engine/world';
import type { Campaign } from '../../storage/campaign';
import { markOf, type FiledLine } from '../../storage/sharing/filed-lines';
import { asKnownTo, prospectsIn } from '../orders/prospects';
import { entryOf } from '../orders/reply';
import type { FormReply } from './form-replies';
import type { MergedOrders } from './merge';
import type { FilledForm } from './read-form';
import type { Seat } from './seats';
import * as texts from './texts';

interface Answer {
  /** While it stays the same so do the replies, which spares the hourly check a rehearsal a player. */
  readonly print: string;
  /** By row of the order form. */
  replies(): Map<number, FormReply>;
}

/** From a rehearsal of no more than the player knows, as is the reply to a pasted post. */
export function answerTo(
  campaign: Campaign,
  filed: Position,
  { player, sides, language }: Seat,
  { tab, lines }: FilledForm,
  { rows, refusals }: MergedOrders,
): Answer {
  const sender = { name: player, player, sides, language, isGm: false };
  const known = lines.length > 0 ? asKnownTo(sender, campaign, filed) : undefined;
  const basis = [tab.id, lines, language, known?.tables, known?.announced];
  return {
    print: hashOf(JSON.stringify(basis)).slice(0, 12),
    replies() {
      const prospects = known && prospectsIn(campaign, known).byRow;
      return new Map(
        lines.map(({ row: at }) => {
          const row = rows.get(at);
          const prospect = row && prospects?.get(originalOf(row));
          const text = prospect ? entryOf(sender, prospect) : refusals.get(at);
          const fails = prospect?.item.state === 'rejected' && !prospect.byDice.acceptance;
          return [
            at,
            { text: say(text ?? texts.changedByTheGm, language), isBad: !prospect || fails },
          ];
        }),
      );
    },
  };
}

/** For the lines on the order form of a turn that was played without them. */
export function lateReplies(
  { language }: Seat,
  { turn, lines }: FilledForm,
  takes: readonly FiledLine[] = [],
): Map<number, FormReply> {
  const reply = { text: say(texts.tooLate({ turn }), language), isBad: true };
  const late = lines.filter(({ text }) => !takes.some(({ line }) => line === markOf(text)));
  return new Map(late.map(({ row }) => [row, reply]));
}
