import * as v from 'valibot';
import { atLeast, nothing, someText } from '../calls/fields';
import type { Handlers } from '../calls/handlers';
import { posts, reminder } from '../posts/posts';
import type { ViewCalls } from '../protocol';
import { asTextTable } from './display';
import { explain } from './explain';
import { outlook } from './outlook';
import { pastTurn } from './past';
import { viewAs } from './present';

const format = () => v.picklist(['bbcode', 'markdown', 'plain']);

export const postStyle = () => ({ format: format(), limit: atLeast(1) });

export const viewCalls: Handlers<keyof ViewCalls> = {
  outlook: { takes: nothing, gives: ({ open }) => outlook(open()) },
  posts: {
    takes: postStyle,
    gives: ({ open }, style) => posts(open(), style),
  },
  reminder: {
    takes: () => ({ format: format() }),
    gives: ({ open }, style) => ({ text: reminder(open(), style.format) }),
  },
  explain: {
    takes: () => ({ tab: someText(), cell: someText() }),
    gives: ({ open, screen }, cell) => explain(open(), screen, cell),
  },
  pastTurn: {
    takes: () => ({ turn: atLeast(1), as: someText() }),
    gives: ({ open }, asked) => pastTurn(open(), asked),
  },
  viewAs: {
    takes: () => ({ as: v.string() }),
    gives: ({ open }, { as }) => {
      const campaign = open();
      return { tables: viewAs(campaign, as).map((each) => asTextTable(each, campaign.language)) };
    },
  },
};
