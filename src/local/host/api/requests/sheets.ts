import { GoogleError, notModelled } from '../../errors';
import { whole } from '../../file/limits';
import { AXES, deleteLines } from '../../file/lines';
import { followRenaming } from '../../file/references';
import { DEFAULT_GRID, emptySheet, sheetNamed, type Spreadsheet } from '../../file/state';
import { propertiesOf } from '../get';
import { checkKeys, checkModelled, overlay, parseMask, select, within } from '../mask';
import { sheetById } from '../ranges';
import { checkColours } from './checks';
import type { RequestHandlers } from './handler';

const MODELLED = [
  'sheetId',
  'title',
  'index',
  'hidden',
  'gridProperties',
  'rightToLeft',
  'tabColor',
  'tabColorStyle',
];

export const sheetRequests: RequestHandlers = {
  addSheet({ properties = {} }, { file, deleted }) {
    const { index = file.sheets.length, sheetType = 'GRID', ...given } = properties;
    if (sheetType !== 'GRID') throw notModelled(`a sheet of type ${sheetType}`);
    checkKeys(given, MODELLED, 'properties');
    checkColours(given);
    if (given.sheetId !== undefined && deleted.has(given.sheetId)) {
      throw notModelled('adding a sheet under an id that the same batch has deleted');
    }
    const sheet = emptySheet({
      ...given,
      sheetId: given.sheetId ?? unusedId(file),
      title: given.title ?? unusedTitle(file),
      gridProperties: { ...DEFAULT_GRID, ...given.gridProperties },
    });
    file.sheets.splice(position(file, index), 0, sheet);
    return { addSheet: { properties: select(propertiesOf(file, sheet), true) } };
  },

  deleteSheet({ sheetId = 0 }, { file, deleted }) {
    deleted.add(sheetId);
    file.sheets.splice(file.sheets.indexOf(sheetById(file, sheetId)), 1);
  },

  updateSheetProperties({ properties = {}, fields }, { file, shapes }) {
    const mask = parseMask(fields, 'SheetProperties', shapes);
    checkModelled(mask, parseMask(MODELLED.join(), 'SheetProperties', shapes), 'properties');
    checkColours(properties);
    const sheet = sheetById(file, properties.sheetId);
    const { index, ...next } = overlay<typeof properties>(sheet.properties, properties, mask) ?? {};
    const gridProperties = {
      ...next.gridProperties,
      rowCount: whole('rowCount', next.gridProperties?.rowCount, 1),
      columnCount: whole('columnCount', next.gridProperties?.columnCount, 1),
    };
    for (const dimension of ['ROWS', 'COLUMNS'] as const) {
      const { count } = AXES[dimension];
      const [start, end] = [gridProperties[count], sheet.properties.gridProperties[count]];
      if (start < end) deleteLines(file, sheet, { dimension, start, end });
    }
    const { sheetId, title } = sheet.properties;
    if (next.title && next.title !== title) followRenaming(file, sheet, next.title);
    sheet.properties = { ...next, sheetId, title: next.title ?? '', gridProperties };

    if (within(mask, 'index')) {
      // The index counts the tabs as they stand before the move.
      const to = position(file, index ?? file.sheets.length);
      const from = file.sheets.indexOf(sheet);
      file.sheets = file.sheets.toSpliced(from, 1).toSpliced(to > from ? to - 1 : to, 0, sheet);
    }
  },
};

function position({ sheets }: Spreadsheet, index: number): number {
  if (whole('index', index) > sheets.length) {
    throw new GoogleError(`The index ${index} is past the end of the ${sheets.length} sheets.`);
  }
  return index;
}

/** Google's ids are random. These are as hard to rely on, but the same in every run. */
export function unusedId({ sheets }: Spreadsheet): number {
  const taken = new Set(sheets.map((sheet) => sheet.properties.sheetId));
  let id = 1_000_003;
  while (taken.has(id)) id = (id * 48_271) % (2 ** 31 - 1);
  return id;
}

function unusedTitle(file: Spreadsheet): string {
  let number = file.sheets.length + 1;
  while (sheetNamed(file, `Sheet${number}`)) number++;
  return `Sheet${number}`;
}
