import * as v from 'valibot';
import { openingPost } from '../features/posts/opening';
import { posts, reminder } from '../features/posts/posts';
import { asTextTable } from '../features/views/display';
import { explain } from '../features/views/explain';
import { outlook } from '../features/views/outlook';
import { pastTurn } from '../features/views/past';
import { viewAs } from '../features/views/present';
import type { ViewCalls } from '../protocol';
import { atLeast, nothing, someText } from '../protocol/fields';
import type { CallHandlers } from './handlers';

const format = () => v.picklist(['bbcode', 'markdown', 'plain']);

export const postStyle = () => ({ format: format(), limit: atLeast(1) });

export const viewCalls: CallHandlers<keyof ViewCalls> = {
  outlook: { takes: nothing, gives: ({ open }) => outlook(open()) },
  posts: {
    takes: postStyle,
    gives: ({ open }, style) => posts(open(), style),
  },
  openingPost: {
    takes: postStyle,
    gives: ({ open }, style) => ({ parts: openingPost(open(), style) }),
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
