/** A moment is counted in minutes since 1970 as a clock on the wall shows them, in no time zone. */
import type { Scalar } from '../../../engine/tables/kinds';

export const HOUR = 60;
export const DAY = 24 * HOUR;
export const MINUTE_MS = 60_000;

/** Serial numbers of 1970, 2000 and 2200. A number outside the last two is not meant as a date. */
const UNIX_EPOCH = 25_569;
const [EARLIEST, LATEST] = [36_526, 109_575];

const WRITTEN = /^(\d{4}-\d\d-\d\d)(?:[ T](\d?\d:\d\d))?$/;

/** From a cell that Sheets took for a date, or from text such as `2027-01-08 20:00`. */
export function momentIn(value: Scalar | null | undefined): number | undefined {
  if (typeof value === 'number') {
    return value < EARLIEST || value > LATEST ? undefined : Math.round((value - UNIX_EPOCH) * DAY);
  }
  const [, date, time = '0:00'] = WRITTEN.exec(String(value).trim()) ?? [];
  if (!date) return undefined;
  const moment = Date.parse(`${date}T${time.padStart(5, '0')}Z`) / MINUTE_MS;
  // The parser would take 30 February for a day in March.
  return !Number.isNaN(moment) && written(moment).startsWith(date) ? moment : undefined;
}

/** As text, which needs no number format and reads the same in every locale. */
export function written(moment: number, startsDay = false): string {
  const [date = '', time = ''] = new Date(moment * MINUTE_MS).toISOString().split('T');
  return moment % DAY === 0 && !startsDay ? date : `${date} ${time.slice(0, 5)}`;
}

/** When a deadline runs out: a date with no time lasts to the end of its day. */
export function dueAt(moment: number | undefined, startsDay = false): number | undefined {
  return moment !== undefined && moment % DAY === 0 && !startsDay ? moment + DAY : moment;
}

/** A midnight is written as the day that it ends, unless the GM writes it as 00:00 of the next. */
export function deadlineAt(due: number, startsDay = false): string {
  return written(due % DAY === 0 && !startsDay ? due - DAY : due, startsDay);
}

export const roundedUp = (moment: number, step: number) => Math.ceil(moment / step) * step;

/**
 * A turn that is played on time, or less than half a turn late, keeps the rhythm: Friday follows
 * Friday. Otherwise the players get a whole turn from now, ending at the usual time of day.
 */
export function nextDue(due: number | undefined, now: number, length: number): number {
  if (due !== undefined && due <= now && now - due < length / 2) return due + length;
  const step = length % DAY === 0 ? DAY : HOUR;
  const usual = (due ?? 0) % step;
  return roundedUp(now + length - usual, step) + usual;
}
