import * as v from 'valibot';
import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';
import { menuOf } from '../menu/menu';
import { pageNames, PAGE_LIST } from '../menu/pages';
import type { WindowCalls } from '../protocol';
import { nothing, someText } from '../protocol/fields';
import { Refusal } from '../refusal';
import { pulseOf } from '../storage/change-counter';
import { rememberedMenu } from '../storage/remembered';
import type { CallHandlers } from './handlers';

const noSuchTab = phrase('There is no tab named "{tab}".');
const noPlace = words('There is no tab to go to.');

export const windowCalls: CallHandlers<keyof WindowCalls> = {
  open: {
    takes: () => ({ view: v.picklist(pageNames()) }),
    gives: ({ platform, screen }, { view }) => {
      const { language } = rememberedMenu(platform);
      screen.showPage(PAGE_LIST[view].title[language], { view, language });
      return {};
    },
  },
  jump: {
    takes: () => ({
      tab: someText(),
      cell: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]{1,3}[1-9]\d*(:[A-Z]{1,3}[1-9]\d*)?$/))),
    }),
    gives: ({ platform, screen }, { tab, cell = 'A1' }) => {
      if (tab === undefined) throw new Refusal(noPlace, [], 'request');
      const found = platform.tabs().find(({ title }) => title === tab);
      if (!found) throw new Refusal(noSuchTab({ tab }));
      screen.select(found.id, cell);
      return {};
    },
  },
  pulse: { takes: nothing, gives: ({ platform }) => ({ count: pulseOf(platform) }) },
  showMenu: {
    takes: nothing,
    gives: ({ platform, screen }) => {
      screen.showMenu(menuOf(platform.installed, rememberedMenu(platform)));
      return {};
    },
  },
};
