import { cellAt, addressAt, linesInPlay, type Sheet } from './sheet';
import * as texts from './texts';
import type { Trouble } from './trouble';
import type { Cell } from './grid';

/** The cells of a sheet that a turn may write, and that hold a formula. `linked`: it has links. */
export function formulasAtRisk(sheet: Sheet, linked = false): string[] {
  return writtenCells(sheet, linked, (cell) => cell.formula !== undefined);
}

/** Writing into a spilled range breaks the formula that fills it. One trouble names each column. */
export function spillsAtRisk(sheet: Sheet, linked = false): Trouble[] {
  const cells = writtenCells(sheet, linked, (cell) => cell.spilled === true);
  const letters = (cell: string) => cell.replace(/\d/g, '');
  return cells
    .filter((cell, index) => letters(cell) !== letters(cells[index - 1] ?? ''))
    .map((cell) => ({ tab: sheet.tab.title, cell, text: texts.spilled }));
}

function writtenCells(sheet: Sheet, linked: boolean, wanted: (cell: Cell) => boolean): string[] {
  const lines = linesInPlay(sheet);
  return Object.entries(sheet.table.columns).flatMap(([name, { role }]) =>
    lines.flatMap((line) => {
      const cell = role && (linked || role !== 'linked') && cellAt(sheet, line, name);
      return cell && wanted(cell) ? (addressAt(sheet, line, name) ?? []) : [];
    }),
  );
}
