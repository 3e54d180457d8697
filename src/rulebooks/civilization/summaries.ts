import { groupBy, joined, seriesOf, words } from '../../engine';
import type { Series, SummaryTable, View } from '../../engine';
import { roomIn } from './economy/people';
import { budgetOf, headcount } from './shared/budget';
import { relatedTo } from './shared/realm';
import { cellHeader } from './tables/cells';
import { lands } from './tables/lands';
import { nationHeader, nations } from './tables/nations';
import { offers, OFFERS, STATES } from './tables/relations';
import { ARMS, squads } from './tables/squads';
import { knowledge, PROGRESS, technologyHeader } from './tables/technologies';

const cellsHeader = words('Cells');
const toSpend = words('To spend');
const tax = words('Tax');
const trade = words('Trade');
const upkeep = words('Upkeep');
const otherGains = words('Other gains');
const room = words('Crowded above');

const { population, unrest, points, budget } = nations.columns;
const { arm, soldiers, route } = squads.columns;

export function standings(view: View): SummaryTable[] {
  const held = groupBy(view.all(lands), ({ nation }) => nation);
  const armies = groupBy(view.all(squads), ({ nation }) => nation);
  const rows = [...view.all(nations)]
    .sort((a, b) => b.population - a.population)
    .map((row) => [
      row.nation,
      row.population,
      held.get(row.nation)?.length ?? 0,
      headcount(armies.get(row.nation) ?? []),
      row.unrest,
      joined(relatedTo(view, 'war', row.nation)),
    ]);
  const header = [
    nationHeader,
    population.header,
    cellsHeader,
    soldiers.header,
    unrest.header,
    STATES.war,
  ];
  return [{ title: nations.name, header, rows }];
}

/** The budget is worked out afresh, so it follows whatever the GM has edited since the turn. */
export function statusSheet(view: View): SummaryTable[] {
  const [own] = view.own(nations);
  if (!own || view.own(lands).length === 0) return [];
  const next = budgetOf(view);
  const summaries: SummaryTable[] = [
    {
      title: budget.header,
      header: [],
      rows: [
        [tax, next.tax.amount.toNumber()],
        [trade, next.trade.amount.toNumber()],
        ...(own.resource ? [[otherGains, own.resource]] : []),
        [upkeep, next.upkeep.amount.negated().toNumber()],
        [toSpend, next.left.toNumber()],
      ],
    },
    {
      title: nationHeader,
      header: [],
      rows: [
        [population.header, own.population],
        [room, roomIn(view)],
        [unrest.header, own.unrest],
        ...(own.points ? [[points.header, own.points]] : []),
      ],
    },
    {
      title: squads.name,
      header: [cellHeader, arm.header, soldiers.header, route.header],
      rows: view.own(squads).map((it) => [it.cell, ARMS[it.arm], it.soldiers, joined(it.route)]),
    },
    {
      title: knowledge.name,
      header: [technologyHeader, knowledge.columns.progress.header, knowledge.columns.spent.header],
      rows: view.own(knowledge).map((it) => [it.technology, PROGRESS[it.progress], it.spent]),
    },
    {
      title: offers.name,
      header: [offers.columns.from.header, offers.columns.offer.header],
      rows: view.own(offers).map(({ from, offer }) => [from, OFFERS[offer]]),
    },
  ];
  return summaries.filter(({ rows }) => rows.length > 0);
}

export const series: readonly Series[] = [
  seriesOf(nations, 'population'),
  {
    id: 'civilization.cells',
    name: cellsHeader,
    of: nations,
    audience: 'public',
    value: (world, nation) => world.where(lands, 'nation', nation).length,
  },
  {
    id: 'civilization.soldiers',
    name: soldiers.header,
    of: nations,
    audience: 'public',
    value: (world, nation) => headcount(world.where(squads, 'nation', nation)),
  },
  seriesOf(nations, 'unrest'),
];
