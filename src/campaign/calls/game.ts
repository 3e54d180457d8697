import * as v from 'valibot';
import { LANGUAGES, say } from '../../engine/text/language';
import { preview } from '../actions/advance';
import { actionSchema, commit, prepare } from '../actions/path';
import { newGame } from '../features/setup/new-game';
import { prepareRepair, repair } from '../features/setup/repair';
import { isFromTemplate, startTemplate } from '../features/setup/template';
import { uncollected } from '../features/share/collect';
import { refreshed } from '../features/share/refresh';
import { show, showAs } from '../features/views/show';
import type { GameCalls } from '../protocol';
import { atLeast, importedTabs, nothing, someText } from '../protocol/fields';
import { noProblems } from '../texts';
import type { CallHandlers } from './handlers';
import { showLinks } from './links';
import { showOwnRules } from './own-rules';

function startSchema() {
  const scale = atLeast(1);
  const names = v.array(v.string());
  return v.variant('kind', [
    v.object({ kind: v.literal('demo'), demo: v.string(), scale }),
    v.object({ kind: v.literal('game'), rulebooks: names, players: names }),
    v.object({ kind: v.literal('import'), tabs: importedTabs() }),
  ]);
}

export const gameCalls: CallHandlers<keyof GameCalls> = {
  newGame: {
    takes: () => ({
      start: startSchema(),
      language: v.optional(v.picklist(LANGUAGES)),
      name: someText(),
      preset: someText(),
      seed: someText(),
    }),
    gives: ({ platform, locked }, request) =>
      locked(() => (isFromTemplate(request) ? startTemplate : newGame)(platform, request)),
  },
  check: {
    takes: nothing,
    gives: ({ open }) => {
      const campaign = open();
      const { notes } = prepare(campaign, { kind: 'advance' });
      return { title: say(noProblems(campaign.position), campaign.language), notes };
    },
  },
  preview: { takes: nothing, gives: ({ open }) => preview(open()) },
  prepare: {
    takes: () => ({ action: actionSchema() }),
    gives: ({ open }, { action }) => {
      const campaign = open();
      const confirmation = prepare(campaign, action);
      const reminders = action.kind === 'advance' ? uncollected(campaign) : [];
      const notes = reminders.map((each) => say(each, campaign.language));
      return { ...confirmation, notes: [...notes, ...confirmation.notes] };
    },
  },
  commit: {
    takes: () => ({ action: actionSchema(), token: v.string() }),
    gives: ({ platform, open, locked }, { action, token }) =>
      locked(() => refreshed(platform, commit(open(), action, token))),
  },
  prepareRepair: { takes: nothing, gives: ({ open }) => prepareRepair(open()) },
  repair: {
    takes: () => ({ token: someText() }),
    gives: ({ open, locked }, { token }) => locked(() => repair(open(), token)),
  },
  showLinks,
  showOwnRules,
  show: {
    takes: () => ({ tab: someText(), as: someText() }),
    gives: ({ platform, open }, { tab, as }) => ({
      tabs: as === undefined ? show(platform, tab) : showAs(open(), as, tab),
    }),
  },
};
