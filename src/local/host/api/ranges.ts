/** The API's ways to name cells. None may be empty or reach past the grid. */
import { GoogleError } from '../errors';
import { areaName, parseArea } from '../file/a1';
import type { Area } from '../file/cells';
import { whole } from '../file/limits';
import { sheetNamed, type HostSheet, type Spreadsheet } from '../file/state';

export interface SheetRange {
  readonly sheet: HostSheet;
  readonly area: Area;
}

/** As on Google, a missing id is 0. */
export function sheetById(file: Spreadsheet, id = 0): HostSheet {
  const sheet = file.sheets.find(({ properties }) => properties.sheetId === id);
  if (!sheet) throw new GoogleError(`No grid with id: ${id}`);
  return sheet;
}

export function inGrid(sheet: HostSheet, area: Area): SheetRange {
  const { title, gridProperties } = sheet.properties;
  const { rowCount, columnCount } = gridProperties;
  const { top, left, bottom, right } = area;
  if (Math.max(top + 1, bottom) > rowCount || Math.max(left + 1, right) > columnCount) {
    throw new GoogleError(
      `Range (${title}!${areaName(area)}) exceeds grid limits. Max rows: ${rowCount}, max columns: ${columnCount}`,
    );
  }
  if (bottom <= top || right <= left) {
    throw new GoogleError(`A range in ${title} does not end after it starts.`);
  }
  return { sheet, area };
}

export function gridRange(file: Spreadsheet, range?: gapi.client.sheets.GridRange): SheetRange {
  if (!range) throw new GoogleError('A range is required.');
  const sheet = sheetById(file, range.sheetId);
  const { rowCount, columnCount } = sheet.properties.gridProperties;
  return inGrid(sheet, {
    top: whole('startRowIndex', range.startRowIndex ?? 0),
    left: whole('startColumnIndex', range.startColumnIndex ?? 0),
    bottom: whole('endRowIndex', range.endRowIndex ?? rowCount),
    right: whole('endColumnIndex', range.endColumnIndex ?? columnCount),
  });
}

/** A tab's name must be quoted unless it is one plain word that cannot be taken for a cell. */
const A1_RANGE = /^(?:'((?:[^']|'')+)'|(?![A-Za-z]{1,3}\d+$)([A-Za-z]\w*))(?:!(.+))?$/;

export function a1Range(file: Spreadsheet, text: string): SheetRange {
  const [, quoted, bare, cells] = A1_RANGE.exec(text) ?? [];
  const sheet = sheetNamed(file, quoted?.replaceAll("''", "'") ?? bare ?? '');
  const grid = sheet?.properties.gridProperties;
  const area = grid && parseArea(cells ?? `1:${grid.rowCount}`, grid);
  if (!sheet || !area) throw new GoogleError(`Unable to parse range: ${text}`);
  return inGrid(sheet, area);
}
