/** What the GM sees of the clock, and may change. */
import { say, type Text } from '../../engine/text/language';
import { misreadText } from '../../engine/tables/misread';
import { Misread, NO_SURROUNDINGS } from '../../engine/tables/kinds';
import { inputsOf, type Campaign } from '../campaign';
import { deadlineOf } from '../desk/deadline';
import { writeRows } from '../desk/edit';
import type { Done, Schedule, Timing } from '../protocol';
import { Refusal } from '../refusal';
import { campaignTable } from '../tables/campaign';
import { afterPause, clockOf, extended, withClock, type Clock, type ClockChanges } from './clock';
import { dueIn, HOUR, momentIn, written } from './moments';
import { AUTOMATIC, lengthKind, lengthText } from './settings';
import * as texts from './texts';
import { isKnownZone, nowIn } from './zone';

export function timingOf(campaign: Campaign): Timing {
  const { platform, settings, language } = campaign;
  const { deadline, turnLength, timeZone = '', automatic = 'never', heldBack = '' } = settings;
  const clock = clockOf(campaign);
  const moment = momentIn(deadline);
  const unwatched = automatic !== 'never' && !platform.isHourly();
  return {
    schedule: {
      deadline: moment === undefined ? String(deadline ?? '') : written(moment),
      turnLength: turnLength ? say(lengthText(turnLength), language) : '',
      ...{ timeZone, automatic },
    },
    choices: (['never', 'deadline', 'done'] as const).map((id) => ({
      id,
      name: AUTOMATIC[id][language],
    })),
    paused: clock.paused,
    left: say(leftText(clock), language),
    notices: [heldBack, unwatched ? texts.unwatched[language] : ''].filter(Boolean),
  };
}

function leftText({ left, paused }: Clock): Text {
  if (left === undefined || left <= 0) {
    return paused ? texts.paused : left === undefined ? () => '' : texts.passed;
  }
  const hours = Math.floor(left / HOUR);
  const time = hours ? lengthText(hours) : texts.minutes({ n: left });
  return paused ? texts.pausedWith({ time }) : texts.timeLeft({ time });
}

/** Like all that follow, it needs a campaign that was read under the lock. */
export function reschedule(campaign: Campaign, asked: Partial<Schedule>): Done {
  const { platform, settings } = campaign;
  const typed = { ...timingOf(campaign).schedule, ...asked };
  const [deadline, timeZone] = [typed.deadline.trim(), typed.timeZone.trim()];
  const { automatic } = typed;
  const turnLength = typed.turnLength.trim() ? lengthIn(typed.turnLength) : null;
  if (!isKnownZone(platform, timeZone)) throw new Refusal(texts.unknownZone({ zone: timeZone }));
  if (automatic !== 'never') {
    const due = dueIn(deadline);
    if (!turnLength) throw new Refusal(texts.needsLength);
    if (due === undefined) throw new Refusal(texts.needsDate);
    const starting = (settings.automatic ?? 'never') === 'never';
    if (starting && due <= nowIn(platform, timeZone)) throw new Refusal(texts.alreadyPassed);
  }
  // A trigger with nothing to do removes itself, so it is safe to make it before the write.
  if (automatic !== 'never') platform.setHourly(true);
  const moved = deadline !== timingOf(campaign).schedule.deadline && { deadline: deadline || null };
  const done = changeClock(campaign, { turnLength, timeZone, automatic, heldBack: '', ...moved });
  const how = texts.advancesWhen({ when: AUTOMATIC[automatic] });
  return { ...done, title: `${done.title} ${say(how, campaign.language)}` };
}

export function pause(campaign: Campaign, wanted?: boolean): Done {
  const clock = clockOf(campaign);
  if (wanted === clock.paused) return changeClock(campaign, {});
  return changeClock(
    campaign,
    clock.paused ? afterPause(clock) : { pausedSince: written(clock.now) },
  );
}

export function extend(campaign: Campaign, by: string): Done {
  return changeClock(campaign, extended(clockOf(campaign), lengthIn(by)));
}

/** Writes the changes, if they are any, and says where the deadline then stands. */
export function changeClock(campaign: Campaign, changes: ClockChanges): Done {
  const { language, settings } = campaign;
  writeRows(
    campaign,
    campaignTable,
    withClock(inputsOf(campaign)[campaignTable.id] ?? [], changes),
  );
  const after = { ...campaign, settings: { ...settings, ...changes } };
  const when = deadlineOf(after);
  const parts = [when ? texts.deadlineIs({ when }) : texts.noDeadline, leftText(clockOf(after))];
  return {
    title: parts
      .map((part) => say(part, language))
      .join(' ')
      .trim(),
    report: '',
  };
}

function lengthIn(typed: string): number {
  const length = lengthKind.read({ value: typed }, NO_SURROUNDINGS);
  if (length instanceof Misread) throw new Refusal(misreadText(typed.trim(), lengthKind, length));
  return length;
}
