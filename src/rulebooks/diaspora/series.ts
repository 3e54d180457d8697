import { seriesOf, total, words, type Series } from '../../engine';
import { publicShares } from './house-rules';
import { shareOf } from './shares';
import { diasporas, patrons } from './tables';

/** Each race counts by its numbers, so a hold on a dying one is worth little. */
const influence: Series = {
  id: 'diaspora.influence',
  name: words(
    'Influence over the city',
    'Влияние в городе',
    '도시 전체에 대한 영향력',
    'Influence sur la ville',
  ),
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

export const series = [seriesOf(diasporas, 'population'), influence, seriesOf(patrons, 'money')];
