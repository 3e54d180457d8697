import { houseRule, order, phrase, Rejection, sum, term, whole, words } from '../../../engine';
import type { Rules } from '../../../engine';
import { ownRegion, regionSlot } from '../shared/slots';
import { factions } from '../tables/factions';
import { inWords, pay, price } from '../tables/prices';
import { regions, startingCapacity, type Region } from '../tables/regions';
import { pricedDevelopment, totalDevelopmentName } from './develop';

const CAPACITY = 'empire/capacity';

export const expansionFood = houseRule({
  id: `${CAPACITY}.food`,
  kind: whole({ least: 0 }),
  default: 100,
  source: 'rulebook',
  meaning: words('Room for one more building costs total development x capacity x this much food.'),
});

const capacityName = words('capacity');
const expanded = phrase('{region} now has room for {capacity} buildings, for {price}.');

export function capacityOf(rules: Rules, region: Region): number {
  return rules.rule(startingCapacity) + region.expansions;
}

export function foodToExpand(rules: Rules, development: number, capacity: number): number {
  return Math.max(1, development) * capacity * rules.rule(expansionFood);
}

export function priceToExpand(rules: Rules, region: Region) {
  const [points, capacity] = [pricedDevelopment(region), capacityOf(rules, region)];
  return {
    due: price({ food: foodToExpand(rules, points, capacity) }),
    working: sum('{name}: {points} [{total}] x {capacity} [{room}] x {food}', {
      points,
      capacity,
      name: region.region,
      total: totalDevelopmentName,
      room: capacityName,
      food: rules.rule(expansionFood),
    }),
  };
}

const verb = term('expand');

export const expand = order({
  rule: CAPACITY,
  verb,
  help: words('Spends food to make room for one more building in a region.'),
  example: words('expand Stonehaven'),
  slots: { region: regionSlot() },
  apply(turn, { region: name }, { side }) {
    const region = ownRegion(turn, side, name);
    if (region instanceof Rejection) return region;
    const { due, working } = priceToExpand(turn, region);
    const refusal = pay(turn, turn.get(factions, side), due, { rule: CAPACITY, working });
    if (refusal) return refusal;
    turn.add(regions, region, 'expansions', 1, { rule: CAPACITY, working: verb });
    return expanded({ region: name, capacity: capacityOf(turn, region), price: inWords(due) });
  },
});
