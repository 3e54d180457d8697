/** The cells of the Dashboard: for each table that has series, its rows by rank. */
import { cached } from '../../../engine/collections';
import { readingsOf, type Series } from '../../../engine/rulebook/series';
import { columnOf, type Table } from '../../../engine/tables/table';
import { TableMap } from '../../../engine/tables/table-map';
import { say, type Language } from '../../../engine/text/language';
import type { World } from '../../../engine/world';
import { colourOf, entered, type CellData } from '../../../workbook/requests';
import { isPublic } from './charts';
import { FIGURES } from './points';
import * as texts from './texts';

type Format = gapi.client.sheets.CellFormat;

const STRIPE = 0.93;
const TENTHS = { type: 'PERCENT', pattern: '0.0%' } as const;
const HUNDREDTHS = { type: 'NUMBER', pattern: '0.00' } as const;
const SMALL = 100;

export function cell(value: string | number, format: Format = {}): CellData {
  return { ...entered({ value }), userEnteredFormat: { verticalAlignment: 'MIDDLE', ...format } };
}

export const FAINT: Format = { textFormat: { foregroundColorStyle: colourOf('#5f6368') } };

/** A flow belongs to a turn, and the standings to the moment between two. */
export function rankingsIn(all: readonly Series[]): TableMap<Series[]> {
  const rankings = new TableMap<Series[]>();
  for (const series of all.filter(({ flow }) => !flow))
    cached(rankings, series.of, (): Series[] => []).push(series);
  return rankings;
}

export function standingsOf(world: World, language: Language): CellData[][] {
  const rankings = world.rulebooks.flatMap(({ presentation: { colour, series = [] } }) =>
    [...rankingsIn(series)].map(([table, columns]) => ({ colour, table, columns })),
  );
  const anySecret = rankings.some(({ columns }) => columns.some((each) => !isPublic(world, each)));
  const heading = say(texts.beforeTurn(world), language);
  return [
    [cell(heading, { textFormat: { bold: true, fontSize: 13 } })],
    anySecret ? [cell(texts.holdsSecrets[language], FAINT)] : [],
    ...rankings.flatMap(({ colour, table, columns }) => [
      [],
      headerOf(table, columns, colour, language),
      ...rowsOf(world, columns, colour),
    ]),
  ];
}

function headerOf(table: Table, columns: readonly Series[], colour: string, language: Language) {
  const look: Format = {
    backgroundColorStyle: colourOf(colour),
    textFormat: { bold: true, foregroundColorStyle: colourOf('#ffffff') },
  };
  return [
    cell(columnOf(table, table.key.join()).header[language], look),
    ...columns.map(({ name }) =>
      cell(say(name, language), { ...look, horizontalAlignment: 'RIGHT' }),
    ),
  ];
}

/** Small figures keep their fractions, or levels of 1.6 and 2.4 would both read 2. */
function formatOf({ percent }: Series, figures: readonly number[]) {
  if (percent) return TENTHS;
  const areSmall = figures.every((figure) => Math.abs(figure) < SMALL);
  return areSmall && !figures.every(Number.isInteger) ? HUNDREDTHS : FIGURES.plain;
}

/** By the first figure; those who tie on it, by the next. */
function rowsOf(world: World, columns: readonly Series[], colour: string): CellData[][] {
  const readings = columns.map((series) => readingsOf(series, world));
  const formats = columns.map((series, at) =>
    formatOf(series, [...(readings[at]?.values() ?? [])]),
  );
  const lead = (a: string, b: string) =>
    readings.map((each) => (each.get(b) ?? 0) - (each.get(a) ?? 0)).find((gap) => gap !== 0) ?? 0;
  return [...(readings[0]?.keys() ?? [])].sort(lead).map((name, rank) => {
    const look: Format = rank % 2 ? { backgroundColorStyle: colourOf(colour, STRIPE) } : {};
    const figures = columns.map((series, at) =>
      cell(readings[at]?.get(name) ?? 0, {
        ...look,
        numberFormat: formats[at] ?? FIGURES.plain,
        ...(!isPublic(world, series) && { textFormat: { italic: true } }),
      }),
    );
    return [cell(name, look), ...figures];
  });
}
