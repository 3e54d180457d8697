import { intent, type Intent, type View } from '../../engine';
import { optimise } from './orders/optimise';
import { domains } from './tables/domains';
import { assignedTo, hexes } from './tables/hexes';
import { foodPerFamily } from './tables/house-rules';
import { perResource, RESOURCES } from './tables/resources';

/** Optimises, with the most weight on whatever will be scarcest once the families have eaten. */
export function autopilot(view: View): Intent[] {
  const [[domain], land] = [view.own(domains), view.own(hexes)];
  if (!domain || land.length === 0) return [];
  const eaten = (domain.families ?? assignedTo(land)) * view.rule(foodPerFamily);
  const left = perResource((resource) => domain[resource] - (resource === 'food' ? eaten : 0));
  const weights = perResource(
    (resource) => 1 + RESOURCES.filter((other) => left[other] > left[resource]).length,
  );
  return [intent(optimise, weights)];
}
