import { GoogleError } from '../errors';
import { AXES } from './lines';
import type { SheetProperties, Spreadsheet } from './state';

export const MAX_CHARACTERS = 50_000;
const MAX_CELLS = 10_000_000;
const MAX_COLUMNS = 18_278;
const MAX_TITLE = 100;

/** Indexes, counts and ids are int32 and never negative. */
export function whole(name: string, value: number | undefined, least = 0): number {
  if (value === undefined || !Number.isInteger(value) || value < least || value >= 2 ** 31) {
    throw new GoogleError(`${name} must be a whole number from ${least} up, not ${String(value)}.`);
  }
  return value;
}

export function checkSize(grids: readonly { rowCount: number; columnCount: number }[]): void {
  if (grids.some((grid) => grid.columnCount > MAX_COLUMNS)) {
    throw new GoogleError(`A sheet can have at most ${MAX_COLUMNS} columns.`);
  }
  if (grids.reduce((cells, grid) => cells + grid.rowCount * grid.columnCount, 0) > MAX_CELLS) {
    throw new GoogleError(
      `This action would increase the number of cells in the workbook above the limit of ${MAX_CELLS} cells.`,
    );
  }
}

/** What holds of a file's tabs after every single request, not only at the end of a batch. */
export function checkTabs({ sheets }: Spreadsheet): void {
  const tabs = sheets.map((sheet) => sheet.properties);
  const ids = new Set<number>();
  const titles = new Set<string>();
  for (const tab of tabs) {
    checkTab(tab);
    const { sheetId, title } = tab;
    if (ids.has(sheetId)) throw new GoogleError(`Sheet with id ${sheetId} already exists.`);
    if (titles.has(title.toLowerCase())) {
      throw new GoogleError(
        `A sheet with the name "${title}" already exists. Please enter another name.`,
      );
    }
    ids.add(sheetId);
    titles.add(title.toLowerCase());
  }
  if (tabs.every((tab) => tab.hidden)) {
    throw new GoogleError("You can't remove all the visible sheets in a document.");
  }
  checkSize(tabs.map((tab) => tab.gridProperties));
}

function checkTab({ sheetId, title, gridProperties }: SheetProperties): void {
  whole('sheetId', sheetId);
  if (title.trim() === '' || title.length > MAX_TITLE) {
    throw new GoogleError(`The sheet name must have 1 to ${MAX_TITLE} characters.`);
  }
  for (const { noun, count, frozen } of Object.values(AXES)) {
    if (whole(count, gridProperties[count], 1) <= whole(frozen, gridProperties[frozen] ?? 0)) {
      throw new GoogleError(`A sheet must keep at least one ${noun} that is not frozen.`);
    }
  }
}
