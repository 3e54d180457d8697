import * as v from 'valibot';
import type { Cells } from '../../../workbook/grid';
import { FORMAT_VERSION } from '../tables/campaign';
import { columnsIn, formatClaimed } from './columns';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const headSchema = v.object({
  /** Unlike the Campaign tab's copy of it, the GM does not come across this one. */
  format: count,
  /** Every action raises it. */
  revision: count,
  /** Tells the write that set this head from any other. */
  stamp: v.string(),
  /** The revision of the last action that still stands, or 0. */
  top: count,
  /** The turns at which the GM asked for new dice. Undo never shortens it. */
  newDice: v.array(count),
  /** A fingerprint of the secret that the dice have come from. */
  secret: v.string(),
  /** The revisions whose logs are on show, and how many rows each log has. */
  shown: v.array(count),
  logRows: v.record(v.string(), count),
  /** The tables whose tabs were hidden because their part of the game is switched off. */
  switchedOff: v.optional(v.array(v.string())),
  /** Marks of what the coming turn's opening has told, with spaces between. Older heads lack it. */
  announced: v.optional(v.string()),
  /** The highest turn that is played and not undone, or 0. Older heads lack it. */
  played: v.optional(count),
  /** The optional columns that the tabs have had since the last turn, as `table.column`. Older heads lack it. */
  columns: v.optional(v.array(v.string())),
  /** Turns that were undone and not yet played again, with fingerprints of their seeds and inputs. */
  undone: v.array(
    v.object({
      turn: count,
      dice: v.string(),
      inputs: v.optional(v.record(v.string(), v.string())),
    }),
  ),
});

/** All that an action needs to know of the past, in one cell beside History's header. */
export type Head = v.InferOutput<typeof headSchema>;

export function blankHead(): Head {
  return {
    format: FORMAT_VERSION,
    revision: 0,
    stamp: '',
    top: 0,
    newDice: [],
    secret: '',
    shown: [],
    logRows: {},
    played: 0,
    undone: [],
  };
}

export function headIn(cells: Cells): Head | undefined {
  return headFrom(cells[0]?.[columnsIn(cells).head]?.value);
}

export function headFrom(json: unknown): Head | undefined {
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), headSchema), json);
  return head.success ? head.output : undefined;
}

export function formatIn(cells: Cells): number | undefined {
  return formatClaimed(cells[0]?.[columnsIn(cells).head]);
}

/** New dice change the turn returned to and all after it; an earlier turn keeps its own. */
export function attemptAt({ newDice }: Head, turn: number): number {
  return newDice.filter((from) => from <= turn).length;
}

/** Every write leaves a stamp, and only a head that was made up without History has none. */
export function isHistoryLost({ top, stamp }: Head): boolean {
  return top === 0 && stamp === '';
}
