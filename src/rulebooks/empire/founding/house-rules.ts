import { houseRule, percent, whole, words } from '../../../engine';
import { priceRule } from '../tables/prices';

export const startingStocks = priceRule(
  'empire/start.stocks',
  {
    food: 1000,
    manpower: 1000,
    funds: 300,
    prosperity: 100,
    gems: 10,
    military: 100,
    administrative: 100,
    diplomatic: 100,
  },
  'turnwright',
  words('The stocks of a faction that joins the game.'),
);

export const startingMercantilism = houseRule({
  id: 'empire/start.mercantilism',
  kind: percent({ least: 0 }),
  default: 0.2,
  source: 'rulebook',
  meaning: words('The mercantilism of a faction that joins the game.'),
});

export const startingUnity = houseRule({
  id: 'empire/start.unity',
  kind: whole({ least: -100, most: 100 }),
  default: 30,
  source: 'turnwright',
  meaning: words('The religious unity of a faction that joins the game.'),
});

export const startingSupport = houseRule({
  id: 'empire/start.support',
  kind: whole({ least: 0, most: 100 }),
  default: 60,
  source: 'turnwright',
  meaning: words('The support of each estate in a faction that joins the game.'),
});

export const startingInfluence = houseRule({
  id: 'empire/start.influence',
  kind: whole({ least: 0, most: 100 }),
  default: 40,
  source: 'turnwright',
  meaning: words('The influence of each estate in a faction that joins the game.'),
});
