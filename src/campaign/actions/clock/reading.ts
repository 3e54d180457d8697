/** What a typed deadline means. A date is never guessed out of a text that says more. */
import type { Scalar } from '../../../engine/tables/kinds';
import { joined, type Language, type Text } from '../../../engine/text/language';
import { fold, tidy } from '../../../engine/text/tokens';
import type { Campaign } from '../../storage/campaign';
import { dateText } from './calendar';
import { daysIn, weekdayNamed, type TypedDay } from './days';
import { DAY, MINUTE_MS, momentIn, written } from './moments';
import * as texts from './texts';
import { timesIn } from './times';

export type DeadlineReading =
  | { readonly kind: 'blank' }
  | { readonly kind: 'date'; readonly moment: number; readonly startsDay: boolean }
  | { readonly kind: 'words' | 'impossible'; readonly notice: Text }
  | {
      readonly kind: 'ambiguous';
      readonly notice: Text;
      readonly moments: readonly number[];
      readonly startsDay: boolean;
    };

export interface DeadlineContext {
  readonly language: Language;
  readonly timeZone?: string | undefined;
  /** In ISO 8601. It is asked only about a date with no year. */
  readonly now: () => string;
}

type WithDeadline = Pick<Campaign, 'settings' | 'language' | 'platform'>;

const FILLER =
  /^(at|on|by|the|until|before|due|в|во|до|к|г|года?|le|a|au|avant|jusqu'au?|까지|에)?$/;
/** A date with no year is the next such, unless it passed as lately as this. */
const LATELY = 90 * DAY;

export function readDeadline(
  value: Scalar | null | undefined,
  context: DeadlineContext,
): DeadlineReading {
  const typed = tidy(String(value ?? ''));
  if (!typed) return { kind: 'blank' };
  const moment = momentIn(value);
  if (moment !== undefined) return { kind: 'date', moment, startsDay: /[ T]0?0:00$/.test(typed) };
  // A number has lost how it was typed: 31.10 arrives as 31.1.
  const reading = typeof value === 'string' ? readDate(typed, context) : undefined;
  return reading ?? { kind: 'words', notice: texts.onlyWords };
}

export function deadlineIn(campaign: WithDeadline): DeadlineReading {
  const { settings, language } = campaign;
  const now = () => campaign.platform.now();
  return readDeadline(settings.deadline, { language, timeZone: settings.timeZone, now });
}

export function momentOf(reading: DeadlineReading): number | undefined {
  return reading.kind === 'date' ? reading.moment : undefined;
}

/** Whether it was typed as 00:00, which as a moment is the same as a date with no time. */
export function isStartOfDay(reading: DeadlineReading): boolean {
  return 'startsDay' in reading && reading.startsDay;
}

/** Why something that was meant as a date is none. */
export function faultIn(reading: DeadlineReading): Text | undefined {
  return reading.kind === 'impossible' || reading.kind === 'ambiguous' ? reading.notice : undefined;
}

function readDate(
  typed: string,
  { language, timeZone = '', now }: DeadlineContext,
): DeadlineReading | undefined {
  // Any zone but the campaign's own is left over, and makes it words.
  const text = fold(typed)
    .replace(fold(timeZone) || 'utc', ' ')
    .replace(/(?<=\d)t(?=\d)/, ' ')
    .replace(/까지/, ' ');
  const found = daysIn(text, language);
  if (!found) return undefined;
  const { times, rest, startsDay = false } = timesIn(found.rest);
  const [weekday, ...more] = rest
    .split(/[\s,.()@–—-]+/)
    .filter((word) => !FILLER.test(word))
    .map(weekdayNamed);
  if (weekday === -1 || more.length > 0) return undefined;

  const impossible = (notice: Text): DeadlineReading => ({ kind: 'impossible', notice });
  const days = found.days.map((each) => ({ ...each, year: each.year ?? yearOf(each, now()) }));
  const real = days.filter((each) => !flawIn(typed, each)).map(startOf);
  const [flaw] = days.flatMap((each) => flawIn(typed, each) ?? []);
  if (real.length === 0 && flaw) return impossible(flaw);
  if (times.length === 0) return impossible(texts.noSuchTime({ typed }));
  const fitting = real.filter((start) => (weekday ?? weekdayOf(start)) === weekdayOf(start));
  const moments = [...new Set(fitting.flatMap((start) => times.map((time) => start + time)))];
  const [moment, another] = moments;
  const dates = (of: readonly number[]) =>
    joined(
      of.map((each) => dateText(each, startsDay)),
      ' / ',
    );
  if (moment === undefined) return impossible(texts.wrongWeekday({ typed, date: dates(real) }));
  if (another === undefined) return { kind: 'date', moment, startsDay };
  const examples = moments.map((each) => written(each, startsDay)).join(' / ');
  const notice = texts.ambiguous({ typed, dates: dates(moments), examples });
  return { kind: 'ambiguous', moments, startsDay, notice };
}

type Day = TypedDay & { readonly year: number };

const startOf = ({ year, month, day }: Day) => Date.UTC(year, month - 1, day) / MINUTE_MS;
const weekdayOf = (moment: number) => new Date(moment * MINUTE_MS).getUTCDay();

function flawIn(typed: string, { year, month, day }: Day): Text | undefined {
  if (month < 1 || month > 12) return texts.noSuchMonth({ typed, month });
  const length = new Date(Date.UTC(year, month, 0)).getUTCDate();
  return day < 1 || day > length ? texts.noSuchDay({ typed, n: length }) : undefined;
}

function yearOf(day: TypedDay, now: string): number {
  const earliest = Date.parse(now) / MINUTE_MS - LATELY;
  const year = new Date(earliest * MINUTE_MS).getUTCFullYear();
  return startOf({ ...day, year }) < earliest ? year + 1 : year;
}
