import { orders } from '../../engine/desk/orders';
import { understood } from '../../engine/orders/carry-out';
import { writtenOrders, type Item } from '../../engine/orders/docket';
import { revised } from '../../engine/tables/store';
import { say, type Language } from '../../engine/text/language';
import { worldOf } from '../../engine/world';
import type { Campaign } from '../campaign';
import type { DeskCalls, Status } from '../protocol';
import { Refusal } from '../refusal';
import { editRows } from './edit';
import { noSuchProposal } from './texts';

const isWaiting = ({ state }: Item) => state === 'waiting';

export function openProposals(written: readonly Item[], language: Language): Status['proposals'] {
  return written.filter(isWaiting).map((item) => ({
    from: item.row?.from ?? '',
    typed: item.typed,
    understood: say(understood(item), language),
  }));
}

/** `campaign` must have been read under the lock. */
export function judge(campaign: Campaign, asked: DeskCalls['judge']['request']): void {
  const waiting = new Set(
    writtenOrders(worldOf(campaign.position, campaign.rulebooks)).filter(isWaiting),
  );
  const changed = asked.proposals.map(({ from, typed }) => {
    const item = [...waiting].find((each) => each.row?.from === from && each.typed === typed);
    if (!item?.row) throw new Refusal(noSuchProposal({ typed }));
    waiting.delete(item);
    return revised(item.row, { status: asked.approved ? 'approved' : 'struck' });
  });
  if (changed.length) editRows(campaign, orders, { changed });
}
