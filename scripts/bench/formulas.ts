import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, createContext, Script } from 'node:vm';
import { range } from '../../src/engine/collections';
import { median } from './median';

const RUNS = 9;
const ROWS = 10_000;

/** In milliseconds. */
export interface FormulaTimes {
  readonly compiling: number;
  readonly oneCall: number;
  readonly wholeColumn: number;
}

type Globals = Record<'KIERO_YIELD', (...args: unknown[]) => unknown>;

function timed<T>(work: () => T): { result: T; ms: number } {
  const started = performance.now();
  const result = work();
  return { result, ms: performance.now() - started };
}

export function measureFormulas(): FormulaTimes {
  const code = readFileSync(join(import.meta.dirname, '../../dist/Code.js'), 'utf8');
  let copies = 0;
  /** Each source differs from the last, or V8 would reuse what it has compiled. */
  const cold = (...args: unknown[]) => {
    const source = Buffer.from(`${code}// ${copies++}`).toString();
    const context = createContext(constants.DONT_CONTEXTIFY);
    const compiled = timed(() => new Script(source));
    const called = timed(() => {
      compiled.result.runInContext(context);
      return (context as Globals).KIERO_YIELD(...args);
    });
    return { compiling: compiled.ms, running: called.ms };
  };
  const column = (cell: (row: number) => number) => range(1, ROWS).map((row) => [cell(row)]);
  const columns = [
    column((row) => 100 + row),
    column((row) => 1 + (row % 20)),
    column((row) => 1 + (row % 3)),
  ];
  const single = range(1, RUNS).map(() => cold(2500, 20, 1));
  return {
    compiling: median(single.map(({ compiling }) => compiling)),
    oneCall: median(single.map(({ running }) => running)),
    wholeColumn: median(range(1, RUNS).map(() => cold(...columns).running)),
  };
}
