import {
  dice,
  flag,
  houseRule,
  inEveryLanguage,
  number,
  percent,
  phrase,
  whole,
  words,
  type HouseRule,
  type Text,
} from '../../../engine';
import { countableDice } from './kinds';

export const waterShare = houseRule({
  id: 'kiero/survey.water-share',
  kind: percent({ least: 0.01, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words('A hex with this share of water or more rolls extra dice for food.'),
});

export const waterDice = houseRule({
  id: 'kiero/survey.water-dice',
  kind: whole({ least: 0, most: 3 }),
  default: 1,
  source: 'rulebook',
  meaning: words('How many dice water adds to the survey for food.'),
});

export const totalIsPotential = houseRule({
  id: 'kiero/survey.total-is-potential',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'The total of a survey is itself the potential, and is not looked up in the yield table.',
  ),
});

export const familiesPerPoint = houseRule({
  id: 'kiero/workers.per-potential',
  kind: whole({ least: 1 }),
  default: 100,
  source: 'rulebook',
  meaning: words('The families that each point of potential employs.'),
});

export const stewardDice = houseRule({
  id: 'kiero/stewardship.dice',
  kind: countableDice(),
  default: dice(3, 6),
  source: 'turnwright',
  meaning: words('The steward’s margin is Stewardship less these dice.'),
});

const addedToRoll = phrase('Added to the quality roll {when}.');
const afterQuality = phrase('after a harvest of quality {quality}');
const storesLost = phrase('The share of the stores lost {when}, if raids destroy stores.');

function modifier(id: string, printed: number, when: Text): HouseRule<number> {
  const meaning = inEveryLanguage(addedToRoll({ when }));
  return houseRule({ id, kind: whole(), default: printed, source: 'rulebook', meaning });
}

function afterHarvest(id: string, quality: number, printed: number) {
  const when = afterQuality({ quality });
  return { quality, modifier: modifier(`kiero/last-harvest.${id}`, printed, when) };
}

/** From the worst to the best. */
export const lastHarvests = [
  afterHarvest('failed', 0.1, -4),
  afterHarvest('poor', 0.5, -2),
  afterHarvest('fair', 1, 0),
  afterHarvest('good', 1.5, 2),
  afterHarvest('bumper', 2, 4),
] as const;

function raid(id: string, printed: number, loss: number, when: Text) {
  const meaning = inEveryLanguage(storesLost({ when }));
  return {
    modifier: modifier(`kiero/raid.${id}`, printed, when),
    loss: houseRule({
      id: `kiero/raid.${id}-loss`,
      kind: percent({ least: 0, most: 1 }),
      default: loss,
      source: 'turnwright',
      meaning,
    }),
  };
}

export const raids = {
  small: raid('small', -2, 0.1, words('in a small raid')),
  large: raid('large', -4, 0.25, words('in a large raid')),
  invasion: raid('invasion', -8, 0.5, words('in an invasion')),
};

export const raidsDestroyStores = houseRule({
  id: 'kiero/raid.destroys-stores',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('A raid also destroys a share of the stores, before the harvest comes in.'),
});

export const favours = {
  blessed: modifier('kiero/gods.blessed', 1, words('under a blessing')),
  cursed: modifier('kiero/gods.cursed', -1, words('under a curse')),
};

export const qualityDice = houseRule({
  id: 'kiero/quality.dice',
  kind: countableDice(),
  default: dice(3, 6),
  source: 'rulebook',
  meaning: words('The dice for the quality of a harvest.'),
});

export const rollPerDomain = houseRule({
  id: 'kiero/quality.roll-per-domain',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'Quality is rolled once for each domain and resource, not for each hex and resource.',
  ),
});

export const retainedPerWorker = houseRule({
  id: 'kiero/yield.retained',
  kind: number({ least: 0 }),
  default: 0.3,
  source: 'rulebook',
  meaning: words('What each working family keeps for seed, or wastes.'),
});

export const foodPerFamily = houseRule({
  id: 'kiero/stores.food-per-family',
  kind: number({ least: 0 }),
  default: 0,
  source: 'turnwright',
  meaning: words('The food that each family of a domain eats in a turn.'),
});

export const houseRules: readonly HouseRule[] = [
  waterShare,
  waterDice,
  totalIsPotential,
  familiesPerPoint,
  stewardDice,
  ...lastHarvests.map((each) => each.modifier),
  ...Object.values(raids).map((each) => each.modifier),
  raidsDestroyStores,
  ...Object.values(raids).map(({ loss }) => loss),
  ...Object.values(favours),
  qualityDice,
  rollPerDomain,
  retainedPerWorker,
  foodPerFamily,
];
