import { intent, order, reject, slot, term, words } from '../../../engine';
import { hexes } from '../tables/hexes';
import { perResource, RESOURCES } from '../tables/resources';
import { assign, recall } from './assign';
import { bestPlacing } from './plan';
import { weightSlot } from './slots';
import * as texts from './texts';

export const optimise = order({
  rule: 'kiero/workers',
  verb: term('optimise', { also: 'optimize, maximise, maximize' }),
  help: words(
    'Places all the families for the best expected net output this turn: of everything alike, of one resource, or by weights.',
  ),
  example: words('optimise food x2 goods'),
  slots: perResource((resource) => slot.maybe(weightSlot(resource))),
  expand(view, asked) {
    const alike = RESOURCES.every((resource) => asked[resource] === null);
    const weights = perResource((resource) => asked[resource] ?? (alike ? 1 : 0));
    const figures = Object.values(weights);
    if (Math.min(...figures) < 0 || Math.max(...figures) === 0) return reject(texts.badWeights);
    if (view.own(hexes).length === 0) return reject(texts.landless);

    // Starting from bare land makes the plan hold whatever orders came before it.
    return [
      intent(recall, { hex: null }),
      ...bestPlacing(view, weights).map(({ plot: { hex, resource }, families }) =>
        intent(assign, { hex: hex.hex, resource, families }),
      ),
    ];
  },
});
