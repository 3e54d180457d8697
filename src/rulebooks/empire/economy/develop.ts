import { order, phrase, Rejection, slot, sum, term, words, type Rules } from '../../../engine';
import { DEVELOPMENT as rule } from '../shared/production';
import { ownRegion, regionSlot } from '../shared/slots';
import { scaled } from '../tables/effect';
import { factions } from '../tables/factions';
import { inWords, pay, priceRule, type Price } from '../tables/prices';
import { regions, totalDevelopment, type Region } from '../tables/regions';
import { DEVELOPMENTS, type Development } from '../tables/stocks';

export const DEVELOPMENT_PRICES = {
  vitality: priceRule(
    `${rule}.vitality-price`,
    { military: 5, food: 50 },
    'turnwright',
    words(
      'A point of vitality costs this, times the region’s total development.',
      'Очко жизненной силы стоит столько, умноженное на общее развитие региона.',
      '활력 1의 비용. 지역의 총개발합을 곱합니다.',
      'Un point de vitalité coûte ceci, fois le développement total de la région.',
    ),
  ),
  wealth: priceRule(
    `${rule}.wealth-price`,
    { diplomatic: 5, funds: 5 },
    'turnwright',
    words(
      'A point of wealth costs this, times the region’s total development.',
      'Очко богатства стоит столько, умноженное на общее развитие региона.',
      '부유 1의 비용. 지역의 총개발합을 곱합니다.',
      'Un point de richesse coûte ceci, fois le développement total de la région.',
    ),
  ),
  culture: priceRule(
    `${rule}.culture-price`,
    { administrative: 5, funds: 5 },
    'turnwright',
    words(
      'A point of culture costs this, times the region’s total development.',
      'Очко культуры стоит столько, умноженное на общее развитие региона.',
      '문화 1의 비용. 지역의 총개발합을 곱합니다.',
      'Un point de culture coûte ceci, fois le développement total de la région.',
    ),
  ),
};

export const totalDevelopmentName = words(
  'total development',
  'общее развитие',
  '총개발합',
  'développement total',
);

const developed = phrase(
  '{region}: {development} is now {level}, for {price}.',
  '{region}: {development} теперь {level}. Цена: {price}.',
  '{region}: {development} {level}. 비용: {price}.',
  '{region} : {development} passe à {level}, pour {price}.',
);

/** Bare land is priced as if it had one point, so that nothing is free. */
export const pricedDevelopment = (region: Region) => Math.max(1, totalDevelopment(region));

export function priceToDevelop(rules: Rules, region: Region, development: Development): Price {
  return scaled(rules.rule(DEVELOPMENT_PRICES[development]), pricedDevelopment(region));
}

const verb = term(
  'develop',
  'развить',
  '개발',
  'développer',
  'развиваю, развиваем, развивать, développe, développons',
);

export const develop = order({
  rule,
  verb,
  help: words(
    'Raises a region’s vitality, wealth or culture by 1. The price grows with its total development.',
    'Повышает жизненную силу, богатство или культуру региона на 1. Цена растёт с его общим развитием.',
    '지역의 활력, 부유, 문화 중 하나를 1 올립니다. 총개발합이 클수록 비쌉니다.',
    'Augmente de 1 la vitalité, la richesse ou la culture d’une région. Le prix croît avec son développement total.',
  ),
  example: words(
    'develop wealth in Stonehaven',
    'развить богатство в Камнеморске',
    '바위항 부유 개발',
    'développer la richesse à Rocheport',
  ),
  slots: {
    development: slot.keyword(
      DEVELOPMENTS,
      words('DEVELOPMENT', 'ПОКАЗАТЕЛЬ', '개발도', 'DÉVELOPPEMENT'),
    ),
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
