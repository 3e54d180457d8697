/** A cell's format as a Univer style, and back. */
import {
  BooleanNumber,
  BorderStyleTypes,
  ColorKit,
  HorizontalAlign,
  VerticalAlign,
  WrapStrategy,
} from '@univerjs/core';
import type { IStyleData, Nullable } from '@univerjs/core';
import type { CellFormat } from '../host/file/state';

/** Univer carries an unknown key along with a style, so a style can name the format it came from. */
export type GridStyle = IStyleData & { readonly origin?: number };

type NumberFormat = gapi.client.sheets.NumberFormat;
type Colour = gapi.client.sheets.Color;

const TEXT_PATTERN = '@';
const PATTERNS: Partial<Record<string, string>> = {
  NUMBER: '#,##0.00',
  PERCENT: '0.00%',
  CURRENCY: '"$"#,##0.00',
  DATE: 'yyyy-mm-dd',
  TIME: 'h:mm:ss',
  DATE_TIME: 'yyyy-mm-dd h:mm:ss',
  SCIENTIFIC: '0.00E+00',
};
const ACROSS = {
  LEFT: HorizontalAlign.LEFT,
  CENTER: HorizontalAlign.CENTER,
  RIGHT: HorizontalAlign.RIGHT,
};
const DOWN = { TOP: VerticalAlign.TOP, MIDDLE: VerticalAlign.MIDDLE, BOTTOM: VerticalAlign.BOTTOM };
const WRAPS = {
  OVERFLOW_CELL: WrapStrategy.OVERFLOW,
  CLIP: WrapStrategy.CLIP,
  WRAP: WrapStrategy.WRAP,
};
const LINES = {
  SOLID: BorderStyleTypes.THIN,
  SOLID_MEDIUM: BorderStyleTypes.MEDIUM,
  SOLID_THICK: BorderStyleTypes.THICK,
  DOTTED: BorderStyleTypes.DOTTED,
  DASHED: BorderStyleTypes.DASHED,
  DOUBLE: BorderStyleTypes.DOUBLE,
};
const SIDES = [
  ['top', 't'],
  ['bottom', 'b'],
  ['left', 'l'],
  ['right', 'r'],
] as const;

export function toHex({ red = 0, green = 0, blue = 0 }: Colour): string {
  const digits = (part: number) =>
    Math.round(part * 255)
      .toString(16)
      .padStart(2, '0');
  return `#${[red, green, blue].map(digits).join('')}`;
}

export function toColour(css: Nullable<string>): gapi.client.sheets.ColorStyle | undefined {
  const colour = new ColorKit(css ?? '');
  if (!css || !colour.isValid) return undefined;
  const { r, g, b } = colour.toRgb();
  return { rgbColor: { red: r / 255, green: g / 255, blue: b / 255 } };
}

export function toStyle(format: CellFormat): IStyleData {
  const { textFormat: text = {}, numberFormat, borders } = format;
  const rgb = (colour?: Colour) => colour && { rgb: toHex(colour) };
  const named = <Value>(table: Partial<Record<string, Value>>, name = '') => table[name];
  const pattern =
    numberFormat?.type === 'TEXT'
      ? TEXT_PATTERN
      : (numberFormat?.pattern ?? named(PATTERNS, numberFormat?.type));
  const edges = SIDES.flatMap(([side, key]) => {
    const s = named(LINES, borders?.[side]?.style);
    return s ? [[key, { s, cl: rgb(borders?.[side]?.colorStyle?.rgbColor ?? {}) }] as const] : [];
  });
  return compact({
    n: pattern ? { pattern } : undefined,
    bg: rgb(format.backgroundColorStyle?.rgbColor ?? format.backgroundColor),
    cl: rgb(text.foregroundColorStyle?.rgbColor ?? text.foregroundColor),
    bl: text.bold ? BooleanNumber.TRUE : undefined,
    it: text.italic ? BooleanNumber.TRUE : undefined,
    ul: text.underline ? { s: BooleanNumber.TRUE } : undefined,
    st: text.strikethrough ? { s: BooleanNumber.TRUE } : undefined,
    ff: text.fontFamily,
    fs: text.fontSize,
    ht: named(ACROSS, format.horizontalAlignment),
    vt: named(DOWN, format.verticalAlignment),
    tb: named(WRAPS, format.wrapStrategy),
    bd: edges.length ? Object.fromEntries(edges) : undefined,
  });
}

