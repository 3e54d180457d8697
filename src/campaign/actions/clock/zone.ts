import type { Platform } from '../../platform';
import { HOUR, MINUTE_MS } from './moments';

const FIXED = /^(?:(?:Etc\/)?(?:UTC|GMT)|(?:UTC|GMT) ?([+−-]) ?(1[0-4]|0?\d)(?::([0-5]\d))?|)$/i;
const HALF_A_YEAR_MS = 182 * 24 * HOUR * MINUTE_MS;

/** Of a zone such as `UTC+3`. A blank one is UTC. */
function fixedOffset(zone: string): number | undefined {
  const match = FIXED.exec(zone);
  if (!match) return undefined;
  const [, sign, hours = '0', minutes = '0'] = match;
  return (sign === '+' ? 1 : -1) * (Number(hours) * HOUR + Number(minutes));
}

/** The present moment on the zone's own clocks. */
export function nowIn(platform: Platform, zone = ''): number {
  const at = Date.parse(platform.now());
  return Math.floor(at / MINUTE_MS) + (fixedOffset(zone) ?? platform.utcOffset(zone, at));
}

/** Google takes a misspelt zone for UTC without a word, so one that never differs is doubted. */
export function isKnownZone(platform: Platform, zone = ''): boolean {
  const at = Date.parse(platform.now());
  const differs = (time: number) => platform.utcOffset(zone, time) !== 0;
  return fixedOffset(zone) !== undefined || [at, at + HALF_A_YEAR_MS].some(differs);
}
