import { intent, order, reject, slot, term, words } from '../../../engine';
import { hexes } from '../tables/hexes';
import { perResource, RESOURCES } from '../tables/resources';
import { assign, recall } from './assign';
import { bestPlacing } from './plan';
import { weightSlot } from './slots';
import * as texts from './texts';

export const optimise = order({
  rule: 'kiero/workers',
  verb: term(
    'optimise',
    'оптимизировать',
    '최적화',
    'optimiser',
    'optimize, maximise, maximize, оптимизирую, оптимизируем, оптимизация, optimisons, maximiser',
  ),
  help: words(
    'Places all the families for the best expected net output this turn: of everything alike, of one resource, or by weights.',
    'Расставляет все семьи ради наибольшего ожидаемого чистого сбора в этот ход: всего поровну, одного ресурса или по весам.',
    '이번 턴의 기대 순생산이 가장 크도록 모든 가구를 배치합니다. 모든 자원을 똑같이 치거나, 한 자원만, 또는 가중치대로 셉니다.',
    'Place toutes les familles pour la meilleure production nette espérée ce tour-ci : de tout à égalité, d’une ressource, ou selon des poids.',
  ),
  example: words(
    'optimise food x2 goods',
    'оптимизировать пищу x2 товары',
    '식량 x2 물품 최적화',
    'optimiser nourriture x2 objets',
  ),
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