/** Only what differs from `origin`'s own style is changed, so what Univer cannot show stays. */
export function toFormat(style: IStyleData, origin: CellFormat = {}): CellFormat {
  const [before, after] = [readStyle(toStyle(origin)), readStyle(style)];
  if (JSON.stringify(before) === JSON.stringify(after)) return origin;
  const textFormat = patched(origin.textFormat ?? {}, before.textFormat, after.textFormat);
  const hasText = Object.keys(textFormat).length > 0;
  return compact({
    ...patched<CellFormat>(origin, before, after),
    textFormat: hasText ? textFormat : undefined,
  });
}

/** A field such as `backgroundColorStyle` takes its older twin, `backgroundColor`, with it. */
export function patched<Fields extends object>(
  origin: Fields,
  before: Partial<Fields>,
  after: Partial<Fields>,
): Fields {
  const changes = (Object.keys(after) as (keyof Fields & string)[])
    .filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
    .flatMap((key) => [
      [key.replace(/Style$/, ''), undefined] as const,
      [key, after[key]] as const,
    ]);
  return compact({ ...origin, ...Object.fromEntries(changes) });
}

function readStyle(style: IStyleData) {
  const edges = SIDES.flatMap(([side, key]) => {
    const edge = style.bd?.[key];
    if (!edge?.s) return [];
    return [
      [
        side,
        compact({ style: nameOf(LINES, edge.s) ?? 'SOLID', colorStyle: toColour(edge.cl.rgb) }),
      ] as const,
    ];
  });
  return {
    numberFormat: numberFormatOf(style.n?.pattern),
    backgroundColorStyle: toColour(style.bg?.rgb),
    horizontalAlignment: nameOf(ACROSS, style.ht),
    verticalAlignment: nameOf(DOWN, style.vt),
    wrapStrategy: nameOf(WRAPS, style.tb),
    borders: edges.length ? Object.fromEntries(edges) : undefined,
    textFormat: {
      foregroundColorStyle: toColour(style.cl?.rgb),
      bold: style.bl ? true : undefined,
      italic: style.it ? true : undefined,
      underline: style.ul?.s ? true : undefined,
      strikethrough: style.st?.s ? true : undefined,
      fontFamily: style.ff ?? undefined,
      fontSize: style.fs ? Math.round(style.fs) : undefined,
    },
  };
}

/** The type matters as much as the pattern: it tells the add-on a percentage from a date. */
export function numberFormatOf(pattern: string | undefined): NumberFormat | undefined {
  if (!pattern || /^general$/i.test(pattern)) return undefined;
  if (/^@+$/.test(pattern)) return { type: 'TEXT' };
  const codes = pattern.replace(/"[^"]*"|\\.|_.|\[(?![hms]+\])[^\]]*\]/gi, '');
  const hasTime = /[hs]/i.test(codes);
  if (/[yd]/i.test(codes) || (/m/i.test(codes) && !hasTime))
    return { type: hasTime ? 'DATE_TIME' : 'DATE', pattern };
  if (hasTime) return { type: 'TIME', pattern };
  if (codes.includes('%')) return { type: 'PERCENT', pattern };
  if (/e[+-]/i.test(codes)) return { type: 'SCIENTIFIC', pattern };
  return { type: /\p{Sc}/u.test(pattern) ? 'CURRENCY' : 'NUMBER', pattern };
}

function nameOf<Name extends string>(
  table: Record<Name, unknown>,
  value: unknown,
): Name | undefined {
  return (Object.keys(table) as Name[]).find((name) => table[name] === value);
}

export function compact<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Fields;
}
