/** What the clock trigger does. Nobody is there to be told, so it leaves word in the Campaign tab. */
import { say } from '../../engine/text/language';
import { clockOf } from '../actions/clock/clock';
import { commit, prepare } from '../actions/path';
import { refusalOf } from '../calls';
import { clockFault, progressOf, waitsForGm } from '../features/deadline/readiness';
import { changeClock } from '../features/deadline/schedule';
import * as texts from '../features/deadline/texts';
import { collect, collectNews, hasPlayerFiles, lastTicked } from '../features/share/collect';
import { isPublishingUnfinished } from '../features/share/publish';
import { rateLimited } from '../features/share/rate-limit';
import { refresh } from '../features/share/refresh';
import type { Platform } from '../platform';
import { Refusal, worded } from '../refusal';
import { demandSound, openCampaign, troublesIn, type Campaign } from '../storage/campaign';
import { beat } from '../storage/change-counter';
import { couldNotFinish, writeFailed } from '../texts';

const MOST_TROUBLES = 3;
const LONGEST_NOTE = 1500;

/** All is read under the lock, so a turn that the GM has just played is not found due. */
export function checkDeadline(platform: Platform): void {
  platform.exclusively(() => {
    // Publishing and collecting may leave little of the minute's quota.
    let campaign = openCampaign(rateLimited(platform));
    // A file that still shows the last turn has no orders for this one.
    if (isPublishingUnfinished(campaign)) {
      refresh(platform);
      campaign = openCampaign(rateLimited(platform));
    }
    if (saysNever(campaign)) platform.setHourly(false);
    else check(campaign);
  });
}

/** A cell that cannot be read does not, and is reported like any other problem. */
function saysNever({ settings, troubles }: Campaign): boolean {
  return settings.automatic === 'never' || (!settings.automatic && troubles.length === 0);
}

function check(campaign: Campaign): void {
  const { platform, head } = campaign;
  const reason = attempt(campaign);
  if (reason === 'played') refresh(platform);
  else if (reason || campaign.settings.heldBack) {
    // Orders have come in since, and a write that failed may have landed.
    const now = openCampaign(platform);
    if (now.head.revision !== head.revision) refresh(platform);
    else changeClock(now, { heldBack: reason ? noteOn(now, reason) : '' });
  }
  beat(platform);
}

/** Nothing, if the turn is not due. */
function attempt(campaign: Campaign): 'played' | Refusal | undefined {
  try {
    return playIfDue(campaign);
  } catch (error) {
    const refusal = refusalOf(campaign.platform, error, campaign);
    // These say that nothing was changed, but orders may have been collected by now.
    const isGoogles = [couldNotFinish, writeFailed].some((title) => title === refusal.title);
    return isGoogles ? new Refusal(texts.googleFailed, refusal.troubles) : refusal;
  }
}

function playIfDue(before: Campaign): 'played' | Refusal | undefined {
  const { platform, settings } = before;
  if (!settings.automatic) demandSound(before);
  const fault = clockFault(before);
  if (fault) return new Refusal(fault);
  // Judged before collecting, or an order typed in the last minutes might be passed over.
  const { now, due = Infinity } = clockOf(before);
  const isOverdue = due <= now;
  const troubles = isOverdue ? [] : troublesIn(before);
  if (troubles.length > 0) {
    // Who is done cannot be told from such tables, so the GM hears of it at once.
    return settings.automatic === 'done' ? new Refusal(texts.notEarly, troubles) : undefined;
  }
  demandSound(before);

  const wait = waitsForGm(before);
  let campaign = before;
  // Reading every file takes minutes of the day's allowance, so it is kept for a turn to be played.
  if (!isOverdue || wait) {
    const progress = () =>
      settings.automatic === 'done' ? progressOf(campaign, lastTicked(campaign)) : undefined;
    const known = progress();
    const hasRead = collectNews(before, wait ? [] : (known?.awaited ?? []));
    if (hasRead) campaign = openCampaign(platform);
    if (!isOverdue && !(hasRead ? progress() : known)?.allDone) return undefined;
  }
  if (wait) return new Refusal(wait);

  if (hasPlayerFiles(platform)) {
    const { finished, unread, done, notes } = collect(platform, { afresh: true });
    if (!finished || unread.length > 0) {
      return new Refusal(
        texts.notCollected,
        notes.map((note) => ({ text: () => note })),
      );
    }
    campaign = openCampaign(platform);
    if (!isOverdue && !progressOf(campaign, done).allDone) return undefined;
  }
  const action = { kind: 'advance' } as const;
  commit(campaign, action, prepare(campaign, action).token);
  return 'played';
}

function noteOn({ position, language }: Campaign, { title, troubles }: Refusal): string {
  const lines = [
    say(texts.notPlayed({ turn: String(position.turn), reason: title }), language),
    ...troubles.slice(0, MOST_TROUBLES).map((trouble) => worded(trouble, language).text),
  ];
  return lines.join('\n').slice(0, LONGEST_NOTE).trim();
}
