/** The call behind Verify. It is for the GM alone, and writes nothing. */
import type { Slice } from './slices';
import type { ReportSection } from './views';

export type FindingKind = 'failure' | 'unchecked' | 'edit' | 'tableDice' | 'rerun';

/** What has been checked so far. */
export interface Tally {
  /** The last revision. */
  readonly revision: number;
  readonly hashes: number;
  readonly rolls: number;
  readonly replays: number;
  readonly failures: number;
  readonly unchecked: number;
}

export interface Verification extends Slice<Tally> {
  /** These three speak of all the slices so far. */
  readonly passed: boolean;
  readonly verdict: string;
  readonly summary: string;
  /** Of this slice alone. Every kind is there, always in the same sequence. */
  readonly findings: readonly (ReportSection & { readonly kind: FindingKind })[];
}

export interface VerifyCalls {
  verify: { request: { readonly from?: Tally }; result: Verification };
}
