import { sum, type SummaryTable, type View } from '../../../engine';
import { armies, troops } from '../tables/armies';
import { fieldArmies } from './army-limit';
import { unitsIn } from './muster-orders';

/** For the status sheet. */
export function armiesSummary(view: View): SummaryTable[] {
  const rows = fieldArmies(view).map((each) => {
    const { army, region, destination, commander, morale, food, manpower } = each;
    const place = destination ? sum('{region} → {destination}', { region, destination }) : region;
    return [army, place, commander ?? '', morale, food, manpower, unitsIn(view, each)];
  });
  const shown = ['army', 'region', 'commander', 'morale', 'food', 'manpower'] as const;
  const header = [...shown.map((column) => armies.columns[column].header), troops.name];
  return rows.length ? [{ title: armies.name, header, rows }] : [];
}
