import { GoogleError } from './errors';

export const READS = ['Sheets.Spreadsheets.get', 'Sheets.Spreadsheets.getByDataFilter'];
export const WRITE = 'Sheets.Spreadsheets.batchUpdate';
export const CREATES = ['Drive.Files.create', 'Sheets.Spreadsheets.create'];

const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const QUOTAS = {
  read: { calls: 60, per: MINUTE },
  write: { calls: 60, per: MINUTE },
  create: { calls: 250, per: DAY },
  properties: { calls: 50_000, per: DAY },
};

type Quota = keyof typeof QUOTAS;

export interface Stats {
  /** Calls to the Sheets API, the failed ones too. A new file counts as a write. */
  reads: number;
  writes: number;
  /** Of JSON, in UTF-8. */
  bytesRead: number;
  bytesWritten: number;
  /** Real time spent in executions. */
  ms: number;
}

export const noStats = (): Stats => ({ reads: 0, writes: 0, bytesRead: 0, bytesWritten: 0, ms: 0 });

export function overQuota(quota: Quota): GoogleError {
  if (quota === 'properties')
    return new GoogleError('Service invoked too many times for one day: properties.');
  const span = QUOTAS[quota].per === DAY ? 'day' : 'minute';
  return new GoogleError(`Quota exceeded for ${quota} requests per ${span} per user.`, {
    code: 429,
  });
}

/** The virtual clock, and what is counted against it. */
export class Meter {
  stats = noStats();
  /** The part of `stats.ms` that was the script's own code, and not the host's services. */
  scriptMs = 0;
  private readonly spent: Record<Quota, number[]> = {
    read: [],
    write: [],
    create: [],
    properties: [],
  };

  constructor(public now: number) {}

  /** The window slides, which is harsher than a quota refilled on the minute. */
  spend(quota: Quota): void {
    const { calls, per } = QUOTAS[quota];
    const times = this.spent[quota];
    while ((times[0] ?? Infinity) <= this.now - per) times.shift();
    if (times.length >= calls) throw overQuota(quota);
    times.push(this.now);
  }
}
