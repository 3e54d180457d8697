import type { Fan, ForecastFigure } from '../../campaign/protocol';
import { figure } from '../../engine/text/figures';
import { spoken, t } from '../speech';
import * as texts from '../texts/forecast';

const [WIDTH, HEIGHT] = [190, 96];
const PLOT = { left: 52, right: WIDTH - 4, top: 6, bottom: HEIGHT - 16 };

/** A median line in a band, for each set of house rules. The table beside it has the figures. */
export function FanChart({ fan, of: { turns, percent } }: { fan: Fan; of: ForecastFigure }) {
  const values = fan.bands.flatMap(({ low, high }) => [...low, ...high]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [Math.min(...turns), Math.max(...turns)];
  const y = (value: number) => between(PLOT.bottom, PLOT.top, value - least, most - least);
  const points = (path: readonly number[]) =>
    // A single point is drawn as a level line.
    path.length === 1
      ? [PLOT.left, PLOT.right].map((x) => `${x},${y(path[0] ?? 0)}`)
      : path.map((value, at) => {
          const x = between(PLOT.left, PLOT.right, (turns[at] ?? 0) - first, last - first);
          return `${x},${y(value)}`;
        });
  const when = (turn: number) => (turn === 0 ? t(texts.now) : `+${turn}`);
  return (
    <figure class="fan">
      <figcaption>{fan.name}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {[...new Set([least, most])].map((value) => (
          <>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(value)} y2={y(value)} />
            <text x={PLOT.left - 4} y={y(value) + 3} text-anchor="end">
              {shortly(value, percent, most - least)}
            </text>
          </>
        ))}
        {fan.bands.map(({ low, median, high }, set) => (
          <g class={`set-${set}`}>
            <polygon points={[...points(high), ...points(low).reverse()].join(' ')} />
            <polyline points={points(median).join(' ')} />
          </g>
        ))}
        <text x={PLOT.left} y={HEIGHT - 3}>
          {first < last && when(first)}
        </text>
        <text x={PLOT.right} y={HEIGHT - 3} text-anchor="end">
          {when(last)}
        </text>
      </svg>
    </figure>
  );
}

function between(from: number, to: number, part: number, whole: number): number {
  return from + (to - from) * (whole === 0 ? 0.5 : part / whole);
}

/** Short enough for the margin. */
function shortly(value: number, percent: boolean, span: number): string {
  if (Math.abs(value) < 1e6) {
    return figure(value, spoken(), percent ? '%' : '', span < 10 ? 1 : 0);
  }
  return value.toLocaleString(spoken(), { notation: 'compact', maximumSignificantDigits: 3 });
}
