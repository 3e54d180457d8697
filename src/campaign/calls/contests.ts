import { arenasOf } from '../features/contests/arenas';
import { oddsOf } from '../features/contests/odds';
import type { ContestCalls } from '../protocol';
import { match } from '../protocol/fields';
import type { CallHandlers } from './handlers';
import { postStyle } from './views';

export const contestCalls: CallHandlers<keyof ContestCalls> = {
  contests: {
    takes: postStyle,
    gives: ({ open }, style) => {
      const campaign = open();
      return { arenas: arenasOf(campaign, style), canUndo: campaign.head.top > 0 };
    },
  },
  odds: { takes: match, gives: ({ open }, asked) => oddsOf(open(), asked) },
};
