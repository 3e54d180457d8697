import { GCProfiler, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { history } from '../../src/campaign/storage/tables/history';
import { range } from '../../src/engine/collections';
import type { Host, Stats } from '../../src/local/host';
import { activeFile } from '../../src/local/host/file/state';
import { tabIdOf } from '../../src/workbook/locate';
import { playOnAutopilot, startDemo } from '../demo-game';
import { median } from './median';

export const SCALES = [1, 10] as const;

const MEASURED_TURNS = 3;

export interface Cost extends Omit<Stats, 'ms'> {
  readonly scriptMs: number;
  /** In bytes, above what the heap held before the turn. */
  readonly peakHeap: number;
}

export interface MeasuredTurn extends Cost {
  readonly demo: string;
  readonly scale: number;
  /** The cells in use in each tab but History. */
  readonly tabs: readonly number[];
}

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

/** The heap is at its fullest just before a collection or at the end, so the peak includes garbage. */
function costOfTurn(host: Host): Cost {
  collectGarbage();
  const before = getHeapStatistics().used_heap_size;
  // The second half is an execution of its own, which inherits nothing from the first.
  host.before({ of: 'Lock.tryLock' }, collectGarbage);
  const profiler = new GCProfiler();
  profiler.start();
  playOnAutopilot(host);
  const heaps = [
    getHeapStatistics().used_heap_size,
    ...profiler.stop().statistics.map(({ beforeGC }) => beforeGC.heapStatistics.usedHeapSize),
  ];
  const peakHeap = heaps.reduce((most, heap) => Math.max(most, heap - before), 0);
  return { ...host.stats, scriptMs: host.scriptMs, peakHeap };
}

/** Of turns 2 to 4: the median time and memory, and the most calls and bytes. */
export function measureTurn(demo: string, scale: number): MeasuredTurn {
  const host = startDemo({ demo, scale });
  playOnAutopilot(host);
  const costs = range(1, MEASURED_TURNS).map(() => costOfTurn(host));
  const each = (name: keyof Cost) => costs.map((cost) => cost[name]);
  const tabs = activeFile(host.state)
    .sheets.filter(({ properties }) => properties.sheetId !== tabIdOf(history))
    .map(({ rows }) => rows.reduce((cells, row) => cells + row.length, 0));
  return {
    demo,
    scale,
    tabs,
    reads: Math.max(...each('reads')),
    writes: Math.max(...each('writes')),
    bytesRead: Math.max(...each('bytesRead')),
    bytesWritten: Math.max(...each('bytesWritten')),
    scriptMs: median(each('scriptMs')),
    peakHeap: median(each('peakHeap')),
  };
}

export interface Ageing {
  readonly second: Stats;
  readonly hundredth: Stats;
}

export function measureAgeing(): Ageing {
  const host = startDemo({ demo: 'kiero', scale: 1 });
  const after = (turns: number) => {
    for (let played = 0; played < turns; played++) playOnAutopilot(host);
    return host.stats;
  };
  return { second: after(2), hundredth: after(98) };
}
