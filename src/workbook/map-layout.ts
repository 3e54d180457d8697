/** A map of squares as the cells of a tab: what each says, and how it looks. */
import { range } from '../engine/collections';
import { INK, inkOn, mixed, WHITE } from '../engine/maps/colours';
import { ROAD_SIGN } from '../engine/maps/picture';
import type { Colour, LegendEntry, Squares, Tile } from '../engine/maps/picture';
import { columnLetters, extentOf, spotName } from '../engine/maps/spots';
import { say, type Language } from '../engine/text/language';
import { colourOf } from './requests';

type Format = gapi.client.sheets.CellFormat;

export interface MapCell {
  readonly value?: string | number | undefined;
  readonly format: Format;
}

export interface MapLayout {
  /** By row, then column. Every row is as long as the first. */
  readonly mapCells: readonly (readonly MapCell[])[];
  /** In pixels, for each column. */
  readonly widths: readonly number[];
}

/** In the first cell, by which an exported map is known when it comes back. */
export const CORNER = '◇';
/** In pixels. It holds two lines. */
export const SQUARE = 34;

const GAP = 12;
const LABEL = 150;
const FRAME = '#37474f';
const BLANK: MapCell = { format: { backgroundColorStyle: colourOf(WHITE) } };
const SIDES = { top: [0, -1], bottom: [0, 1], left: [-1, 0], right: [1, 0] } as const;

export function mapLayoutOf(map: Squares, language: Language): MapLayout {
  const { columns, rows } = extentOf(map.tiles);
  const byName = new Map(map.tiles.map((tile) => [spotName(tile), tile]));
  const tileAt = (column: number, row: number) =>
    column < 0 ? undefined : byName.get(spotName({ column, row }));
  const across = range(0, columns - 1);
  const board = [
    [CORNER, ...across.map(columnLetters)].map(coordinate),
    ...range(0, rows - 1).map((row) => [
      coordinate(row + 1),
      ...across.map((column) => {
        const tile = tileAt(column, row);
        return tile ? square(tile, (right, down) => tileAt(column + right, row + down)) : BLANK;
      }),
    ]),
  ];

  const keys = legendColumns(map, language, board.length);
  const height = Math.max(board.length, ...keys.map((lines) => lines.length));
  return {
    mapCells: range(0, height - 1).map((row) => [
      ...(board[row] ?? range(0, columns).map(() => BLANK)),
      ...keys.flatMap((lines) => [BLANK, ...(lines[row] ?? [BLANK, BLANK])]),
    ]),
    widths: [...range(0, columns).map(() => SQUARE), ...keys.flatMap(() => [GAP, SQUARE, LABEL])],
  };
}

/** A column for the first group and one for the others, each under a heading row. */
function legendColumns(
  { title, legend }: Squares,
  language: Language,
  least: number,
): MapCell[][][] {
  const [first = [], ...others] = legend;
  const lines = (entries: readonly LegendEntry[]) => entries.map((each) => key(each, language));
  const heading = [written(say(title, language), 12, true), BLANK];
  const rest = lines(others.flat());
  const together = [heading, ...lines(first), [BLANK, BLANK], ...rest];
  return together.length <= least
    ? [together]
    : [
        [heading, ...lines(first)],
        [[BLANK, BLANK], ...rest],
      ];
}

function key({ fill = WHITE, sign, label }: LegendEntry, language: Language): MapCell[] {
  return [centred(sign, fill, inkOn(fill), 10, true), written(` ${say(label, language)}`, 10)];
}

function coordinate(value: string | number): MapCell {
  return centred(value, FRAME, WHITE, 9, true);
}

/** A piece takes the colour of its whole cell. Whose land it stands on shows in the borders. */
function square(tile: Tile, beside: (right: number, down: number) => Tile | undefined): MapCell {
  const { owner, counters: [piece] = [] } = tile;
  const signs = (tile.signs ?? '') + (tile.road ? ROAD_SIGN : '');
  // The letter gives way to signs, but not at a territory's top left, nor for a piece abroad.
  const leads = [beside(-1, 0), beside(0, -1)].every((each) => each?.owner?.tag !== owner?.tag);
  const tag = !signs || leads || (piece && piece.tag !== owner?.tag) ? (piece ?? owner)?.tag : '';
  const lines = (piece ? [[tag, signs].join(''), piece.text] : [tag ?? '', signs]).filter(Boolean);
  const longest = Math.max(0, ...lines.map(({ length }) => length));
  const size = lines.length > 1 ? (longest > 3 ? 7 : 9) : longest > 2 ? 8 : 11;
  const fill = piece?.fill ?? tile.fill;
  const quiet = !piece && !(owner && signs);
  const ink = mixed(inkOn(fill), fill, quiet ? 0.5 : 0);
  const { value, format } = centred(lines.join('\n'), fill, ink, size, piece !== undefined);

  // Both cells name the line between them, as either may be the one that is painted last.
  const borders = Object.entries(SIDES).flatMap(([side, [right, down]]) => {
    const isBorder = owner?.tag !== beside(right, down)?.owner?.tag;
    return isBorder ? [[side, { style: 'SOLID_MEDIUM', colorStyle: colourOf(INK) }] as const] : [];
  });
  return borders.length
    ? { value, format: { ...format, borders: Object.fromEntries(borders) } }
    : { value, format };
}

function centred(
  value: MapCell['value'],
  fill: Colour,
  ink: Colour,
  size: number,
  bold: boolean,
): MapCell {
  const backgroundColorStyle = colourOf(fill);
  if (!value) return { format: { backgroundColorStyle } };
  return {
    value,
    format: {
      backgroundColorStyle,
      textFormat: { foregroundColorStyle: colourOf(ink), fontSize: size, bold },
      horizontalAlignment: 'CENTER',
      verticalAlignment: 'MIDDLE',
      wrapStrategy: String(value).includes('\n') ? 'WRAP' : 'CLIP',
      padding: { top: 0, bottom: 0, left: 0, right: 0 },
    },
  };
}

function written(value: string, fontSize: number, bold = false): MapCell {
  const textFormat = { fontSize, bold };
  return { value, format: { ...BLANK.format, textFormat, verticalAlignment: 'MIDDLE' } };
}
