import { seriesOf, total, type Series } from '../../engine';
import { harvest } from './harvest/table';
import { netHarvest } from './summaries';
import { domains } from './tables/domains';
import { hexes } from './tables/hexes';
import { RESOURCES } from './tables/resources';

const harvested: Series = {
  id: 'kiero.harvested',
  name: netHarvest,
  of: domains,
  flow: true,
  audience: 'public',
  value(world, domain) {
    const land = world.where(hexes, 'domain', domain);
    const crops = land.flatMap(({ hex }) => world.where(harvest, 'hex', hex));
    return total(crops.map(({ net }) => net)).toNumber();
  },
};

export const series = [harvested, ...RESOURCES.map((resource) => seriesOf(domains, resource))];
