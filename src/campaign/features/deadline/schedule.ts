/** What the GM sees of the clock, and may change. */
import { Misread, NO_SURROUNDINGS } from '../../../engine/tables/kinds';
import { misreadText } from '../../../engine/tables/misread';
import { say, type Text } from '../../../engine/text/language';
import { dateText, withZone } from '../../actions/clock/calendar';
import {
  afterPause,
  clockOf,
  extended,
  withClock,
  type Clock,
  type ClockChanges,
} from '../../actions/clock/clock';
import { deadlineOf } from '../../actions/clock/in-words';
import { dueAt, HOUR, written } from '../../actions/clock/moments';
import {
  deadlineIn,
  faultIn,
  isStartOfDay,
  momentOf,
  readDeadline,
  type DeadlineReading,
} from '../../actions/clock/reading';
import { isKnownZone, nowIn } from '../../actions/clock/zone';
import { writeRows } from '../../actions/edit';
import type { Platform } from '../../platform';
import type { DeadlineCalls, Done, Schedule, Timing, Understood } from '../../protocol';
import { Refusal } from '../../refusal';
import { inputsOf, type Campaign } from '../../storage/campaign';
import { campaignTable } from '../../storage/tables/campaign';
import { AUTOMATIC, lengthKind, lengthText } from '../../storage/tables/clock-settings';
import * as texts from './texts';

export function timingOf(campaign: Campaign): Timing {
  const { platform, settings, language } = campaign;
  const { deadline, turnLength, timeZone = '', automatic = 'never', heldBack = '' } = settings;
  const clock = clockOf(campaign);
  const reading = deadlineIn(campaign);
  const moment = momentOf(reading);
  const notice = say(noticeOf(reading), language);
  const unwatched = automatic !== 'never' && !platform.isHourly();
  return {
    schedule: {
      deadline:
        moment === undefined ? String(deadline ?? '') : written(moment, isStartOfDay(reading)),
      turnLength: turnLength ? say(lengthText(turnLength), language) : '',
      timeZone,
      automatic,
    },
    choices: (['never', 'deadline', 'done'] as const).map((id) => ({
      id,
      name: AUTOMATIC[id][language],
    })),
    paused: clock.paused,
    left: say(leftText(clock), language),
    notices: [
      heldBack.includes(notice) ? '' : notice,
      heldBack,
      unwatched ? texts.unwatched[language] : '',
    ].filter(Boolean),
  };
}

/** For the page to show as the GM types, so it reads no cell. */
export function understand(
  platform: Platform,
  { text, timeZone, language }: DeadlineCalls['readDeadline']['request'],
): Understood {
  const reading = readDeadline(text, { language, timeZone, now: () => platform.now() });
  const startsDay = isStartOfDay(reading);
  const told = (moment: number) =>
    withZone(say(dateText(moment, startsDay), language), timeZone.trim());
  const moments = reading.kind === 'ambiguous' ? reading.moments : [];
  return {
    kind: reading.kind,
    told: reading.kind === 'date' ? told(reading.moment) : say(noticeOf(reading), language),
    choices: moments.map((moment) => ({
      deadline: written(moment, startsDay),
      name: told(moment),
    })),
  };
}

const noticeOf = (reading: DeadlineReading): Text =>
  'notice' in reading ? reading.notice : () => '';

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
  const { platform, settings, language } = campaign;
  const { schedule } = timingOf(campaign);
  const typed = { ...schedule, ...asked };
  const { automatic } = typed;
  const timeZone = typed.timeZone.trim();
  const turnLength = typed.turnLength.trim() ? lengthIn(typed.turnLength) : null;
  if (!isKnownZone(platform, timeZone)) throw new Refusal(texts.unknownZone({ zone: timeZone }));

  const text = asked.deadline?.trim();
  const reading = deadlineIn({
    ...campaign,
    settings: { ...settings, timeZone, ...(text !== undefined && { deadline: text }) },
  });
  const [moment, fault] = [momentOf(reading), faultIn(reading)];
  if (fault && (text !== undefined || automatic !== 'never')) throw new Refusal(fault);
  if (automatic !== 'never') {
    const due = dueAt(moment, isStartOfDay(reading));
    if (!turnLength) throw new Refusal(texts.needsLength);
    if (due === undefined) throw new Refusal(texts.needsDate);
    const starting = (settings.automatic ?? 'never') === 'never';
    if (starting && due <= nowIn(platform, timeZone)) throw new Refusal(texts.alreadyPassed);
    // A trigger with nothing to do removes itself, so it is safe to make it before the write.
    platform.setHourly(true);
  }
  const deadline =
    moment === undefined ? (text ?? schedule.deadline) : written(moment, isStartOfDay(reading));
  const moved = deadline !== schedule.deadline && { deadline: deadline || null };
  const done = changeClock(campaign, { turnLength, timeZone, automatic, heldBack: '', ...moved });
  const how = texts.advancesWhen({ when: AUTOMATIC[automatic] });
  return { title: `${done.title} ${say(how, language)}`, report: say(noticeOf(reading), language) };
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
  const after = { ...campaign, settings: { ...settings, ...changes } };
  const when = deadlineOf(after);
  const parts = [when ? texts.deadlineIs({ when }) : texts.noDeadline, leftText(clockOf(after))];
  // Last, as nothing after the write may fail: the GM would be told that nothing was changed.
  writeRows(
    campaign,
    campaignTable,
    withClock(inputsOf(campaign)[campaignTable.id] ?? [], changes),
  );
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
