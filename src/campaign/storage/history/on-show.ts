import type { HistoryEntry } from './entry';
import { together, type Log } from './log';
import { logAfter } from './names';

/**
 * The logs of consecutive actions as one: addressed by the latest names, and without opening rolls
 * that have been replaced.
 */
export function logOnShow(
  entries: readonly Pick<HistoryEntry, 'log' | 'names' | 'reopens'>[],
): Log {
  return entries.reduce((above, { log, names = [], reopens }) => {
    const standing = reopens ? withoutOpening(above) : above;
    return together([logAfter(standing, names), log]);
  }, together([]));
}

export function withoutOpening(log: Log): Log {
  return {
    ...log,
    events: log.events.filter(({ opening }) => !opening),
    rolls: log.rolls.filter(({ opening }) => !opening),
  };
}
