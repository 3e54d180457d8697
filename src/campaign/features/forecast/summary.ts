/** Many runs, as bands and chances. */
import { groupBy } from '../../../engine/collections';
import { exact } from '../../../engine/numbers/exact';
import type { Series } from '../../../engine/rulebook/series';
import { columnOf, hasTable } from '../../../engine/tables/table';
import { figure } from '../../../engine/text/figures';
import { joined, say, type Language, type Text } from '../../../engine/text/language';
import type { Band, Forecast, ForecastFigure, Future, Run, TextTable } from '../../protocol';
import { shownValue } from './changes';
import { nameIn, type StudiedFigure, type Study } from './study';
import * as texts from './texts';

const SETS = ['A', 'B'];
const QUANTILES = ['low', 'median', 'high'] as const;

/** The futures of each set of house rules. */
type Sets = readonly (readonly Future[])[];

export function summaryOf(study: Study, runs: readonly Run[], language: Language): Forecast {
  const { starts, changes, points } = study;
  const sets = starts.map((_, at) => runs.flatMap((run) => run[at] ?? []));
  const setOf = (name: string, side: 'from' | 'to') => {
    const values = changes.map(
      (each) => `${each.rule} = ${shownValue(study.set, each.rule, each[side], language) || '—'}`,
    );
    return `${name}: ${values.join('; ')}`;
  };
  const placed = study.figures.map((each, at) => ({ ...each, at }));
  return {
    title: say(texts.title({ turns: Math.max(...points), runs: runs.length }), language),
    notes: notesOn(study, sets, runs.length).map((note) => say(note, language)),
    legend: changes.length ? [setOf('A', 'from'), setOf('B', 'to')] : [],
    chances: chancesTable(study, sets, language),
    figures: [...groupBy(placed, ({ series }) => series)].map(([series, rows]) =>
      figureOf(study, series, rows, sets, language),
    ),
  };
}

function notesOn({ autopilot, held }: Study, sets: Sets, runs: number): Text[] {
  const stops = sets.flatMap((futures, at) => {
    const reasons = futures.flatMap(({ stopped }) => stopped ?? []);
    const [why] = reasons;
    if (why === undefined) return [];
    const note = texts.stoppedEarly({ n: reasons.length, why });
    return sets.length > 1 ? joined([SETS[at] ?? '', note], ': ') : note;
  });
  // Two standard errors of a chance of one half, which is the least sure.
  const points = Math.ceil(100 / Math.sqrt(runs));
  return [
    autopilot ? texts.allOnAutopilot : texts.asOrdered,
    joined([texts.howToRead, texts.margin({ points })], ' '),
    ...held,
    ...stops,
  ];
}

/** A column's name, once for each set. */
function headings(sets: Sets, names: readonly string[]): string[] {
  return sets.flatMap((_, at) =>
    names.map((name) => (sets.length > 1 ? `${SETS[at]}: ${name}` : name)),
  );
}

function chancesTable({ chances }: Study, sets: Sets, language: Language): TextTable {
  const rows = chances.flatMap((chance, at) => {
    const namesIn = ({ befell }: Future) => befell[at] ?? [];
    const row = (who: string, has: (future: Future) => boolean) => [
      say(chance.name, language),
      who,
      ...sets.map((futures) =>
        figure(exact(futures.filter(has).length).over(futures.length), language, '%', 1),
      ),
    ];
    const names = [...new Set(sets.flat().flatMap(namesIn))].sort();
    const anyone = row(texts.anyone[language], (future) => namesIn(future).length > 0);
    return [
      ...(names.length === 1 ? [] : [anyone]),
      ...names.map((name) => row(name, (future) => namesIn(future).includes(name))),
    ];
  });
  return {
    title: texts.chances[language],
    header: [
      texts.what[language],
      texts.who[language],
      ...headings(sets, [texts.chance[language]]),
    ],
    rows,
    figures: sets.map((_, at) => at + 2),
  };
}

function figureOf(
  { points, set }: Study,
  series: Series,
  rows: readonly (StudiedFigure & { readonly at: number })[],
  sets: Sets,
  language: Language,
): ForecastFigure {
  const { percent = false, flow = false, of } = series;
  const shown = (value = 0) => figure(value, language, percent ? '%' : '', 1);
  const fans = rows.map(({ name, now, at }) => ({
    name,
    bands: sets.map((futures) => {
      const paths = futures.map(({ figures }) => [...(flow ? [] : [now]), ...(figures[at] ?? [])]);
      return bandOf(paths);
    }),
  }));
  const header = [
    columnOf(of, of.key[0] ?? '').header[language],
    ...(flow ? [] : [texts.now[language]]),
    ...headings(sets, [
      figure(0.1, language, '%'),
      texts.median[language],
      figure(0.9, language, '%'),
    ]),
  ];
  const book = set.rulebooks.find(({ tables }) => hasTable(tables, of));
  return {
    percent,
    turns: flow ? points : [0, ...points],
    fans,
    table: {
      title: say(nameIn(set.rulebooks, book, series.name), language),
      header,
      rows: fans.map(({ name, bands }, at) => [
        name,
        ...(flow ? [] : [shown(rows[at]?.now)]),
        ...bands.flatMap((band) =>
          QUANTILES.map((each) => shown(band[each][band[each].length - 1])),
        ),
      ]),
      figures: header.map((_, at) => at).slice(1),
    },
  };
}

/** By nearest rank, so every value shown is one that a run really had. */
export function bandOf(paths: readonly (readonly number[])[]): Band {
  const sorted = (paths[0] ?? []).map((_, at) =>
    paths.map((path) => path[at] ?? 0).sort((a, b) => a - b),
  );
  const tenths = (n: number) =>
    sorted.map((values) => values[Math.ceil((values.length * n) / 10) - 1] ?? 0);
  return { low: tenths(1), median: tenths(5), high: tenths(9) };
}
