import * as v from 'valibot';
import type { Handlers } from '../calls/handlers';
import type { ContestCalls } from '../protocol';
import { postStyle } from '../views/calls';
import { arenasOf } from './arenas';
import { oddsOf } from './odds';

export const match = () => ({
  rulebook: v.string(),
  between: v.strictTuple([v.string(), v.string()]),
});

export const contestCalls: Handlers<keyof ContestCalls> = {
  contests: {
    takes: postStyle,
    gives: ({ open }, style) => {
      const campaign = open();
      return { arenas: arenasOf(campaign, style), canUndo: campaign.head.top > 0 };
    },
  },
  odds: { takes: match, gives: ({ open }, asked) => oddsOf(open(), asked) },
};
