import * as v from 'valibot';
import { demandWithinLimits, filePaste, readPaste } from '../features/paste';
import { draftOf, keepDraft } from '../features/paste/draft';
import type { PasteCalls } from '../protocol';
import { lessons, nothing, someText } from '../protocol/fields';
import type { CallHandlers } from './handlers';

function paste() {
  const mode = v.picklist(['add', 'replace']);
  const choice = v.object({
    rewrite: someText(),
    fate: v.optional(v.picklist(['now', 'later', 'free', 'note', 'never'])),
    reading: v.optional(v.object({ side: v.string(), line: v.string() })),
  });
  return {
    from: v.string(),
    text: v.string(),
    html: someText(),
    mode,
    modes: v.optional(v.array(v.object({ name: v.string(), mode }))),
    authors: v.optional(v.array(v.object({ author: v.string(), sender: v.string() }))),
    choices: v.optional(v.record(v.string(), choice)),
    winners: v.optional(v.array(v.string())),
    lessons: lessons(),
    replyTo: someText(),
  };
}

export const pasteCalls: CallHandlers<keyof PasteCalls> = {
  readPost: {
    takes: paste,
    gives: ({ open }, request) => {
      demandWithinLimits(request);
      return readPaste(open(), request);
    },
  },
  filePost: {
    takes: () => ({ ...paste(), turn: v.number() }),
    gives: ({ open, locked }, request) => {
      demandWithinLimits(request);
      return locked(() => filePaste(open(), request));
    },
  },
  keepDraft: {
    takes: () => ({ draft: v.string() }),
    gives: ({ platform }, { draft }) => ({ kept: keepDraft(platform, draft) }),
  },
  draft: { takes: nothing, gives: ({ platform }) => ({ draft: draftOf(platform) }) },
};
