import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { CellValue, Style, Workbook } from 'exceljs';
import writeFileAtomic from 'write-file-atomic';
import { toUniver } from '../grid/dialect';
import { lookUp, unpack } from '../host/file/cells';
import type { HostCell, CellFormat, HostSheet, Spreadsheet } from '../host/file/state';
import { onDisk, UserError } from './user-error';
import { newWorkbook } from './xlsx';

const UNFIT_TITLE = /[\\/?*:[\]]|^'|'$|^.{32}|^history$/i;
const PIXELS_PER_CHARACTER = 7;
/** For a format that names no pattern. */
const PATTERNS: Readonly<Record<string, string>> = {
  TEXT: '@',
  PERCENT: '0.00%',
  DATE: 'yyyy-mm-dd',
  TIME: 'hh:mm',
  DATE_TIME: 'yyyy-mm-dd hh:mm',
};

/** The tabs with these titles, each cell where it stands, so that formulas still find theirs. */
export async function writeXlsx(
  path: string,
  file: Spreadsheet,
  titles: readonly string[],
): Promise<void> {
  const unfit = titles.filter((title) => UNFIT_TITLE.test(title));
  if (unfit.length > 0) {
    const rule = 'A name has at most 31 characters, none of \\ / ? * : [ ], and is not History.';
    const message = `An .xlsx file cannot have a tab called ${unfit.join(', or ')}. ${rule}`;
    throw new UserError('campaign', `${message} Rename it, or export to a folder.`);
  }
  const book = await newWorkbook();
  for (const sheet of file.sheets) {
    if (titles.includes(sheet.properties.title)) addSheet(book, sheet, file.formats);
  }
  const bytes = Buffer.from(await book.xlsx.writeBuffer());
  onDisk('write', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, bytes);
  });
}

function addSheet(book: Workbook, source: HostSheet, formats: readonly CellFormat[]): void {
  const { title, hidden, gridProperties, tabColorStyle } = source.properties;
  const { frozenRowCount: ySplit = 0, frozenColumnCount: xSplit = 0 } = gridProperties;
  const sheet = book.addWorksheet(title, {
    state: hidden ? 'hidden' : 'visible',
    views: xSplit + ySplit > 0 ? [{ state: 'frozen', xSplit, ySplit }] : [],
    properties: tabColorStyle ? { tabColor: colourOf(tabColorStyle) } : {},
  });
  source.columnMetadata.forEach((line, column) => {
    if (line?.pixelSize) sheet.getColumn(column + 1).width = line.pixelSize / PIXELS_PER_CHARACTER;
  });
  const styles = formats.map(styleOf);
  source.rows.forEach((cells, row) => {
    cells.map(unpack).forEach((cell, column) => {
      const target = sheet.getCell(row + 1, column + 1);
      target.value = valueOf(cell);
      target.style = lookUp(styles, cell.format) ?? {};
      if (cell.note) target.note = cell.note;
    });
  });
}

/** Text is stored as text, whatever it looks like. A spill is left for its formula to fill. */
function valueOf({ value, formula, result }: HostCell): CellValue {
  if (formula === undefined) return value ?? null;
  // Excel, like Univer, parts arguments with commas and has no open ranges.
  const written = { formula: toUniver(formula).slice(1) };
  return result === undefined || typeof result === 'object' ? written : { ...written, result };
}

function styleOf(format: CellFormat): Partial<Style> {
  const { numberFormat, textFormat, backgroundColorStyle: fill, wrapStrategy } = format;
  const numFmt = numberFormat?.pattern ?? PATTERNS[numberFormat?.type ?? ''];
  const ink = textFormat?.foregroundColorStyle;
  return {
    ...(numFmt && { numFmt }),
    ...(textFormat && { font: { bold: !!textFormat.bold, ...(ink && { color: colourOf(ink) }) } }),
    ...(fill && { fill: { type: 'pattern', pattern: 'solid', fgColor: colourOf(fill) } }),
    alignment: { vertical: 'top', wrapText: wrapStrategy === 'WRAP' },
  };
}

function colourOf({ rgbColor = {} }: gapi.client.sheets.ColorStyle): { argb: string } {
  const { red = 0, green = 0, blue = 0 } = rgbColor;
  const bytes = [1, red, green, blue].map((share) => Math.round(share * 255));
  return { argb: Buffer.from(bytes).toString('hex').toUpperCase() };
}
