/** Which lines go on which chart. */
import { openGame } from '../../../engine/common/house-rules';
import type { Series } from '../../../engine/rulebook/series';
import { keyOf } from '../../../engine/tables/table';
import { joined, type Text } from '../../../engine/text/language';
import type { Rules, World } from '../../../engine/world';
import { placesOf, type ChartOutline } from './lines';
import type { ChartPoint } from './points';
import * as texts from './texts';

/** As many as a reader can tell apart, which is also the most lines that a chart has. */
const COLOURS = [
  ...['#2a6fdb', '#e8710a', '#1e9e4a', '#d93025', '#9254de', '#12b5cb'],
  ...['#e860b0', '#8d5a3b', '#c9b200', '#1b2a63', '#8a94a0', '#8fd16a'],
];

export interface Stroke {
  readonly series: Series;
  readonly name: string;
  /** Its place among the lines of the Chart data tab. */
  readonly place: number;
  readonly colour: string;
}

export interface Chart {
  readonly series: Series;
  readonly title: Text;
  readonly subtitle: Text;
  readonly isPublic: boolean;
  /** The highest first, so that the legend is a ranking. */
  readonly strokes: readonly Stroke[];
}

export function isPublic(rules: Rules, { audience, publicWhen }: Series): boolean {
  if (audience === 'public' || (publicWhen && rules.rule(publicWhen))) return true;
  return audience === 'owner' && rules.rule(openGame);
}

/** Those that have a chart of their own. */
export function charted(all: readonly Series[]): Series[] {
  return all.filter(({ against }) => !against);
}

/** Of those who are still there. `latest` is the last point. */
export function chartsOf(world: World, outline: ChartOutline, latest: ChartPoint): Chart[] {
  return world.rulebooks.flatMap(({ name: game, presentation: { series: all = [] } }) =>
    charted(all).flatMap((series) => {
      const dashed = all.find(({ against }) => against?.id === series.id);
      const [own, others] = [placesOf(outline, series), dashed && placesOf(outline, dashed)];
      const present = new Set(world.rows(series.of).map((row) => keyOf(series.of, row).join()));
      const ranked = [...own]
        .map(([name, place], seniority) => ({ name, place, seniority }))
        .filter(({ name }) => present.has(name))
        .map((line) => ({ ...line, figure: latest.figures[line.place] ?? 0 }))
        .sort((a, b) => b.figure - a.figure || a.seniority - b.seniority);
      const drawn = ranked.slice(0, COLOURS.length / (dashed ? 2 : 1));
      if (drawn.length === 0) return [];

      const colours = coloursFor(drawn.map(({ seniority }) => seniority));
      const strokes = drawn.flatMap(({ name, place, seniority }) => {
        const [colour = '', other] = [colours.get(seniority), others?.get(name)];
        const solid = { series, name, place, colour };
        if (!dashed || other === undefined) return [solid];
        return [solid, { ...solid, series: dashed, place: other }];
      });
      const open = [series, dashed ?? series].every((each) => isPublic(world, each));
      const remarks = [
        game,
        ...(drawn.length < ranked.length
          ? [texts.highest({ n: drawn.length, all: ranked.length })]
          : []),
        ...(open ? [] : [texts.secret]),
      ];
      return {
        series,
        strokes,
        isPublic: open,
        subtitle: joined(remarks, ' · '),
        title: dashed
          ? texts.against({ solid: series.name, dashed: texts.inLowerCase(dashed.name) })
          : series.name,
      };
    }),
  );
}

/** A side has one colour on every chart and in every turn, unless an older one there has it. */
function coloursFor(seniorities: readonly number[]): Map<number, string | undefined> {
  const owners = new Map<number, number>();
  const oldestFirst = [...seniorities].sort((a, b) => a - b);
  for (const seniority of oldestFirst) {
    let at = seniority % COLOURS.length;
    while (owners.has(at)) at = (at + 1) % COLOURS.length;
    owners.set(at, seniority);
  }
  return new Map([...owners].map(([at, seniority]) => [seniority, COLOURS[at]]));
}
