/** What Format > Convert to table makes. The API is not modelled as making one. */
import { GoogleError } from '../errors';
import type { Area } from './cells';
import type { DimensionSpan } from './lines';
import type { CellFormat, HostSheet, HostTable } from './state';

/** A typed column shows its cells in its own way, whatever format they have. */
const FORMATS: Readonly<Record<string, gapi.client.sheets.NumberFormat['type']>> = {
  DOUBLE: 'NUMBER',
  CURRENCY: 'CURRENCY',
  PERCENT: 'PERCENT',
  DATE: 'DATE',
  TEXT: 'TEXT',
};

export function overlaps({ area }: Pick<HostTable, 'area'>, other: Area): boolean {
  const across = area.left < other.right && other.left < area.right;
  return across && area.top < other.bottom && other.top < area.bottom;
}

export function checkUntyped({ tables = [] }: HostSheet, area: Area): void {
  const isTyped = (table: HostTable) =>
    table.types.some((type, at) => {
      const left = table.area.left + at;
      return type && overlaps({ area: { ...table.area, left, right: left + 1 } }, area);
    });
  if (tables.some(isTyped)) {
    throw new GoogleError('This operation is not allowed on cells in typed columns.');
  }
}

export function typedFormat(
  { tables = [] }: HostSheet,
  row: number,
  column: number,
): CellFormat | undefined {
  const table = tables.find(
    ({ area }) => row > area.top && row < area.bottom && column >= area.left && column < area.right,
  );
  const type = FORMATS[table?.types[column - table.area.left] ?? ''];
  return type && { numberFormat: { type } };
}

/** Such as `Table1[Money]`, outside any quoted text. */
export function refersToTable(formula: string): boolean {
  return formula.replace(/"[^"]*"|'[^']*'/g, '').includes('[');
}

/** Lines that are like one of a Table's own join it, at its end too. A new column has no type. */
export function growTables(
  sheet: HostSheet,
  { dimension, start, end }: DimensionSpan,
  model: number,
): void {
  if (!sheet.tables) return;
  const [first, last] = edgesOf(dimension);
  const count = end - start;
  sheet.tables = sheet.tables.map(({ area, types }) => {
    if (start <= area[first]) {
      return { area: { ...area, [first]: area[first] + count, [last]: area[last] + count }, types };
    }
    if (model >= area[last]) return { area, types };
    const untyped = Array<null>(dimension === 'COLUMNS' ? count : 0).fill(null);
    return {
      area: { ...area, [last]: area[last] + count },
      types: types.toSpliced(start - area.left, 0, ...untyped),
    };
  });
}

export function shrinkTables(sheet: HostSheet, { dimension, start, end }: DimensionSpan): void {
  if (!sheet.tables) return;
  const [first, last] = edgesOf(dimension);
  const edge = (at: number) => (at <= start ? at : Math.max(start, at - (end - start)));
  sheet.tables = sheet.tables.flatMap(({ area, types }) => {
    if (dimension === 'ROWS' && start <= area.top && area.top < end) {
      throw new GoogleError('Cannot delete a table header row. Consider hiding the row instead.');
    }
    const stays = (at: number) => dimension === 'ROWS' || at < start || at >= end;
    const kept = types.filter((_, at) => stays(area.left + at));
    const shrunk = { ...area, [first]: edge(area[first]), [last]: edge(area[last]) };
    return kept.length > 0 ? { area: shrunk, types: kept } : [];
  });
}

function edgesOf(dimension: DimensionSpan['dimension']) {
  return dimension === 'ROWS' ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
}
