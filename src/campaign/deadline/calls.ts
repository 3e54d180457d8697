import * as v from 'valibot';
import type { Handlers } from '../handlers';
import type { DeadlineCalls } from '../protocol';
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
    gives: ({ open, locked }, { schedule }) => locked(() => reschedule(open(), schedule)),
  },
  pause: {
    takes: () => ({ paused: v.optional(v.boolean()) }),
    gives: ({ open, locked }, { paused }) => locked(() => pause(open(), paused)),
  },
  extend: {
    takes: () => ({ by: line() }),
    gives: ({ open, locked }, { by }) => locked(() => extend(open(), by)),
  },
};
