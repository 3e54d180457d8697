import { flag, houseRule, number, percent, whole, words } from '../../../../engine';

const amount = number({ least: 0 });
const count = whole({ least: 0 });
const share = percent({ least: 0, most: 1 });

export const peoplePerCell = houseRule({
  id: 'civilization/crowding.limit',
  kind: whole({ least: 1 }),
  default: 100,
  source: 'rulebook',
  meaning: words(
    'Above this many people per cell, a nation is crowded.',
    'Если людей на клетку больше, в стране перенаселение.',
    '칸당 인구가 이보다 많으면 과밀입니다.',
    'Au-delà de ce nombre d’habitants par case, la nation est surpeuplée.',
  ),
});

export const crowdingUnrest = houseRule({
  id: 'civilization/crowding.unrest',
  kind: count,
  default: 2,
  source: 'rulebook',
  meaning: words(
    'How much higher unrest stands in a crowded nation.',
    'На сколько выше недовольство при перенаселении.',
    '과밀인 국가의 불만이 높아지는 정도.',
    'Le mécontentement en plus d’une nation surpeuplée.',
  ),
});

export const refundShare = houseRule({
  id: 'civilization/buildings.refund',
  kind: share,
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'The share of its cost that demolishing a building returns.',
    'Какая доля стоимости возвращается при сносе.',
    '철거할 때 돌려받는 비용의 비율.',
    'La part du coût que rend une démolition.',
  ),
});

export const repairShare = houseRule({
  id: 'civilization/buildings.repair',
  kind: share,
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'The share of its cost that repairing a building takes.',
    'Какую долю стоимости стоит ремонт.',
    '수리에 드는 비용의 비율.',
    'La part du coût que demande une réparation.',
  ),
});

export const tradeRate = houseRule({
  id: 'civilization/trade.rate',
  kind: amount,
  default: 0.02,
  source: 'rulebook',
  meaning: words(
    'Resource from each person of a trading partner.',
    'Ресурс за каждого жителя торгового партнёра.',
    '무역 상대국 주민 한 명당 얻는 자원.',
    'La ressource par habitant d’un partenaire commercial.',
  ),
});

export const anyWarStopsTrade = houseRule({
  id: 'civilization/trade.any-war-stops-it',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'A nation at war with anyone trades with nobody.',
    'Страна, которая воюет хоть с кем-то, не торгует ни с кем.',
    '누구와든 전쟁 중인 국가는 무역을 하지 못합니다.',
    'Une nation en guerre contre quiconque ne commerce avec personne.',
  ),
});

export const pointsPerResource = houseRule({
  id: 'civilization/research.rate',
  kind: number({ least: 0.01 }),
  default: 1,
  source: 'turnwright',
  meaning: words(
    'Research points that 1 resource buys.',
    'Сколько очков исследования даёт 1 ресурс.',
    '자원 1로 얻는 연구 점수.',
    'Les points de recherche qu’achète 1 ressource.',
  ),
});

export const giftStanding = houseRule({
  id: 'civilization/gift.turns',
  kind: count,
  default: 1,
  source: 'rulebook',
  meaning: words(
    'Turns of trade before a technology can be given.',
    'Сколько ходов нужно торговать, чтобы дарить технологии.',
    '기술을 선물하기 전에 필요한 무역 턴 수.',
    'Les tours de commerce requis avant de donner une technologie.',
  ),
});

export const levyShare = houseRule({
  id: 'civilization/unrest.recruiting',
  kind: percent({ least: 0.01 }),
  default: 0.1,
  source: 'turnwright',
  meaning: words(
    'Each full such share of the population recruited in a turn adds 1 unrest.',
    'Каждая такая полная доля населения, нанятая за ход, даёт +1 к недовольству.',
    '한 턴에 인구의 이 비율을 모집할 때마다 불만이 1 오릅니다.',
    'Chaque part entière de la population recrutée en un tour ajoute 1 de mécontentement.',
  ),
});

export const brokenTradeUnrest = houseRule({
  id: 'civilization/unrest.broken-trade',
  kind: count,
  default: 1,
  source: 'turnwright',
  meaning: words(
    'Unrest for breaking off trade.',
    'Недовольство за разрыв торговли.',
    '무역을 끊을 때의 불만.',
    'Le mécontentement pour une rupture du commerce.',
  ),
});

export const warUnrest = houseRule({
  id: 'civilization/unrest.war',
  kind: count,
  default: 2,
  source: 'turnwright',
  meaning: words(
    'Unrest for declaring war.',
    'Недовольство за объявление войны.',
    '선전포고할 때의 불만.',
    'Le mécontentement pour une déclaration de guerre.',
  ),
});

export const calmRate = houseRule({
  id: 'civilization/unrest.calm',
  kind: count,
  default: 1,
  source: 'rulebook',
  meaning: words(
    'How far unrest falls in a turn.',
    'На сколько недовольство снижается за ход.',
    '턴마다 줄어드는 불만.',
    'La baisse du mécontentement par tour.',
  ),
});

export const revolutionDie = houseRule({
  id: 'civilization/revolution.die',
  kind: whole({ least: 2, most: 1000 }),
  default: 20,
  source: 'rulebook',
  meaning: words(
    'The sides of the die that is rolled against unrest.',
    'Число граней кубика, который бросают против недовольства.',
    '불만과 비교하는 주사위의 면 수.',
    'Les faces du dé lancé contre le mécontentement.',
  ),
});

export const eventsPerTurn = houseRule({
  id: 'civilization/events.count',
  kind: whole({ least: 0, most: 100 }),
  default: 2,
  source: 'rulebook',
  meaning: words(
    'Events in a turn.',
    'Сколько ивентов происходит за ход.',
    '턴마다 일어나는 이벤트 수.',
    'Le nombre d’événements par tour.',
  ),
});

export const firstPeople = houseRule({
  id: 'civilization/late-join.people',
  kind: whole({ least: 1 }),
  default: 100,
  source: 'turnwright',
  meaning: words(
    'The people from whom a newcomer’s simulation starts.',
    'С какого населения начинается симуляция для новичка.',
    '중도 참가 시뮬레이션의 시작 인구.',
    'Les habitants au départ de la simulation d’un nouveau venu.',
  ),
});

export const researchShare = houseRule({
  id: 'civilization/late-join.research',
  kind: share,
  default: 0.5,
  source: 'turnwright',
  meaning: words(
    'The share of a newcomer’s simulated income that goes to research.',
    'Какая доля дохода в симуляции идёт на исследования.',
    '시뮬레이션 수입 중 연구에 쓰는 비율.',
    'La part du revenu simulé qui va à la recherche.',
  ),
});
