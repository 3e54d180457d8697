import * as v from 'valibot';
import { LANGUAGES } from '../../engine/text/language';
import { extend, pause, reschedule, understand } from '../features/deadline/schedule';
import { refreshed } from '../features/share/refresh';
import type { DeadlineCalls, Done } from '../protocol';
import { flag } from '../protocol/fields';
import type { Campaign } from '../storage/campaign';
import type { CallContext, CallHandlers } from './handlers';

const LONGEST = 200;
const line = () => v.pipe(v.string(), v.maxLength(LONGEST));

export const deadlineCalls: CallHandlers<keyof DeadlineCalls> = {
  reschedule: {
    takes: () => ({
      schedule: v.strictObject({
        deadline: v.exactOptional(line()),
        turnLength: v.exactOptional(line()),
        timeZone: v.exactOptional(line()),
        automatic: v.exactOptional(v.picklist(['never', 'deadline', 'done'])),
      }),
    }),
    gives: (context, { schedule }) =>
      changing(context, (campaign) => reschedule(campaign, schedule)),
  },
  readDeadline: {
    takes: () => ({ text: line(), timeZone: line(), language: v.picklist(LANGUAGES) }),
    gives: ({ platform }, request) => understand(platform, request),
  },
  pause: {
    takes: () => ({ paused: flag() }),
    gives: (context, { paused }) => changing(context, (campaign) => pause(campaign, paused)),
  },
  extend: {
    takes: () => ({ by: line() }),
    gives: (context, { by }) => changing(context, (campaign) => extend(campaign, by)),
  },
};

/** The shared files show the deadline, so they follow it. */
function changing(
  { platform, open, locked }: CallContext,
  change: (campaign: Campaign) => Done,
): Done {
  return locked(() => refreshed(platform, change(open())));
}
