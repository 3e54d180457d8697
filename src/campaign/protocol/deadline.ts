import type { Done } from './game';

/** When the hourly check plays a turn: never, at the deadline, or also once everyone is done. */
export type Automatic = 'never' | 'deadline' | 'done';

/** As the GM would type it. */
export interface Schedule {
  readonly deadline: string;
  readonly turnLength: string;
  readonly timeZone: string;
  readonly automatic: Automatic;
}

export interface Timing {
  readonly schedule: Schedule;
  readonly choices: readonly { readonly id: Automatic; readonly name: string }[];
  readonly paused: boolean;
  /** A sentence on the time left, or nothing. */
  readonly left: string;
  /** Why a turn that is due has not been played, or will not be. */
  readonly notices: readonly string[];
}

export interface DeadlineCalls {
  /** What is left out stays as it is. */
  reschedule: { request: { readonly schedule: Partial<Schedule> }; result: Done };
  /** Without `paused`, it pauses a running clock and resumes a paused one. */
  pause: { request: { readonly paused?: boolean | undefined }; result: Done };
  extend: { request: { readonly by: string }; result: Done };
}
