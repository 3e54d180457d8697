/** The time of day in a typed date, as any of the four languages writes it. */
import { HOUR } from './moments';

const NOON = /(?<![\p{L}-])(noon|midday|midi|полдень|полудня|정오)(?!\p{L})/u;
const MIDNIGHT = /midnight|minuit|полноч[ьи]|자정/;
const MORNING = /(?<!\p{L})(a\.?m\b\.?|du matin|утра|오전|아침|새벽)/u;
const AFTERNOON = /(?<!\p{L})(p\.?m\b\.?|du soir|de l'apres-midi|вечера|дня|오후|저녁|낮)/u;
const NIGHT = /ночи|밤/;

/** On the 24-hour clock, unless a word says otherwise. */
const EXACT = [/(\d\d?)[:.-](\d\d)(?::\d\d)?(?!\d)/, /(\d\d?) ?(?:heures?|h)(?: ?(\d\d))?/];
/** As spoken, which is by the 12-hour clock as often as not. */
const SPOKEN = [
  /(\d\d?) ?시(?: ?(\d\d?) ?분| ?(반))?/,
  /(\d\d?) ?(?:часов|часа?|ч)\.?(?: ?(\d\d?) ?мин(?:ут[аы]?)?)?/,
  /(\d\d?) ?o'clock/,
  /(?<=(?:^| )(?:at|by|в|до|a) )(\d\d?)(?!\d)/,
];

/**
 * Each minute of the day that a folded text could mean, and the text without it. No time gives 0,
 * and one that no clock shows gives none. `startsDay` tells 00:00 and 12am from no time, midnight and
 * 24:00, which end the day.
 */
export function timesIn(text: string): { times: number[]; rest: string; startsDay?: boolean } {
  if (NOON.test(text)) return { times: [12 * HOUR], rest: text.replace(NOON, ' ') };
  if (MIDNIGHT.test(text)) return { times: [0], rest: text.replace(MIDNIGHT, ' ') };
  const part = [MORNING, AFTERNOON, NIGHT].find((each) => each.test(text));
  const bare = part ? text.replace(part, ' ') : text;
  const form = [...EXACT, ...SPOKEN, ...(part ? [/(\d\d?)/] : [])].find((each) => each.test(bare));
  if (!form) return { times: [0], rest: text };

  const [, typedHour, typedMinute, half] = form.exec(bare) ?? [];
  const [hour, minute] = [Number(typedHour), half ? 30 : Number(typedMinute ?? 0)];
  const isOnAClock = minute < HOUR && hour * HOUR + minute <= 24 * HOUR;
  const hours = isOnAClock ? hoursOf(hour, part, SPOKEN.includes(form)) : [];
  return {
    times: hours.map((each) => (each % 24) * HOUR + minute),
    rest: bare.replace(form, ' '),
    startsDay: minute === 0 && (hour === 0 || (hour === 12 && part === MORNING)),
  };
}

function hoursOf(hour: number, part: RegExp | undefined, isSpoken: boolean): number[] {
  if (hour > 12) return part === MORNING ? [] : [hour];
  const [early, late] = [hour % 12, (hour % 12) + 12];
  if (part === NIGHT) return [early < 6 ? early : late];
  if (part) return [part === MORNING ? early : late];
  return isSpoken && early > 0 ? [early, late] : [hour];
}
