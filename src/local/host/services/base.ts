/** The services of which only a member or two are modelled. */
import { randomUUID } from 'node:crypto';
import { format } from 'node:util';
import { GoogleError, notModelled } from '../errors';
import type { Execution } from '../execution';
import { mismatch, ScriptService, text } from '../service';
import { user } from './guests';

const LONGEST_SLEEP_MS = 300_000;

export function consoleService({ transcript }: Execution): ScriptService {
  const log = (...args: unknown[]) => void transcript.logs.push(format(...args));
  return new ScriptService('console', { log, info: log, warn: log, error: log });
}

export function session(execution: Execution): ScriptService {
  return new ScriptService('Session', {
    getEffectiveUser: () => user(execution, execution.account),
    getActiveUserLocale() {
      execution.authorise(['NONE', 'LIMITED', 'FULL']);
      return execution.platform.userLocale;
    },
  });
}

export function utilities(execution: Execution): ScriptService {
  return new ScriptService('Utilities', {
    getUuid() {
      execution.authorise(['CUSTOM_FUNCTION', 'LIMITED', 'FULL']);
      return randomUUID();
    },
    sleep(ms) {
      if (typeof ms !== 'number' || ms < 0) throw mismatch(ms);
      if (ms > LONGEST_SLEEP_MS) throw new GoogleError('Specified sleep period exceeds maximum.');
      execution.wait(ms);
    },
    formatDate(date, timeZone, pattern) {
      if (!(date instanceof Date) || isNaN(date.getTime())) throw mismatch(date, timeZone, pattern);
      if (pattern !== 'Z') throw notModelled('any date pattern but Z');
      return offsetOf(date, text(timeZone));
    },
  });
}

/** Such as `+0900`. Google takes a name that it does not know, or in the wrong case, for GMT. */
function offsetOf(date: Date, timeZone: string): string {
  try {
    const zone = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    const known = zone.resolvedOptions().timeZone;
    if (known !== timeZone && known.toLowerCase() === timeZone.toLowerCase()) return '+0000';
    return /GMT([+-]\d\d):(\d\d)/.exec(zone.format(date))?.slice(1).join('') ?? '+0000';
  } catch {
    return '+0000';
  }
}
