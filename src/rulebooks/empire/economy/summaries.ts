/** The status sheet and the standings, as text to post. */
import {
  groupBy,
  joined,
  phrase,
  sum,
  total,
  words,
  type SummaryTable,
  type View,
} from '../../../engine';
import { isIdle } from '../shared/production';
import { realmOf, type Realm } from '../shared/realm';
import { buildings } from '../tables/buildings';
import { dateOf } from '../tables/calendar';
import { factionHeader } from '../tables/columns';
import { factions, techColumn } from '../tables/factions';
import { MODIFIERS } from '../tables/modifiers';
import { isOccupied, regions } from '../tables/regions';
import { DEVELOPMENTS, FIELDS, RESOURCES, tickets } from '../tables/stocks';
import type { Development, Field, Resource } from '../tables/stocks';
import { status } from './status';

const stocksAndIncome = words('Stocks and coming income');
const breakdown = words('Where income comes from');
const idleRegions = words('Producing nothing');
const dated = phrase('Year {year}, quarter {quarter}');

const HEADINGS = ['production', 'trade', 'upkeep', 'rounding'] as const;

/** Stocks are secret, so factions are compared by their land. */
export function standings(view: View): SummaryTable[] {
  const land = view.all(regions).filter(({ kind }) => kind === 'land');
  const held = groupBy(land, ({ faction }) => faction);
  const built = groupBy(view.all(buildings), ({ region }) => region);
  const developments = Object.keys(DEVELOPMENTS) as Development[];
  const rows = view.all(factions).map(({ faction }) => {
    const own = held.get(faction) ?? [];
    return [
      faction,
      own.length,
      ...developments.map((each) => total(own.map((region) => region[each])).toNumber()),
      own.flatMap(({ region }) => built.get(region) ?? []).length,
    ];
  });
  const header = [factionHeader, regions.name, ...Object.values(DEVELOPMENTS), buildings.name];
  return [{ title: factions.name, header, rows }];
}

/** Income is read from the tab: a faction's view holds too little to share out a trade route. */
export function statusSheet(view: View): SummaryTable[] {
  if (view.own(factions).length === 0) return [];
  const realm = realmOf(view);
  const { columns } = status;
  const lines = (Object.keys(RESOURCES) as Resource[]).map((resource) => ({
    name: RESOURCES[resource],
    held: realm.faction[resource],
    coming: view.own(status).find((row) => row.resource === resource),
  }));
  const headings = HEADINGS.filter((each) => lines.some(({ coming }) => coming?.[each]));
  return [
    stateOf(realm),
    {
      title: stocksAndIncome,
      header: [columns.resource.header, columns.held.header, columns.income.header],
      rows: lines.map(({ name, held, coming }) => [
        name,
        typeof coming?.maximum === 'number'
          ? sum('{held}/{most}', { held, most: coming.maximum })
          : held,
        coming ? sum('{income:+}', { income: coming.income }) : '',
      ]),
    },
    {
      title: breakdown,
      header: [columns.resource.header, ...headings.map((each) => columns[each].header)],
      // A stock with a single source has nothing to break down.
      rows: lines.flatMap(({ name, coming }) =>
        coming && (coming.trade || coming.upkeep || coming.rounding)
          ? [[name, ...headings.map((each) => coming[each])]]
          : [],
      ),
    },
  ];
}

function stateOf(realm: Realm): SummaryTable {
  const { faction, stability } = realm;
  const idle = realm
    .regions()
    .filter((region) => isOccupied(region) || isIdle(realm, realm.control(region)));
  const technologies = (Object.keys(FIELDS) as Field[]).map(techColumn);
  return {
    title: dated(dateOf(realm)),
    header: [],
    rows: [
      [MODIFIERS.stability, sum('{stability:+}', { stability })],
      ...technologies.map((each) => [factions.columns[each].header, faction[each]]),
      ...(faction.tickets ? [[tickets, faction.tickets]] : []),
      ...(idle.length ? [[idleRegions, joined(idle.map(({ region }) => region))]] : []),
    ],
  };
}
