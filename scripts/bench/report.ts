import { grid } from '../reference/markdown';
import type { FormulaTimes } from './formulas';
import type { Ageing, MeasuredTurn } from './turns';
import { baselineWaitOf, cellsIn, waitOf } from './waits';

const MB = 1_000_000;

const megabytes = (bytes: number, decimals = 2) => `${(bytes / MB).toFixed(decimals)} MB`;
const milliseconds = (ms: number) => `${Math.round(ms).toLocaleString('en')} ms`;
const seconds = (wait: number) => `${wait.toFixed(1)} s`;
const times = (ratio: number) => `${ratio.toFixed(2)} times`;
const nameOf = ({ demo, scale }: MeasuredTurn) => `${demo}, ${scale}x`;

export function costTable(turns: readonly MeasuredTurn[]): string {
  return grid(
    ['Game', 'Reads', 'Writes', 'Read', 'Written', 'Script time', 'Peak heap'],
    turns.map((turn) => [
      ...[nameOf(turn), String(turn.reads), String(turn.writes)],
      ...[megabytes(turn.bytesRead), megabytes(turn.bytesWritten)],
      ...[milliseconds(turn.scriptMs), megabytes(turn.peakHeap, 0)],
    ]),
  );
}

export function waitTable(turns: readonly MeasuredTurn[]): string {
  return grid(
    ['Game', 'Modelled wait', 'Baseline’s calls', 'Baseline’s cells', 'Baseline’s modelled wait'],
    turns.map((turn) => [
      ...[nameOf(turn), seconds(waitOf(turn)), String(turn.tabs.length * 2)],
      ...[cellsIn(turn).toLocaleString('en'), seconds(baselineWaitOf(turn))],
    ]),
  );
}

/** Where a target is for every game, the worst one is shown. */
export function targetTable(
  turns: readonly MeasuredTurn[],
  formulas: FormulaTimes,
  { second, hundredth }: Ageing,
): string {
  const usual = (demo: string) => {
    const found = turns.find((turn) => turn.demo === demo && turn.scale === 1);
    if (!found) throw new Error(`${demo} was not measured`);
    return found;
  };
  const all = usual('all');
  const large = turns.filter(({ scale }) => scale > 1);
  const worst = (among: readonly MeasuredTurn[], of: (turn: MeasuredTurn) => number) =>
    among.map((turn) => [of(turn), ` (${turn.demo})`] as const).sort(([a], [b]) => b - a)[0];
  const row = (
    measure: string,
    limit: number,
    show: (value: number) => string,
    [value, whose = '']: readonly [number, string?] = [NaN],
  ) => [measure, `at most ${show(limit)}`, show(value) + whose, value <= limit ? 'met' : 'missed'];
  const most = (calls: 'reads' | 'writes') =>
    Math.max(...[...turns, hundredth].map((turn) => turn[calls]));
  const growth = (of: 'scriptMs' | 'peakHeap') =>
    worst(large, (turn) => turn[of] / usual(turn.demo)[of]);
  const alone = large.filter(({ demo }) => demo !== 'all');
  const largestWrite = worst(alone, (turn) => turn.bytesWritten);
  const largestHeap = worst(large, (turn) => turn.peakHeap);
  const { compiling, oneCall, wholeColumn } = formulas;
  const ageing = hundredth.bytesRead / second.bytesRead;
  const share = waitOf(all) / baselineWaitOf(all);
  return grid(
    ['Measure', 'Target', 'Measured', 'Result'],
    [
      row('Reads in a turn, at any size or age', 4, String, [most('reads')]),
      row('Writes in a turn, at any size or age', 1, String, [most('writes')]),
      row('The write, all five at the usual size', 2 * MB, megabytes, [all.bytesWritten]),
      row('The write, one rulebook at ten times', 8 * MB, megabytes, largestWrite),
      row('Script time, all five at the usual size', 1000, milliseconds, [all.scriptMs]),
      row('Script time at ten times, against the usual', 12, times, growth('scriptMs')),
      row('Memory at ten times, against the usual', 12, times, growth('peakHeap')),
      row('Memory at ten times', 256 * MB, (bytes) => megabytes(bytes, 0), largestHeap),
      row('Bytes read in turn 100 of Kiero, against turn 2', 1.25, times, [ageing]),
      row('Modelled wait for all five, against the baseline', 0.2, times, [share]),
      row('Loading the bundle and one formula call', 30, milliseconds, [oneCall]),
      row('The same, with V8 parsing the file first', 30, milliseconds, [compiling + oneCall]),
      row('`KIERO_YIELD` over 10,000 rows', 200, milliseconds, [wholeColumn]),
    ],
  );
}
