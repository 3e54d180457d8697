import * as v from 'valibot';
import { flag } from '../calls/fields';
import type { Handlers, Visit } from '../calls/handlers';
import type { Campaign } from '../campaign';
import type { DeadlineCalls, Done } from '../protocol';
import { refreshed } from '../share/refresh';
import { extend, pause, reschedule } from './schedule';

const LONGEST = 200;
const line = () => v.pipe(v.string(), v.maxLength(LONGEST));

export const deadlineCalls: Handlers<keyof DeadlineCalls> = {
  reschedule: {
    takes: () => ({
      schedule: v.strictObject({
        deadline: v.exactOptional(line()),
        turnLength: v.exactOptional(line()),
        timeZone: v.exactOptional(line()),
        automatic: v.exactOptional(v.picklist(['never', 'deadline', 'done'])),
      }),
    }),
    gives: (visit, { schedule }) => changing(visit, (campaign) => reschedule(campaign, schedule)),
  },
  pause: {
    takes: () => ({ paused: flag() }),
    gives: (visit, { paused }) => changing(visit, (campaign) => pause(campaign, paused)),
  },
  extend: {
    takes: () => ({ by: line() }),
    gives: (visit, { by }) => changing(visit, (campaign) => extend(campaign, by)),
  },
};

/** The shared files show the deadline, so they follow it. */
function changing({ platform, open, locked }: Visit, change: (campaign: Campaign) => Done): Done {
  return locked(() => refreshed(platform, change(open())));
}
