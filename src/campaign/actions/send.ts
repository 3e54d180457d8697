import { tabIdOf } from '../../workbook/locate';
import type { Request } from '../../workbook/requests';
import { messageOf, Refusal } from '../refusal';
import type { Campaign } from '../storage/campaign';
import { headIn, type Head } from '../storage/history/head';
import { history } from '../storage/tables/history';
import * as texts from '../texts';
import { lackOfRoom, noRoom } from './room';

type Fate = 'landed' | 'lost' | 'unknown';

/** An action's one write. Never resent: one that throws may have landed, and the head tells. */
export function send(campaign: Campaign, requests: readonly Request[], head: Head): void {
  try {
    campaign.platform.write(requests);
  } catch (error) {
    const fate = fateOf(campaign, head);
    if (fate === 'landed') return;
    const crowding = lackOfRoom(campaign.tabs);
    const lost = crowding.length ? noRoom : texts.writeFailed;
    throw new Refusal(fate === 'lost' ? lost : texts.writeUnknown, [
      ...crowding.map((text) => ({ text })),
      { text: texts.googleSaid({ message: messageOf(error) }) },
    ]);
  }
}

function fateOf({ platform, grids }: Campaign, written: Head): Fate {
  const before = grids.get(history);
  try {
    // Without a History tab, the write was to add one.
    if (!before) {
      return platform.tabs().some(({ id }) => id === tabIdOf(history)) ? 'landed' : 'lost';
    }
    const [now] = platform.read([{ tab: before.tab, rows: [0, 1] }]);
    const stamp = headIn(now?.cells ?? [])?.stamp;
    if (stamp === written.stamp) return 'landed';
    return stamp === headIn(before.cells)?.stamp ? 'lost' : 'unknown';
  } catch {
    return 'unknown';
  }
}
