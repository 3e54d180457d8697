import type { Area } from './cells';

export function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

export function areaName({ top, left, bottom, right }: Area): string {
  return `${columnName(left)}${top + 1}:${columnName(right - 1)}${bottom}`;
}

export function parseCorner(text: string): { row?: number; column?: number } | undefined {
  const match = /^([A-Z]{1,3})?([1-9]\d*)?$/.exec(text.toUpperCase());
  if (!match || text === '') return undefined;
  const [, letters, digits] = match;
  const place = (sum: number, letter: string) => sum * 26 + letter.charCodeAt(0) - 64;
  return {
    ...(digits && { row: Number(digits) - 1 }),
    ...(letters && { column: letters.split('').reduce(place, 0) - 1 }),
  };
}

/** Reads `B2`, `A1:C3`, `A2:C`, `A:C` or `1:20`. An open end stops where the grid does. */
export function parseArea(
  text: string,
  grid: { readonly rowCount: number; readonly columnCount: number },
): Area | undefined {
  const corners = text.split(':').map(parseCorner);
  const [from, to] = [corners[0], corners.at(-1)];
  if (!from || !to || corners.length > 2) return undefined;
  if (corners.length === 1 && (from.row === undefined || from.column === undefined)) {
    return undefined;
  }
  return {
    top: from.row ?? 0,
    left: from.column ?? 0,
    bottom: to.row === undefined ? grid.rowCount : to.row + 1,
    right: to.column === undefined ? grid.columnCount : to.column + 1,
  };
}
