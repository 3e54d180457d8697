import type * as v from 'valibot';
import type { Google } from '../platform';
import type { Calls } from '../protocol';
import type { Campaign } from '../storage/campaign';

/** What one call has to work with. */
export interface CallContext extends Google {
  /** Reads the campaign. Failures are then worded in its language, and given their cells. */
  readonly open: () => Campaign;
  readonly locked: <T>(work: () => T) => T;
}

type Fields<Request> = {
  readonly [Name in keyof Request]-?: v.GenericSchema<unknown, Request[Name]>;
};

export type CallHandlers<Names extends keyof Calls> = {
  readonly [Name in Names]: {
    /** A function, so that loading the add-on does no work. */
    readonly takes: () => Fields<Calls[Name]['request']>;
    readonly gives: (
      context: CallContext,
      request: Calls[Name]['request'],
    ) => Calls[Name]['result'];
  };
};
