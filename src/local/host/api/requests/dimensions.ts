import { GoogleError } from '../../errors';
import { padded, trimmed } from '../../file/cells';
import { checkSize, whole } from '../../file/limits';
import {
  AXES,
  deleteLines,
  insertLines,
  type Dimension,
  type DimensionSpan,
} from '../../file/lines';
import type { HostSheet, Spreadsheet } from '../../file/state';
import { checkKeys, checkModelled, overlay, parseMask } from '../mask';
import { sheetById } from '../ranges';
import type { RequestHandlers } from './handler';

export const dimensionRequests: RequestHandlers = {
  appendDimension({ sheetId, dimension, length }, { file }) {
    appendLines(file, sheetById(file, sheetId), known(dimension), whole('length', length, 1));
  },

  insertDimension({ range, inheritFromBefore }, { file }) {
    if (range?.startIndex === undefined || range.endIndex === undefined) {
      throw new GoogleError('Both the start and the end index must be given.');
    }
    const { sheet, span, size } = dimensionRange(file, range);
    const model = inheritFromBefore ? span.start - 1 : span.start;
    if (model < 0)
      throw new GoogleError('range.startIndex must not be 0 if inheritFromBefore is true.');
    if (model >= size) {
      throw new GoogleError(
        `range.startIndex must be less than the grid size (${size}), or equal to it if inheritFromBefore is true.`,
      );
    }
    grow(file, sheet, span, model);
  },

  deleteDimension({ range }, { file }) {
    const { sheet, span, size } = existingRange(file, range);
    if (span.end - span.start === size) {
      throw new GoogleError(`You can't delete all the ${AXES[span.dimension].noun}s on the sheet.`);
    }
    deleteLines(file, sheet, span);
  },

  updateDimensionProperties({ range, properties = {}, fields, ...rest }, { file, shapes }) {
    checkKeys(rest, [], 'updateDimensionProperties');
    const mask = parseMask(fields, 'DimensionProperties', shapes);
    checkModelled(mask, { pixelSize: true, hiddenByUser: true }, 'properties');
    whole('pixelSize', properties.pixelSize ?? 0);
    const { sheet, span, size } = existingRange(file, range);
    const { metadata, noun } = AXES[span.dimension];
    const lines = padded(sheet[metadata], size, null).map((line, at) =>
      at >= span.start && at < span.end ? (overlay(line ?? {}, properties, mask) ?? null) : line,
    );
    if (lines.every((line) => line?.hiddenByUser)) {
      throw new GoogleError(`You can't hide all the ${noun}s on the sheet.`);
    }
    sheet[metadata] = trimmed(lines, (line) => line === null);
  },
};

export function appendLines(
  file: Spreadsheet,
  sheet: HostSheet,
  dimension: Dimension,
  count: number,
) {
  const start = sheet.properties.gridProperties[AXES[dimension].count];
  grow(file, sheet, { dimension, start, end: start + count }, start - 1);
}

function grow(file: Spreadsheet, sheet: HostSheet, span: DimensionSpan, model: number): void {
  const { count } = AXES[span.dimension];
  const grid = sheet.properties.gridProperties;
  // Checked first, or an absurd count would use up the memory before it was refused.
  checkSize([{ ...grid, [count]: grid[count] + span.end - span.start }]);
  insertLines(file, sheet, span, model);
}

function known(dimension: string | undefined): Dimension {
  if (dimension !== 'ROWS' && dimension !== 'COLUMNS')
    throw new GoogleError('No dimension specified.');
  return dimension;
}

function dimensionRange(file: Spreadsheet, range: gapi.client.sheets.DimensionRange = {}) {
  const sheet = sheetById(file, range.sheetId);
  const dimension = known(range.dimension);
  const size = sheet.properties.gridProperties[AXES[dimension].count];
  const start = whole('startIndex', range.startIndex ?? 0);
  const end = whole('endIndex', range.endIndex ?? size, start + 1);
  return { sheet, span: { dimension, start, end }, size };
}

function existingRange(file: Spreadsheet, range?: gapi.client.sheets.DimensionRange) {
  const found = dimensionRange(file, range);
  const { span, size } = found;
  if (span.end > size) {
    const { noun } = AXES[span.dimension];
    throw new GoogleError(`There is no ${noun} with index ${span.end - 1}: the sheet has ${size}.`);
  }
  return found;
}
