/** The numbers of the island and its creatures. Those of fights are in `fight/house-rules`. */
import {
  flag,
  houseRule,
  number,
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

export const startingLevel = printed(
  'size.start',
  factor,
  1,
  words(
    'The level of a new island.',
    'Уровень нового острова.',
    '새 섬의 레벨.',
    'Le niveau d’une nouvelle île.',
  ),
);
export const roomPerLevel = printed(
  'size.room',
  some,
  100,
  words(
    'Creatures of the main race housed by each level.',
    'Сколько существ основной расы вмещает один уровень.',
    '레벨 1마다 살 수 있는 주 종족의 수.',
    'Les créatures de la race principale que loge chaque niveau.',
  ),
);
export const basePoints = printed(
  'action-points.base',
  some,
  100,
  words(
    'Action points a turn, before the level is added.',
    'ОД за ход до прибавки уровня.',
    '레벨을 더하기 전의 턴당 행동력.',
    'Les points d’action par tour, avant d’ajouter le niveau.',
  ),
);

export const costs = {
  creature: printed(
    'costs.creature',
    some,
    1,
    words(
      'Action points to create a creature.',
      'ОД за создание существа.',
      '생물 하나를 만드는 행동력.',
      'Points d’action pour créer une créature.',
    ),
  ),
  item: printed(
    'costs.item',
    some,
    1,
    words(
      'Action points to create an item.',
      'ОД за создание предмета.',
      '아이템 하나를 만드는 행동력.',
      'Points d’action pour créer un objet.',
    ),
  ),
  search: printed(
    'costs.search',
    whole({ least: 1, most: HIGHEST }),
    1,
    words(
      'Action points to search for an asteroid.',
      'ОД за поиск астероида.',
      '소행성 탐색에 드는 행동력.',
      'Points d’action pour chercher un astéroïde.',
    ),
  ),
  absorb: printed(
    'costs.absorb',
    some,
    1,
    words(
      'Action points to absorb an asteroid.',
      'ОД за поглощение астероида.',
      '소행성 흡수에 드는 행동력.',
      'Points d’action pour absorber un astéroïde.',
    ),
  ),
  attack: printed(
    'costs.attack',
    some,
    10,
    words(
      'Action points to attack an island.',
      'ОД за атаку на остров.',
      '섬 공격에 드는 행동력.',
      'Points d’action pour attaquer une île.',
    ),
  ),
  defend: printed(
    'costs.defend',
    some,
    0,
    words(
      'Action points to send a creature into the island’s fight.',
      'ОД за отправку существа в бой своего острова.',
      '생물을 자기 섬의 결투에 보내는 행동력.',
      'Points d’action pour envoyer une créature au combat de son île.',
    ),
  ),
};

export const mostLoss = printed(
  'annex.most-loss',
  share,
  0.5,
  words(
    'The most of the loser’s level that a rolled loss can be.',
    'Наибольшая доля уровня проигравшего, теряемая по броску.',
    '굴림으로 잃을 수 있는 패자 레벨의 최대 비율.',
    'La plus grande part du niveau du vaincu qu’un jet peut faire perdre.',
  ),
);
export const birthStat = printed(
  'create.base',
  some,
  10,
  words(
    'A new creature has up to this much Vitality, Agility, Intellect and Magic.',
    'До этого значения у нового существа ЖС, Ловкость, Интеллект и МС.',
    '새 생물의 생명력, 민첩, 지능, 마력의 기본 한도.',
    'Une nouvelle créature a jusqu’à autant en Vitalité, Agilité, Intellect et Magie.',
  ),
);
export const birthSpread = printed(
  'create.spread',
  some,
  10,
  words(
    'Further points to share among all its stats but Intellect.',
    'Очки на разброс между всеми характеристиками, кроме Интеллекта.',
    '지능을 뺀 능력치에 나눠 줄 추가 점수.',
    'Les points en plus, à répartir partout sauf en Intellect.',
  ),
);
export const mostChampions = ours(
  'create.champions',
  some,
  3,
  words(
    'How many champions an island may have.',
    'Сколько чемпионов может быть у острова.',
    '섬 하나가 둘 수 있는 챔피언 수.',
    'Le nombre de champions qu’une île peut avoir.',
  ),
);
export const healthPerVitality = printed(
  'health.vitality',
  factor,
  5,
  words(
    'Hit points for each point of Vitality.',
    'Хиты за единицу ЖС.',
    '생명력 1당 체력.',
    'Les points de vie par point de Vitalité.',
  ),
);
export const cap = printed(
  'raise.cap',
  some,
  100,
  words(
    'Stats and skills stop here.',
    'Предел характеристик и навыков.',
    '능력치와 스킬의 상한.',
    'Le plafond des caractéristiques et des compétences.',
  ),
);
export const suggestedPrice = ours(
  'traits.suggested',
  whole({ least: 1 }),
  5,
  words(
    'The price suggested for a new trait.',
    'Цена, предлагаемая для нового свойства.',
    '새 특성에 제안되는 가격.',
    'Le prix suggéré pour un nouveau trait.',
  ),
);
export const baseLearning = printed(
  'training.base',
  some,
  10,
  words(
    'Learning points a turn, before Intellect is added.',
    'Очки обучения за ход до прибавки Интеллекта.',
    '지능을 더하기 전의 턴당 학습 점수.',
    'Les points d’apprentissage par tour, avant d’ajouter l’Intellect.',
  ),
);
export const plusShare = printed(
  'pluses.share',
  share,
  0.5,
  words(
    'The share of the points put into a skill that become pluses.',
    'Доля вложенных в навык очков, которая идёт в плюсы.',
    '스킬에 넣은 점수 중 플러스가 되는 비율.',
    'La part des points mis dans une compétence qui devient des plus.',
  ),
);
export const surplusLost = ours(
  'pluses.surplus-lost',
  flag(),
  false,
  words(
    'When a stat rises, the pluses left over are lost.',
    'При росте характеристики лишние плюсы сгорают.',
    '능력치가 오르면 남은 플러스는 사라집니다.',
    'Quand une caractéristique monte, les plus en trop sont perdus.',
  ),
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
