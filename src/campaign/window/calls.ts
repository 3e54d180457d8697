import * as v from 'valibot';
import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';
import { nothing, someText } from '../calls/fields';
import type { Handlers } from '../calls/handlers';
import { menuOf } from '../menu/menu';
import { rememberedMenu } from '../menu/remembered';
import type { WindowCalls } from '../protocol';
import { Refusal } from '../refusal';
import { pulseOf } from './pulse';
import { viewNames, VIEWS } from './views';

const noSuchTab = phrase(
  'There is no tab named "{tab}".',
  'Листа «{tab}» нет.',
  '‘{tab}’ 탭이 없습니다.',
  'Il n’y a pas d’onglet « {tab} ».',
);
const noPlace = words(
  'There is no tab to go to.',
  'Не указано, на какой лист перейти.',
  '이동할 탭이 지정되지 않았습니다.',
  'Aucun onglet n’est indiqué.',
);

export const windowCalls: Handlers<keyof WindowCalls> = {
  open: {
    takes: () => ({ view: v.picklist(viewNames()) }),
    gives: ({ platform, screen }, { view }) => {
      const { language } = rememberedMenu(platform);
      screen.showPage(VIEWS[view].title[language], { view, language });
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
      screen.showMenu(menuOf(rememberedMenu(platform)));
      return {};
    },
  },
};
