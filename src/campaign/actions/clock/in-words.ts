import { say, type Language } from '../../../engine/text/language';
import type { Campaign } from '../../storage/campaign';
import { dateText, timeText, withZone } from './calendar';
import { DAY } from './moments';
import { deadlineIn } from './reading';

/** A date in words, followed by the campaign's time zone. Anything else is told as it was typed. */
export function deadlineOf(
  campaign: Pick<Campaign, 'settings' | 'language' | 'platform'>,
  language: Language = campaign.language,
): string {
  const { deadline, timeZone } = campaign.settings;
  const isTime = typeof deadline === 'number' && deadline > 0 && deadline < 1;
  if (isTime) return withZone(timeText(Math.round(deadline * DAY)), timeZone);
  const reading = deadlineIn(campaign);
  if (reading.kind !== 'date') return String(deadline ?? '').trim();
  return withZone(say(dateText(reading.moment, reading.startsDay), language), timeZone);
}
