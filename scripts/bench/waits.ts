/** A model of how long the GM waits, from published measurements of Google: see docs/figures.md. */
import type { MeasuredTurn } from './turns';

/** In seconds. */
const CALL = { read: 0.3, write: 0.2 };
const SPREADSHEET_APP_CELL = { read: 85 / 10_000_000, write: (0.6 - CALL.write) / 4000 };
const API_CELL = { read: 45 / 10_000_000, write: SPREADSHEET_APP_CELL.write * (1 - 0.19) };
/** The JSON of one cell in a request or a reply, without its text. */
const CELL_BYTES = 40;

export function waitOf({ reads, writes, bytesRead, bytesWritten, scriptMs }: MeasuredTurn): number {
  const calls = reads * CALL.read + writes * CALL.write;
  const cells = (bytesRead * API_CELL.read + bytesWritten * API_CELL.write) / CELL_BYTES;
  return calls + cells + scriptMs / 1000;
}

export const cellsIn = ({ tabs }: MeasuredTurn) => tabs.reduce((all, cells) => all + cells, 0);

/**
 * The usual way: `getValues`, then `setValues`, once for each tab. It is given the same tabs, no
 * History, no confirmation, and rules that take no time.
 */
export function baselineWaitOf(measured: MeasuredTurn): number {
  const calls = measured.tabs.length * (CALL.read + CALL.write);
  return calls + cellsIn(measured) * (SPREADSHEET_APP_CELL.read + SPREADSHEET_APP_CELL.write);
}
