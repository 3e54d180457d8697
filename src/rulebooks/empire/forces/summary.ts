import { sum, type SummaryTable, type View } from '../../../engine';
import { armies, troops } from '../tables/armies';
import { carrierOf } from './aboard';
import { fieldArmies } from './army-limit';
import { unitsIn } from './muster-orders';
import { nameOf } from './strength';

/** For the status sheet. */
export function armiesSummary(view: View): SummaryTable[] {
  const rows = fieldArmies(view).map((each) => {
    const { army, region, destination, commander, morale, food, manpower } = each;
    const way = destination ? sum('{region} → {destination}', { region, destination }) : region;
    const fleet = carrierOf(view, each);
    const place = fleet ? sum('{way} ({fleet})', { way, fleet: nameOf(fleet) }) : way;
    const leaders = [commander ?? [], each.mages].flat().join(' + ');
    return [army, place, leaders, morale, food, manpower, unitsIn(view, each)];
  });
  const shown = ['army', 'region', 'commander', 'morale', 'food', 'manpower'] as const;
  const header = [...shown.map((column) => armies.columns[column].header), troops.name];
  return rows.length ? [{ title: armies.name, header, rows }] : [];
}
