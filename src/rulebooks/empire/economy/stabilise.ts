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
    words(
      'The price of a point of stability, from 0 or less.',
      'Цена очка стабильности при 0 и ниже.',
      '안정도가 0 이하일 때 1 올리는 비용.',
      'Le prix d’un point de stabilité, à 0 ou moins.',
    ),
  ),
  priceRule(
    `${STABILITY}.price-from-1`,
    { administrative: 150 },
    'rulebook',
    words(
      'The price of raising stability from +1 to +2.',
      'Цена повышения стабильности с +1 до +2.',
      '안정도를 +1에서 +2로 올리는 비용.',
      'Le prix pour porter la stabilité de +1 à +2.',
    ),
  ),
  priceRule(
    `${STABILITY}.price-from-2`,
    { administrative: 200 },
    'rulebook',
    words(
      'The price of raising stability from +2 to +3.',
      'Цена повышения стабильности с +2 до +3.',
      '안정도를 +2에서 +3으로 올리는 비용.',
      'Le prix pour porter la stabilité de +2 à +3.',
    ),
  ),
];

export const atItsHighest = phrase(
  'Stability cannot be raised past {most:+}.',
  'Стабильность нельзя поднять выше {most:+}.',
  '안정도는 {most:+}보다 높일 수 없습니다.',
  'La stabilité ne peut dépasser {most:+}.',
)({ most: MOST_STABILITY });
const stabilised = phrase(
  'Stability is now {stability:+}, for {price}.',
  'Стабильность теперь {stability:+}. Цена: {price}.',
  '안정도 {stability:+}. 비용: {price}.',
  'La stabilité passe à {stability:+}, pour {price}.',
);

/** `bought` is the Factions tab's figure, without bonuses. There is no price at the top. */
export function priceToStabilise(rules: Rules, bought: number): Price | undefined {
  const price = STABILITY_PRICES[Math.max(0, bought)];
  return price && rules.rule(price);
}

export const stabilise = order({
  rule: STABILITY,
  verb: term(
    'stabilise',
    'стабилизировать',
    '안정화',
    'stabiliser',
    'stabilize, raise stability, повысить стабильность, поднять стабильность, стабилизирую, 안정도 상승, 안정도 올리기, stabilisons',
  ),
  help: words(
    'Spends administrative points to raise stability by 1.',
    'Тратит административные очки и повышает стабильность на 1.',
    '행정력을 들여 안정도를 1 올립니다.',
    'Dépense des points administratifs pour augmenter la stabilité de 1.',
  ),
  example: words('stabilise', 'стабилизировать', '안정화', 'stabiliser'),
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
