/** What the clock trigger does. Nobody is there to be told, so it leaves word in the Campaign tab. */
import { Halt } from '../../engine/problem';
import { say } from '../../engine/text/language';
import { commit, prepare } from '../actions/path';
import { refusalOf } from '../calls';
import { demandSound, openCampaign, type Campaign } from '../campaign';
import type { Platform } from '../platform';
import { Refusal, worded } from '../refusal';
import { beat } from '../window/pulse';
import { clockFault, isDue, waitsForGm } from './readiness';
import { changeClock } from './schedule';
import * as texts from './texts';

const MOST_TROUBLES = 3;
const LONGEST_NOTE = 1500;

export function checkDeadline(platform: Platform): void {
  const { settings } = openCampaign(platform);
  if (settings.automatic === 'never') platform.setHourly(false);
  // The cells are read again under the lock, so a turn that the GM has just played is not due.
  else
    platform.exclusively(() => {
      check(openCampaign(platform), []);
    });
}

function check(campaign: Campaign, ticked: readonly string[]): void {
  const { platform, settings } = campaign;
  try {
    if (playIfDue(campaign, ticked)) beat(platform);
    else if (settings.heldBack) note(campaign, '');
  } catch (error) {
    // A write that failed may have landed, so the note goes on what is there now.
    const now = error instanceof Halt ? campaign : openCampaign(platform);
    if (now.head.revision !== campaign.head.revision) return;
    note(now, reasonFor(now, refusalOf(platform, error, campaign)));
  }
}

function playIfDue(campaign: Campaign, ticked: readonly string[]): boolean {
  const fault = clockFault(campaign);
  if (fault) throw new Refusal(fault);
  if (!isDue(campaign, ticked)) return false;
  demandSound(campaign);
  const wait = waitsForGm(campaign);
  if (wait) throw new Refusal(wait);
  const action = { kind: 'advance' } as const;
  commit(campaign, action, prepare(campaign, action).token);
  return true;
}

function reasonFor({ position, language }: Campaign, { title, troubles }: Refusal): string {
  const lines = [
    say(texts.notPlayed({ turn: String(position.turn), reason: title }), language),
    ...troubles.slice(0, MOST_TROUBLES).map((trouble) => worded(trouble, language).text),
  ];
  return lines.join('\n').slice(0, LONGEST_NOTE).trim();
}

function note(campaign: Campaign, heldBack: string): void {
  if (heldBack === campaign.settings.heldBack) return;
  changeClock(campaign, { heldBack });
  beat(campaign.platform);
}
