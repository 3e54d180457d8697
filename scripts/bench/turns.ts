import { join } from 'node:path';
import { GCProfiler, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Calls, Request } from '../../src/campaign/protocol';
import { history } from '../../src/campaign/tables/history';
import { range } from '../../src/engine/collections';
import { emptyState, Host, loadAddon, type Stats } from '../../src/local/host';
import { activeFile } from '../../src/local/host/file/state';
import { tabIdOf } from '../../src/workbook/locate';
import { median } from './median';

export const SCALES = [1, 10] as const;

/** Long enough for the quotas to refill. */
const PAUSE_MS = 60_000;
const MEASURED_TURNS = 3;

export interface Cost extends Omit<Stats, 'ms'> {
  readonly scriptMs: number;
  /** In bytes, above what the heap held before the turn. */
  readonly peakHeap: number;
}

export interface Measured extends Cost {
  readonly demo: string;
  readonly scale: number;
  /** The cells in use in each tab but History. */
  readonly tabs: readonly number[];
}

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function ask<Name extends keyof Calls>(host: Host, request: { call: Name } & Request<Name>) {
  const reply = host.call<Name>(request);
  if (reply.ok) return reply.result;
  throw new Error([reply.title, ...reply.troubles.map(({ text }) => text)].join('\n'));
}

function newGame(demo: string, scale: number): Host {
  const host = new Host(loadAddon(join(import.meta.dirname, '../..')), emptyState());
  ask(host, { call: 'newGame', start: { kind: 'demo', demo, scale }, seed: 'bench' });
  return host;
}

/** Both halves of Advance turn, each in a fresh context, with every silent side on autopilot. */
function playTurn(host: Host): void {
  host.sleep(PAUSE_MS);
  host.resetStats();
  const action = { kind: 'advance', autopilot: true } as const;
  const { token } = ask(host, { call: 'prepare', action });
  ask(host, { call: 'commit', action, token });
}

/** The heap is sampled after each collection, so the peak includes garbage that outlived one. */
function costOfTurn(host: Host): Cost {
  collectGarbage();
  const before = getHeapStatistics().used_heap_size;
  const profiler = new GCProfiler();
  profiler.start();
  playTurn(host);
  const heaps = profiler.stop().statistics.map((each) => each.afterGC.heapStatistics.usedHeapSize);
  const peakHeap = heaps.reduce((most, heap) => Math.max(most, heap - before), 0);
  return { ...host.stats, scriptMs: host.scriptMs, peakHeap };
}

/** Of turns 2 to 4: the median time and memory, and the most calls and bytes. */
export function measureTurn(demo: string, scale: number): Measured {
  const host = newGame(demo, scale);
  playTurn(host);
  const costs = range(1, MEASURED_TURNS).map(() => costOfTurn(host));
  const each = (name: keyof Cost) => costs.map((cost) => cost[name]);
  const tabs = activeFile(host.state)
    .sheets.filter(({ properties }) => properties.sheetId !== tabIdOf(history))
    .map(({ rows }) => rows.reduce((cells, row) => cells + row.length, 0));
  return {
    ...{ demo, scale, tabs },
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
  const host = newGame('kiero', 1);
  const after = (turns: number) => {
    for (let played = 0; played < turns; played++) playTurn(host);
    return host.stats;
  };
  return { second: after(2), hundredth: after(98) };
}
