import { groupBy, total, words, type SummaryTable, type View } from '../../engine';
import { harvest } from './harvest/table';
import { domainHeader, domains } from './tables/domains';
import { assignedTo, hexes } from './tables/hexes';
import { resourceHeaders, RESOURCES } from './tables/resources';

export const netHarvest = words('Net harvest');
const inStore = words('In store');
const unassigned = words('Unassigned');

/** Stores are secret, so domains are compared by what their land gave. */
export function standings(view: View): SummaryTable[] {
  const holders = new Map(view.all(hexes).map(({ hex, domain }) => [hex, domain]));
  const crops = groupBy(view.all(harvest), ({ hex }) => holders.get(hex));
  const netOf = (domain: string, resource: string) =>
    total(
      (crops.get(domain) ?? []).flatMap((crop) => (crop.resource === resource ? crop.net : [])),
    );
  const rows = view
    .all(domains)
    .map(({ domain }) => [domain, ...RESOURCES.map((each) => netOf(domain, each).toNumber())]);
  const header = [domainHeader, ...RESOURCES.map((each) => resourceHeaders[each])];
  return crops.size > 0 ? [{ title: netHarvest, header, rows }] : [];
}

/** What a domain has to spend is its families as much as its stores. */
export function statusSheet(view: View): SummaryTable[] {
  const { header } = domains.columns.families;
  const assigned = assignedTo(view.own(hexes));
  return view.own(domains).map((row) => ({
    title: inStore,
    header: [],
    rows: [
      ...RESOURCES.map((each) => [resourceHeaders[each], row[each]]),
      [header, row.families ?? assigned],
      ...((row.families ?? 0) > assigned ? [[unassigned, (row.families ?? 0) - assigned]] : []),
    ],
  }));
}
