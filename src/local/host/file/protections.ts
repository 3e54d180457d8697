/** Protected ranges move, grow and shrink with the lines of their tab. */
import type { DimensionSpan } from './lines';
import type { Protection, HostSheet } from './state';

type Range = Protection['range'];

const BOUNDS = {
  ROWS: ['startRowIndex', 'endRowIndex'],
  COLUMNS: ['startColumnIndex', 'endColumnIndex'],
} as const;

export function moveProtections(
  sheet: HostSheet,
  span: DimensionSpan,
  change: 'inserted' | 'deleted',
): void {
  if (!sheet.protections) return;
  const [first, last] = BOUNDS[span.dimension];
  const count = span.end - span.start;
  const moved = (at: number, isEnd: boolean) => {
    if (at < span.start || (at === span.start && isEnd)) return at;
    return change === 'inserted' ? at + count : Math.max(span.start, at - count);
  };
  const follow = (range: Range): Range[] => {
    const next = { ...range };
    if (range[first] !== undefined) next[first] = moved(range[first], false);
    if (range[last] !== undefined) next[last] = moved(range[last], true);
    return (next[first] ?? 0) < (next[last] ?? Infinity) ? [next] : [];
  };
  sheet.protections = sheet.protections.flatMap((protection) =>
    follow(protection.range).map((range) => ({
      ...protection,
      range,
      ...(protection.unprotectedRanges && {
        unprotectedRanges: protection.unprotectedRanges.flatMap(follow),
      }),
    })),
  );
}
