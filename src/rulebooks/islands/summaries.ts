import { joined, range, sum, words, type SummaryTable, type View } from '../../engine';
import { housed } from './creatures/create';
import { profileIn } from './creatures/profile';
import { characterSheet } from './creatures/sheets';
import { actionPoints, capacity, diameter } from './shared/sums';
import { levelHeader } from './tables/content';
import { creatureHeader, creatures, items, traits } from './tables/creatures';
import { asteroids, countHeader, islandHeader, islands } from './tables/islands';
import { BOOSTS, RESOURCE_IDS, RESOURCES, STAT_IDS, STATS } from './tables/stats';

/** A post leaves out a longer table. */
const ROWS_A_TABLE = 40;

const across = words('Diameter, km');
const room = words('Housed');

function inParts({ rows, ...summary }: SummaryTable): SummaryTable[] {
  return range(1, Math.ceil(rows.length / ROWS_A_TABLE)).map((part) => ({
    ...summary,
    rows: rows.slice((part - 1) * ROWS_A_TABLE, part * ROWS_A_TABLE),
  }));
}

export function standings(view: View): SummaryTable[] {
  const rows = view
    .all(islands)
    .filter(({ annexed }) => !annexed)
    .sort((a, b) => b.level - a.level)
    .map(({ island, level, cell }) => [island, level, diameter(level), cell ?? '']);
  return [
    {
      title: islands.name,
      header: [islandHeader, levelHeader, across, islands.columns.cell.header],
      rows,
    },
  ];
}

export function statusSheet(view: View): SummaryTable[] {
  const own = view.own(creatures);
  const traitsOf = (name: string) =>
    view.own(traits).flatMap((row) => (row.creature === name && !row.awaited ? row.trait : []));
  const holdings = view.own(islands).map((row) => ({
    title: islands.name,
    header: [],
    rows: [
      [levelHeader, row.level],
      [islands.columns.points.header, actionPoints(view, row.level)],
      [room, sum('{housed}/{most}', { housed: housed(own), most: capacity(view, row.level) })],
      ...RESOURCE_IDS.map((resource) => [RESOURCES[resource], row[resource]]),
    ],
  }));
  const kinds = own
    .filter(({ champion }) => !champion)
    .map((row) => [
      joined([row.creature, ...traitsOf(row.creature)]),
      row.count,
      ...STAT_IDS.map((stat) => row[stat]),
    ]);
  return [
    ...holdings,
    ...own
      .filter(({ champion }) => champion)
      .flatMap((row) => characterSheet(view, profileIn(view, row), view.own(traits))),
    {
      title: creatures.name,
      header: [creatureHeader, countHeader, ...Object.values(STATS)],
      rows: kinds,
    },
    {
      title: items.name,
      header: [],
      rows: view
        .own(items)
        .map(({ item, count, boost, bonus, extra }) => [
          item,
          count,
          boost ? sum('{boost} {bonus:+}', { boost: BOOSTS[boost], bonus: bonus + extra }) : '—',
        ]),
    },
    {
      title: asteroids.name,
      header: [],
      rows: view.own(asteroids).map(({ find, count }) => [find, count]),
    },
  ].flatMap(inParts);
}
