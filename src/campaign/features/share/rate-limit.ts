/** Working through many files within Google's quotas and its six minutes. */
import type { Platform, SharedFile, Workbook } from '../../platform';

const MINUTE = 60_000;
/** No file is begun after this, and no wait ends after the next. Google kills at six minutes. */
export const LAST_START_MS = 4 * MINUTE;
const LAST_WAKING_MS = 5.25 * MINUTE;
/** Of the 60 reads and 60 writes a minute, some are left for whatever the GM clicks next. */
const PACE = 48;
/** Together they outlast the minute in which the quota was spent. */
const BACK_OFF_MS = [2000, 4000, 8000, 16_000, 32_000];

export class OutOfTime extends Error {}

/** The same platform, but pacing its calls, and repeating one that was refused as over quota. */
export function rateLimited(platform: Platform): Platform {
  const wait = (ms: number) => {
    if (platform.elapsed() + ms > LAST_WAKING_MS) throw new OutOfTime('Out of time');
    platform.sleep(ms);
  };
  // A call that is over quota has done nothing, so even a write is safe to send again.
  const insist = <T>(call: () => T): T => {
    for (const pause of BACK_OFF_MS) {
      try {
        return call();
      } catch (error) {
        if (platform.failureKindOf(error) !== 'quota') throw error;
        wait(pause);
      }
    }
    return call();
  };
  const paced = () => {
    const times: number[] = [];
    return <T>(call: () => T): T => {
      const due = (times[times.length - PACE] ?? -Infinity) + MINUTE - platform.elapsed();
      if (due > 0) wait(due);
      times.push(platform.elapsed());
      return insist(call);
    };
  };
  const [reading, writing] = [paced(), paced()];
  const cells = (of: Workbook): Workbook => ({
    tabs: () => reading(() => of.tabs()),
    read: (areas) => reading(() => of.read(areas)),
    write: (requests) => {
      writing(() => {
        of.write(requests);
      });
    },
  });
  const file = (of: SharedFile): SharedFile => ({
    ...of,
    ...cells(of),
    isBinned: () => insist(() => of.isBinned()),
    shareByLink: (on) => {
      insist(() => {
        of.shareByLink(on);
      });
    },
  });
  return {
    ...platform,
    ...cells(platform),
    file: (id) => file(platform.file(id)),
    createFile: (title) => file(insist(() => platform.createFile(title))),
  };
}

export function demandTime(platform: Platform, until = LAST_START_MS): void {
  if (platform.elapsed() > until) throw new OutOfTime('Out of time');
}

/** Whether the work was finished before time ran out. */
export function inTime(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof OutOfTime) return false;
    throw error;
  }
}
