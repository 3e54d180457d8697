import { seriesOf, total, type Series } from '../../engine';
import { publicShares } from './house-rules';
import { shareOf } from './shares';
import { diasporas, influence, patrons } from './tables';

/** Each race counts by its numbers, so a hold on a dying one is worth little. */
const overTheCity: Series = {
  id: 'diaspora.influence',
  name: influence.name,
  of: patrons,
  percent: true,
  audience: 'owner',
  publicWhen: publicShares,
  value(world, patron) {
    const races = world.rows(diasporas);
    const city = total(races.map(({ population }) => population));
    const held = races.map(({ race, population }) =>
      shareOf(world, race, patron).times(population),
    );
    return city.equals(0) ? 0 : total(held).over(city).round(4);
  },
};

export const series = [seriesOf(diasporas, 'population'), overTheCity, seriesOf(patrons, 'money')];
