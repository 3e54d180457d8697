import { order, phrase, Rejection, scaled, slot, sum, term, words } from '../../../engine';
import type { Rules } from '../../../engine';
import { DEVELOPMENT as rule } from '../shared/production';
import { ownRegion, regionSlot } from '../shared/slots';
import { factions } from '../tables/factions';
import { inWords, pay, priceRule, type Price } from '../tables/prices';
import { regions, totalDevelopment, type Region } from '../tables/regions';
import { DEVELOPMENTS, type Development } from '../tables/stocks';

export const DEVELOPMENT_PRICES = {
  vitality: priceRule(
    `${rule}.vitality-price`,
    { military: 5, food: 50 },
    'turnwright',
    words('A point of vitality costs this, times the region’s total development.'),
  ),
  wealth: priceRule(
    `${rule}.wealth-price`,
    { diplomatic: 5, funds: 5 },
    'turnwright',
    words('A point of wealth costs this, times the region’s total development.'),
  ),
  culture: priceRule(
    `${rule}.culture-price`,
    { administrative: 5, funds: 5 },
    'turnwright',
    words('A point of culture costs this, times the region’s total development.'),
  ),
};

export const totalDevelopmentName = words('total development');

const developed = phrase('{region}: {development} is now {level}, for {price}.');

/** Bare land is priced as if it had one point, so that nothing is free. */
export const pricedDevelopment = (region: Region) => Math.max(1, totalDevelopment(region));

export function priceToDevelop(rules: Rules, region: Region, development: Development): Price {
  return scaled(rules.rule(DEVELOPMENT_PRICES[development]), pricedDevelopment(region));
}

const verb = term('develop');

export const develop = order({
  rule,
  verb,
  help: words(
    'Raises a region’s vitality, wealth or culture by 1. The price grows with its total development.',
  ),
  example: words('develop wealth in Stonehaven'),
  slots: {
    development: slot.keyword(DEVELOPMENTS, words('DEVELOPMENT')),
    region: regionSlot(),
  },
  inKorean: ['region', 'development'],
  apply(turn, { region: name, development }, { side }) {
    const region = ownRegion(turn, side, name);
    if (region instanceof Rejection) return region;
    const price = priceToDevelop(turn, region, development);
    const working = sum('{name}: ({each}) x {points} [{total}]', {
      name,
      each: inWords(turn.rule(DEVELOPMENT_PRICES[development])),
      points: pricedDevelopment(region),
      total: totalDevelopmentName,
    });
    const refusal = pay(turn, turn.get(factions, side), price, { rule, working });
    if (refusal) return refusal;
    turn.add(regions, region, development, 1, { rule, working: verb });
    const [level, shown] = [region[development], DEVELOPMENTS[development]];
    return developed({ region: name, development: shown, level, price: inWords(price) });
  },
});
