/**
 * What the command line and the console ask of the add-on. Each call is one execution of
 * `turnwrightCall(json)`, which returns a `Reply` as JSON. Every text is in the campaign's language.
 */
import type { AdoptCalls } from './adopt';
import type { ShownTrouble } from './basics';
import type { BetweenTurnsCalls } from './between-turns';
import type { ContestCalls } from './contests';
import type { DeadlineCalls } from './deadline';
import type { ForecastCalls } from './forecast';
import type { GameCalls } from './game';
import type { MapCalls } from './maps';
import type { PasteCalls } from './paste';
import type { RuleEditorCalls } from './rule-editor';
import type { ShareCalls } from './share';
import type { DiceWanted, ThreadCalls } from './thread';
import type { VerifyCalls } from './verify';
import type { ViewCalls } from './views';
import type { WindowCalls } from './window';

export type * from './adopt';
export type * from './basics';
export type * from './contests';
export type * from './deadline';
export type * from './between-turns';
export type * from './forecast';
export type * from './game';
export type * from './maps';
export type * from './paste';
export type * from './roster';
export type * from './rule-editor';
export type * from './share';
export type * from './slices';
export type * from './thread';
export type * from './verify';
export type * from './views';
export type * from './window';

export interface Calls
  extends
    GameCalls,
    AdoptCalls,
    RuleEditorCalls,
    MapCalls,
    ContestCalls,
    DeadlineCalls,
    BetweenTurnsCalls,
    ForecastCalls,
    PasteCalls,
    ShareCalls,
    ThreadCalls,
    VerifyCalls,
    ViewCalls,
    WindowCalls {}

export type CallRequest<Name extends keyof Calls = keyof Calls> = {
  [Each in Name]: { readonly call: Each } & Calls[Each]['request'];
}[Name];

export interface Failure {
  readonly ok: false;
  /** `request` for a wrong call, such as an unknown rulebook; `campaign` for anything else. */
  readonly fault: 'request' | 'campaign';
  readonly title: string;
  readonly troubles: readonly ShownTrouble[];
  /** Nothing is wrong: the action waits for these rolls. */
  readonly dice?: DiceWanted;
}

export type Reply<Name extends keyof Calls = keyof Calls> =
  { readonly ok: true; readonly result: Calls[Name]['result'] } | Failure;
