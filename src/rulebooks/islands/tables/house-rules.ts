/** The numbers of the island and its creatures. Those of fights are in `fight/house-rules`. */
import {
  flag,
  houseRule,
  number,
  optional,
  percent,
  whole,
  words,
  type HouseRule,
  type Kind,
  type Value,
  type Words,
} from '../../../engine';
import { HIGHEST } from './creatures';

const from =
  (source: HouseRule['source']) =>
  <T extends Value>(id: string, kind: Kind<T>, value: NoInfer<T>, meaning: Words) =>
    houseRule({ id: `islands/${id}`, kind, default: value, source, meaning });
export const printed = from('rulebook');
export const ours = from('turnwright');

export const some = whole({ least: 0, most: HIGHEST });
export const factor = number({ least: 0, most: HIGHEST });
export const share = percent({ least: 0, most: 1 });

export const startingLevel = printed('size.start', factor, 1, words('The level of a new island.'));
export const roomPerLevel = printed(
  'size.room',
  some,
  100,
  words('Creatures of the main race housed by each level.'),
);
export const basePoints = printed(
  'action-points.base',
  some,
  100,
  words('Action points a turn, before the level is added.'),
);

export const costs = {
  creature: printed('costs.creature', some, 1, words('Action points to create a creature.')),
  item: printed('costs.item', some, 1, words('Action points to create an item.')),
  search: printed(
    'costs.search',
    whole({ least: 1, most: HIGHEST }),
    1,
    words('Action points to search for an asteroid.'),
  ),
  absorb: printed('costs.absorb', some, 1, words('Action points to absorb an asteroid.')),
  attack: printed('costs.attack', some, 10, words('Action points to attack an island.')),
  defend: printed(
    'costs.defend',
    some,
    0,
    words('Action points to send a creature into the island’s fight.'),
  ),
};

export const mostLoss = printed(
  'annex.most-loss',
  share,
  0.5,
  words('The most of the loser’s level that a rolled loss can be.'),
);
export const birthStat = printed(
  'create.base',
  some,
  10,
  words('A new creature has up to this much Vitality, Agility, Intellect and Magic.'),
);
export const birthSpread = printed(
  'create.spread',
  some,
  10,
  words('Further points to share among all its stats but Intellect.'),
);
export const mostChampions = ours<number | null>(
  'create.champions',
  optional(some),
  null,
  words('How many champions an island may have. Blank: any number.'),
);
export const healthPerVitality = printed(
  'health.vitality',
  factor,
  5,
  words('Hit points for each point of Vitality.'),
);
export const cap = printed('raise.cap', some, 100, words('Stats and skills stop here.'));
export const suggestedPrice = ours(
  'traits.suggested',
  whole({ least: 1 }),
  5,
  words('The price suggested for a new trait.'),
);
export const baseLearning = printed(
  'training.base',
  some,
  10,
  words('Learning points a turn, before Intellect is added.'),
);
export const plusShare = printed(
  'pluses.share',
  share,
  0.5,
  words('The share of the points put into a skill that become pluses.'),
);
export const surplusLost = ours(
  'pluses.surplus-lost',
  flag(),
  false,
  words('When a stat rises, the pluses left over are lost.'),
);

export const islandRules = [
  startingLevel,
  roomPerLevel,
  basePoints,
  ...Object.values(costs),
  mostLoss,
  birthStat,
  birthSpread,
  mostChampions,
  healthPerVitality,
  cap,
  suggestedPrice,
  baseLearning,
  plusShare,
  surplusLost,
];
