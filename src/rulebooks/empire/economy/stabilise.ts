import { order, phrase, reject, sum, term, words, type Rules } from '../../../engine';
import { MOST_STABILITY } from '../shared/stability';
import { factions } from '../tables/factions';
import { MODIFIERS } from '../tables/modifiers';
import { inWords, pay, priceRule, type Price } from '../tables/prices';

const STABILITY = 'empire/stability';

export const STABILITY_PRICES = [
  priceRule(
    `${STABILITY}.price`,
    { administrative: 100 },
    'rulebook',
    words('The price of a point of stability, from 0 or less.'),
  ),
  priceRule(
    `${STABILITY}.price-from-1`,
    { administrative: 150 },
    'rulebook',
    words('The price of raising stability from +1 to +2.'),
  ),
  priceRule(
    `${STABILITY}.price-from-2`,
    { administrative: 200 },
    'rulebook',
    words('The price of raising stability from +2 to +3.'),
  ),
];

export const atItsHighest = phrase('Stability cannot be raised past {most:+}.')({
  most: MOST_STABILITY,
});
const stabilised = phrase('Stability is now {stability:+}, for {price}.');

/** `bought` is the Factions tab's figure, without bonuses. There is no price at the top. */
export function priceToStabilise(rules: Rules, bought: number): Price | undefined {
  const price = STABILITY_PRICES[Math.max(0, bought)];
  return price && rules.rule(price);
}

export const stabilise = order({
  rule: STABILITY,
  verb: term('stabilise', { also: 'stabilize, raise stability' }),
  help: words('Spends administrative points to raise stability by 1.'),
  example: words('stabilise'),
  slots: {},
  apply(turn, _, { side }) {
    const faction = turn.get(factions, side);
    const { stability: from } = faction;
    const price = priceToStabilise(turn, from);
    if (!price) return reject(atItsHighest);
    const working = sum('{name} {from:+} → {to:+}', {
      name: MODIFIERS.stability,
      from,
      to: from + 1,
    });
    const cause = { rule: STABILITY, working };
    const refusal = pay(turn, faction, price, cause);
    if (refusal) return refusal;
    turn.add(factions, faction, 'stability', 1, cause);
    return stabilised({ stability: faction.stability, price: inWords(price) });
  },
});
