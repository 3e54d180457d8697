/**
 * What the Chart data tab holds, as its top row tells. Below two rows of headings it has a row for
 * each point in time, and after the column of turns, a column for each line. Both only ever grow at
 * the end, so an undo cuts the tab back.
 */
import * as v from 'valibot';
import type { Rulebook } from '../../../engine/rulebook';
import type { Series } from '../../../engine/rulebook/series';
import { keyOf, type Table } from '../../../engine/tables/table';
import type { Cell, Grid } from '../../../workbook/grid';
import type { HistoryEntry } from '../../storage/history/entry';

export const HEADINGS = 2;

/** The figures of one series for one side, race or the like. */
export interface ChartLine {
  readonly series: string;
  /** As it is called today. */
  readonly name: string;
  /** How many points there were before its first. */
  readonly since: number;
  /** The revision at which its name went to somebody else. */
  readonly closed?: number | undefined;
}

export interface ChartOutline {
  readonly points: number;
  readonly lines: readonly ChartLine[];
}

const NOTHING: ChartOutline = { points: 0, lines: [] };

/** What an action did to names. */
export type Renaming = Pick<HistoryEntry, 'revision' | 'inputs' | 'result' | 'moves' | 'names'>;

export function seriesIn(rulebooks: readonly Rulebook[]): Series[] {
  return rulebooks.flatMap(({ presentation }) => presentation.series ?? []);
}

export function headingOf({ series, name, since, closed }: ChartLine): string {
  return JSON.stringify([series, name, since, ...(closed === undefined ? [] : [closed])]);
}

/** A column whose heading is damaged keeps its place, and belongs to no series. */
function lineIn(cell: Cell | undefined): ChartLine {
  const parts = v.tuple([v.string(), v.string(), v.number(), v.optional(v.number())]);
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), parts), cell?.value);
  const [series, name, since, closed] = read.success ? read.output : ['', '', 0];
  return { series, name, since, closed };
}

/** Without a count of points in its first cell, the tab is begun afresh. */
export function outlineOf(grid: Grid | undefined): ChartOutline {
  const [count, ...headings] = grid?.cells[0] ?? [];
  if (!grid || typeof count?.value !== 'number') return NOTHING;
  const points = Math.min(Math.floor(count.value), grid.tab.rowCount - HEADINGS);
  return points > 0 ? { points, lines: headings.map(lineIn) } : NOTHING;
}

/** Where each open line of a series is in `lines`, by its name. */
export function placesOf({ lines }: ChartOutline, { id }: Series): Map<string, number> {
  return new Map(
    lines.flatMap(({ series, name, closed }, place) =>
      series === id && closed === undefined ? [[name, place] as const] : [],
    ),
  );
}

/** The first point is where the first charted turn began, and goes with that turn. */
export function withoutTurns({ points, lines }: ChartOutline, turns: number): ChartOutline {
  if (turns === 0) return { points, lines };
  const left = points - turns;
  if (left < 2) return NOTHING;
  const kept = lines.map(({ since }) => since < left).lastIndexOf(true) + 1;
  return { points: left, lines: lines.slice(0, kept) };
}

function renamesIn(table: Table, { inputs, result, moves }: Renaming) {
  const nameAt = (tables: typeof inputs, place: number) =>
    keyOf(table, tables[table.id]?.[place] ?? {}).join();
  return (moves?.[table.id] ?? []).map(
    ([from, to]) => [nameAt(inputs, from), nameAt(result, to)] as const,
  );
}

function eachLine(
  outline: ChartOutline,
  all: readonly Series[],
  changeFor: (table: Table) => (line: ChartLine) => ChartLine,
): ChartOutline {
  const changes = new Map(all.map(({ id, of }) => [id, changeFor(of)]));
  return {
    ...outline,
    lines: outline.lines.map((line) => changes.get(line.series)?.(line) ?? line),
  };
}

/** A line follows its side to a new name. Whoever takes a leaver's name does not take their past. */
export function renamed(
  outline: ChartOutline,
  all: readonly Series[],
  action: Renaming,
): ChartOutline {
  const newcomers = (action.names ?? []).filter(({ of, from }) => of === 'side' && from === null);
  return eachLine(outline, all, (table) => {
    const names = new Map(renamesIn(table, action));
    const held = new Set(action.inputs[table.id]?.map((row) => keyOf(table, row).join()));
    const taken = new Set([...names.values(), ...newcomers.map(({ to }) => to)]);
    return (line) => {
      if (line.closed !== undefined) return line;
      if (held.has(line.name)) return { ...line, name: names.get(line.name) ?? line.name };
      return taken.has(line.name) ? { ...line, closed: action.revision } : line;
    };
  });
}

export function renamedBack(
  outline: ChartOutline,
  all: readonly Series[],
  action: Renaming,
): ChartOutline {
  return eachLine(outline, all, (table) => {
    const names = new Map(renamesIn(table, action).map(([from, to]) => [to, from]));
    return (line) => {
      if (line.closed === action.revision) return { ...line, closed: undefined };
      return line.closed === undefined
        ? { ...line, name: names.get(line.name) ?? line.name }
        : line;
    };
  });
}
