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
  words(
    'The stocks of a faction that joins the game.',
    'Запасы державы, которая вступает в игру.',
    '게임에 새로 들어오는 세력의 자원.',
    'Les réserves d’une faction qui entre en jeu.',
  ),
);

export const startingMercantilism = houseRule({
  id: 'empire/start.mercantilism',
  kind: percent({ least: 0 }),
  default: 0.2,
  source: 'rulebook',
  meaning: words(
    'The mercantilism of a faction that joins the game.',
    'Меркантилизм державы, которая вступает в игру.',
    '게임에 새로 들어오는 세력의 중상주의.',
    'Le mercantilisme d’une faction qui entre en jeu.',
  ),
});

export const startingUnity = houseRule({
  id: 'empire/start.unity',
  kind: whole({ least: -100, most: 100 }),
  default: 30,
  source: 'turnwright',
  meaning: words(
    'The religious unity of a faction that joins the game.',
    'Религиозное единство державы, которая вступает в игру.',
    '게임에 새로 들어오는 세력의 종교통합도.',
    'L’unité religieuse d’une faction qui entre en jeu.',
  ),
});

export const startingSupport = houseRule({
  id: 'empire/start.support',
  kind: whole({ least: 0, most: 100 }),
  default: 60,
  source: 'turnwright',
  meaning: words(
    'The support of each estate in a faction that joins the game.',
    'Поддержка каждого сословия в державе, которая вступает в игру.',
    '게임에 새로 들어오는 세력의 계층별 지지도.',
    'Le soutien de chaque ordre social d’une faction qui entre en jeu.',
  ),
});

export const startingInfluence = houseRule({
  id: 'empire/start.influence',
  kind: whole({ least: 0, most: 100 }),
  default: 40,
  source: 'turnwright',
  meaning: words(
    'The influence of each estate in a faction that joins the game.',
    'Влияние каждого сословия в державе, которая вступает в игру.',
    '게임에 새로 들어오는 세력의 계층별 영향력.',
    'L’influence de chaque ordre social d’une faction qui entre en jeu.',
  ),
});
