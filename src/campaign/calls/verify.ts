import * as v from 'valibot';
import { verify } from '../features/verify/verify';
import type { VerifyCalls } from '../protocol';
import type { CallHandlers } from './handlers';

const COUNTS = ['revision', 'hashes', 'rolls', 'replays', 'failures', 'unchecked'] as const;

export const verifyCalls: CallHandlers<keyof VerifyCalls> = {
  verify: {
    takes: () => ({
      from: v.optional(
        v.object(v.entriesFromList(COUNTS, v.pipe(v.number(), v.integer(), v.minValue(0)))),
      ),
    }),
    gives: ({ open }, { from }) => verify(open(), from),
  },
};
