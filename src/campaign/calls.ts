/** What the menu, the console and the command line can ask, and how failures are put to them. */
import { Halt } from '../engine/problem';
import { say, type Language } from '../engine/text/language';
import { quoted } from '../workbook/grid';
import type { Trouble } from '../workbook/trouble';
import { preview } from './actions/advance';
import { commit, prepare } from './actions/path';
import { openCampaign, refusalOver, troubleOf, type Campaign } from './campaign';
import { rememberedMenu } from './menu/remembered';
import type { Platform } from './platform';
import type { Calls, Failure, Reply, Request } from './protocol';
import { messageOf, Refusal } from './refusal';
import { parseRequest } from './requests';
import { newGame, repair } from './setup/new-game';
import { show } from './show';
import * as texts from './texts';

interface Visit {
  readonly platform: Platform;
  readonly open: () => Campaign;
  readonly locked: <T>(work: () => T) => T;
}

const CALLS: {
  [Name in keyof Calls]: (visit: Visit, request: Calls[Name]['request']) => Calls[Name]['result'];
} = {
  newGame: ({ platform, locked }, request) => locked(() => newGame(platform, request)),
  check: ({ open }) => {
    const campaign = open();
    const { notes } = prepare(campaign, { kind: 'advance' });
    return { title: say(texts.noProblems(campaign.position), campaign.language), notes };
  },
  preview: ({ open }) => preview(open()),
  prepare: ({ open }, { action }) => prepare(open(), action),
  commit: ({ open, locked }, { action, token }) => locked(() => commit(open(), action, token)),
  repair: ({ open, locked }) => locked(() => repair(open())),
  show: ({ platform }, { tab }) => ({ tabs: show(platform, tab) }),
};

/** Never throws. Only a failure of the write itself can have changed anything, and it says so. */
export function call<Name extends keyof Calls>(
  platform: Platform,
  request: { readonly call: Name } & Calls[Name]['request'],
): Reply<Name> {
  let campaign: Campaign | undefined;
  const visit: Visit = {
    platform,
    open: () => (campaign = openCampaign(platform)),
    locked: (work) => {
      const done = platform.exclusively(() => ({ result: work() }));
      if (!done) throw new Refusal(texts.busy);
      return done.result;
    },
  };
  try {
    return { ok: true, result: CALLS[request.call](visit, request) };
  } catch (error) {
    const asked = 'language' in request ? request.language : undefined;
    const language = campaign?.language ?? asked ?? rememberedMenu(platform).language;
    return failureOf(refusalOf(platform, error, campaign), language);
  }
}

export function callWithJson(platform: Platform, json: unknown): string {
  const request: Request | string = parseRequest(json);
  if (typeof request !== 'string') return JSON.stringify(call(platform, request));
  return JSON.stringify(
    failureOf(new Refusal(texts.wrongCall, [{ text: () => request }], 'request'), 'en'),
  );
}

function refusalOf(platform: Platform, error: unknown, campaign: Campaign | undefined): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Halt) {
    return refusalOver(error.problems.map((each) => (campaign ? troubleOf(campaign, each) : each)));
  }
  platform.report(error);
  return new Refusal(texts.couldNotFinish, [{ text: () => messageOf(error) }]);
}

function failureOf({ fault, title, troubles }: Refusal, language: Language): Failure {
  const worded = ({ tab, cell, text }: Trouble) => {
    const name = tab && /[\s'!]/.test(tab) && cell ? quoted(tab) : tab;
    const place = [name, cell].filter(Boolean).join('!');
    return { tab, cell, text: `${place && `${place}: `}${say(text, language)}` };
  };
  return { ok: false, fault, title: say(title, language), troubles: troubles.map(worded) };
}
