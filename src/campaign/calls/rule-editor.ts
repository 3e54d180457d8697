import * as v from 'valibot';
import { LANGUAGES } from '../../engine/text/language';
import { checkDraft } from '../features/rule-editor/check';
import { contentsOf } from '../features/rule-editor/contents';
import { saveDraft } from '../features/rule-editor/save';
import { tryDraft } from '../features/rule-editor/try';
import type { RuleEditorCalls } from '../protocol';
import { nothing, someText } from '../protocol/fields';
import { demandStarted } from '../storage/campaign';
import { definitionFields } from './definitions';
import type { CallHandlers } from './handlers';

function draft() {
  const cells = v.record(v.string(), v.string());
  return v.object({ of: v.picklist(['rules', 'orders']), was: v.optional(cells), cells });
}

export const ruleEditorCalls: CallHandlers<keyof RuleEditorCalls> = {
  openRules: {
    takes: nothing,
    gives: ({ open }) => {
      const campaign = open();
      demandStarted(campaign);
      return { contents: campaign.definitions && contentsOf(campaign, campaign.definitions) };
    },
  },
  checkRule: {
    takes: () => ({
      context: v.object({
        language: v.picklist(LANGUAGES),
        rulebooks: v.array(v.string()),
        definitions: v.object(definitionFields()),
      }),
      draft: draft(),
      caret: v.optional(
        v.object({ field: v.string(), offset: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
      ),
    }),
    gives: ({ platform }, asked) => checkDraft(platform.installed, asked),
  },
  tryRule: {
    takes: () => ({ draft: draft(), line: someText() }),
    gives: ({ open }, asked) => tryDraft(open(), asked),
  },
  saveRule: {
    takes: () => ({ draft: draft() }),
    gives: ({ open, locked }, asked) => locked(() => saveDraft(open(), asked.draft)),
  },
};
