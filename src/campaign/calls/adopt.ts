import * as v from 'valibot';
import { LANGUAGES } from '../../engine/text/language';
import { adopt, loadSheet } from '../features/adopt/adopt';
import { survey } from '../features/adopt/survey';
import type { AdoptCalls } from '../protocol';
import { importedTabs, someText } from '../protocol/fields';
import { definitionFields } from './definitions';
import type { CallHandlers } from './handlers';

export const adoptCalls: CallHandlers<keyof AdoptCalls> = {
  loadSheet: {
    takes: () => ({ tabs: importedTabs() }),
    gives: ({ platform, locked }, { tabs }) => {
      locked(() => {
        loadSheet(platform, tabs);
      });
      return {};
    },
  },
  surveySheet: {
    takes: () => {
      const column = v.object({
        tab: v.string(),
        column: v.string(),
        is: v.string(),
        seenBy: v.picklist(['everyone', 'owner', 'gm']),
        rungs: v.string(),
      });
      return {
        language: v.optional(v.picklist(LANGUAGES)),
        skipped: v.optional(v.array(v.string())),
        columns: v.optional(v.array(column)),
        rules: v.optional(
          v.array(v.object({ id: v.string(), wanted: v.boolean(), do: someText() })),
        ),
      };
    },
    gives: ({ platform }, asked) => survey(platform, asked),
  },
  adoptSheet: {
    takes: () => {
      const { columns, rules } = definitionFields();
      return {
        columns,
        rules,
        language: v.picklist(LANGUAGES),
        name: someText(),
        seed: someText(),
      };
    },
    gives: ({ platform, locked }, asked) => locked(() => adopt(platform, asked)),
  },
};
