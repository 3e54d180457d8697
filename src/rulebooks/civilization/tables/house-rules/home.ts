import { flag, houseRule, number, percent, whole, words } from '../../../../engine';

const amount = number({ least: 0 });
const count = whole({ least: 0 });
const share = percent({ least: 0, most: 1 });

export const peoplePerCell = houseRule({
  id: 'civilization/crowding.limit',
  kind: whole({ least: 1 }),
  default: 100,
  source: 'rulebook',
  meaning: words('Above this many people per cell, a nation is crowded.'),
});

export const crowdingUnrest = houseRule({
  id: 'civilization/crowding.unrest',
  kind: count,
  default: 2,
  source: 'rulebook',
  meaning: words('How much higher unrest stands in a crowded nation.'),
});

export const refundShare = houseRule({
  id: 'civilization/buildings.refund',
  kind: share,
  default: 0.5,
  source: 'rulebook',
  meaning: words('The share of its cost that demolishing a building returns.'),
});

export const repairShare = houseRule({
  id: 'civilization/buildings.repair',
  kind: share,
  default: 0.5,
  source: 'rulebook',
  meaning: words('The share of its cost that repairing a building takes.'),
});

export const tradeRate = houseRule({
  id: 'civilization/trade.rate',
  kind: amount,
  default: 0.02,
  source: 'rulebook',
  meaning: words('Resource from each person of a trading partner.'),
});

export const anyWarStopsTrade = houseRule({
  id: 'civilization/trade.any-war-stops-it',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('A nation at war with anyone trades with nobody.'),
});

export const pointsPerResource = houseRule({
  id: 'civilization/research.rate',
  kind: number({ least: 0.01 }),
  default: 1,
  source: 'turnwright',
  meaning: words('Research points that 1 resource buys.'),
});

export const giftStanding = houseRule({
  id: 'civilization/gift.turns',
  kind: count,
  default: 1,
  source: 'rulebook',
  meaning: words('Turns of trade before a technology can be given.'),
});

export const levyShare = houseRule({
  id: 'civilization/unrest.recruiting',
  kind: percent({ least: 0.01 }),
  default: 0.1,
  source: 'turnwright',
  meaning: words('Each full such share of the population recruited in a turn adds 1 unrest.'),
});

export const brokenTradeUnrest = houseRule({
  id: 'civilization/unrest.broken-trade',
  kind: count,
  default: 1,
  source: 'turnwright',
  meaning: words('Unrest for breaking off trade.'),
});

export const warUnrest = houseRule({
  id: 'civilization/unrest.war',
  kind: count,
  default: 2,
  source: 'turnwright',
  meaning: words('Unrest for declaring war.'),
});

export const calmRate = houseRule({
  id: 'civilization/unrest.calm',
  kind: count,
  default: 1,
  source: 'rulebook',
  meaning: words('How far unrest falls in a turn.'),
});

export const revolutionDie = houseRule({
  id: 'civilization/revolution.die',
  kind: whole({ least: 2, most: 1000 }),
  default: 20,
  source: 'rulebook',
  meaning: words('The sides of the die that is rolled against unrest.'),
});

export const eventsPerTurn = houseRule({
  id: 'civilization/events.count',
  kind: whole({ least: 0, most: 100 }),
  default: 2,
  source: 'rulebook',
  meaning: words('Events in a turn.'),
});

export const firstPeople = houseRule({
  id: 'civilization/late-join.people',
  kind: whole({ least: 1 }),
  default: 100,
  source: 'turnwright',
  meaning: words('The people from whom a newcomer’s simulation starts.'),
});

export const researchShare = houseRule({
  id: 'civilization/late-join.research',
  kind: share,
  default: 0.5,
  source: 'turnwright',
  meaning: words('The share of a newcomer’s simulated income that goes to research.'),
});
