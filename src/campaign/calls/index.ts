/** What the menu, the console and the command line can ask, and how failures are put to them. */
import * as v from 'valibot';
import { Halt } from '../../engine/problem';
import { say, type Language } from '../../engine/text/language';
import { DiceAwaited } from '../actions/dice-round';
import type { Google, Platform } from '../platform';
import type { Calls, Failure, Reply, CallRequest } from '../protocol';
import { messageOf, Refusal, worded } from '../refusal';
import { openCampaign, refusalOver, troubleOf, type Campaign } from '../storage/campaign';
import { rememberedMenu } from '../storage/remembered';
import * as texts from '../texts';
import { adoptCalls } from './adopt';
import { betweenTurnsCalls } from './between-turns';
import { contestCalls } from './contests';
import { deadlineCalls } from './deadline';
import { forecastCalls } from './forecast';
import { gameCalls } from './game';
import type { CallContext, CallHandlers } from './handlers';
import { mapCalls } from './maps';
import { pasteCalls } from './paste';
import { ruleEditorCalls } from './rule-editor';
import { shareCalls } from './share';
import { threadCalls } from './thread';
import { verifyCalls } from './verify';
import { viewCalls } from './views';
import { windowCalls } from './window';

const CALLS: CallHandlers<keyof Calls> = {
  ...gameCalls,
  ...adoptCalls,
  ...ruleEditorCalls,
  ...contestCalls,
  ...deadlineCalls,
  ...betweenTurnsCalls,
  ...forecastCalls,
  ...pasteCalls,
  ...shareCalls,
  ...threadCalls,
  ...verifyCalls,
  ...viewCalls,
  ...mapCalls,
  ...windowCalls,
};

/** Never throws. Only a failure of the write itself can have changed anything, and it says so. */
export function call<Name extends keyof Calls>(
  { platform, screen }: Google,
  request: { readonly call: Name } & Calls[Name]['request'],
): Reply<Name> {
  let campaign: Campaign | undefined;
  const context: CallContext = {
    platform,
    screen,
    open: () => (campaign = openCampaign(platform)),
    locked: (work) => {
      const done = platform.exclusively(() => ({ result: work() }));
      if (!done) throw new Refusal(texts.busy);
      return done.result;
    },
  };
  try {
    // A page cannot ask for what is missing, as the menu does, and would fail partway through.
    if (!platform.hasConsent()) throw new Refusal(texts.noConsent);
    return { ok: true, result: CALLS[request.call].gives(context, request) };
  } catch (error) {
    const asked = 'language' in request ? request.language : undefined;
    const language = campaign?.language ?? asked ?? rememberedMenu(platform).language;
    return failureOf(refusalOf(platform, error, campaign), language);
  }
}

export function callWithJson(google: Google, json: unknown): string {
  const request: CallRequest | string = parseRequest(json);
  if (typeof request !== 'string') return JSON.stringify(call(google, request));
  return JSON.stringify(
    failureOf(new Refusal(texts.wrongCall, [{ text: () => request }], 'request'), 'en'),
  );
}

/** A request from outside, or what is wrong with it. */
function parseRequest(json: unknown): CallRequest | string {
  const requests = Object.entries(CALLS).map(([name, { takes }]) =>
    v.object({ call: v.literal(name), ...takes() }),
  );
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.variant('call', requests)), json);
  if (parsed.success) return parsed.output as CallRequest;
  const [issue] = parsed.issues;
  return `${v.getDotPath(issue) ?? 'request'}: ${issue.message}`;
}

export function refusalOf(
  platform: Platform,
  error: unknown,
  campaign: Campaign | undefined,
): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Halt) {
    return refusalOver(error.problems.map((each) => (campaign ? troubleOf(campaign, each) : each)));
  }
  platform.report(error);
  return new Refusal(texts.couldNotFinish, [{ text: () => messageOf(error) }]);
}

function failureOf(refusal: Refusal, language: Language): Failure {
  const { fault, title, troubles } = refusal;
  return {
    ok: false,
    fault,
    title: say(title, language),
    troubles: troubles.map((each) => worded(each, language)),
    ...(refusal instanceof DiceAwaited && { dice: refusal.dice }),
  };
}
