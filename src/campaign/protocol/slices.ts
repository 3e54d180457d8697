/** Part of a job that is too long for one execution. The caller asks again until there is no `next`. */
export interface Slice<Cursor> {
  readonly done: number;
  readonly total: number;
  /** To be sent back as `from`. */
  readonly next?: Cursor | undefined;
  /** Slices that start this far apart stay inside Google's quota of reads. */
  readonly paceMs: number;
}
