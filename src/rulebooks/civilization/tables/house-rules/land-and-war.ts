import { flag, houseRule, number, percent, whole, words } from '../../../../engine';

const amount = number({ least: 0 });
const count = whole({ least: 0 });
const share = percent({ least: 0, most: 1 });

export const mapSize = houseRule({
  id: 'civilization/map.size',
  kind: whole({ least: 5, most: 100 }),
  default: 25,
  source: 'rulebook',
  meaning: words(
    'Cells along each side of the map. Raise it and the map gains plains; for a smaller one, choose “Draw a new map”. At 25, a typed map keeps its shape.',
  ),
});

export const mapSeed = houseRule({
  id: 'civilization/map.seed',
  kind: whole({ least: 0, most: 1e9 }),
  default: 0,
  source: 'turnwright',
  meaning: words('Each number gives “Draw a new map” a different map. At 0 the number is rolled.'),
});

export const taxRate = houseRule({
  id: 'civilization/budget.tax',
  kind: amount,
  default: 0.1,
  source: 'rulebook',
  meaning: words('Resource that each person pays in a turn.'),
});

export const soldierCost = houseRule({
  id: 'civilization/recruit.cost',
  kind: amount,
  default: 1,
  source: 'rulebook',
  meaning: words('Resource that a soldier costs.'),
});

export const soldierPeople = houseRule({
  id: 'civilization/recruit.people',
  kind: count,
  default: 1,
  source: 'rulebook',
  meaning: words('People that a soldier costs.'),
});

export const veteransReturn = houseRule({
  id: 'civilization/recruit.veterans-return',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('Soldiers who are disbanded or go unpaid rejoin the population.'),
});

export const soldierPay = houseRule({
  id: 'civilization/upkeep.pay',
  kind: amount,
  default: 0.2,
  source: 'rulebook',
  meaning: words('Upkeep of a soldier for a turn.'),
});

export const baseSpeed = houseRule({
  id: 'civilization/move.speed',
  kind: whole({ least: 1, most: 100 }),
  default: 2,
  source: 'rulebook',
  meaning: words('Movement points of a squad in a turn. A plain costs 1.'),
});

export const mountainCost = houseRule({
  id: 'civilization/move.mountain',
  kind: whole({ least: 1, most: 100 }),
  default: 2,
  source: 'rulebook',
  meaning: words('Movement points to enter a mountain.'),
});

export const armBonus = houseRule({
  id: 'civilization/battle.bonus',
  kind: percent({ least: 0 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words('Extra strength against the type that a squad beats.'),
});

export const winnerUnharmed = houseRule({
  id: 'civilization/battle.winner-loses-nobody',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('The winner of a battle loses nobody.'),
});

export const captiveShare = houseRule({
  id: 'civilization/capture.share',
  kind: share,
  default: 0.5,
  source: 'rulebook',
  meaning: words('The captor’s share of the people lost with a cell.'),
});

export const breakChance = houseRule({
  id: 'civilization/damage.chance',
  kind: share,
  default: 0.5,
  source: 'rulebook',
  meaning: words('The chance that a captured building breaks.'),
});

export const settlersNeeded = houseRule({
  id: 'civilization/settle.soldiers',
  kind: whole({ least: 1 }),
  default: 5,
  source: 'rulebook',
  meaning: words('Soldiers spent to claim a cell.'),
});

export const caravanCost = houseRule({
  id: 'civilization/settle.caravan',
  kind: amount,
  default: 20,
  source: 'rulebook',
  meaning: words('Resource that a caravan costs.'),
});

export const growthRate = houseRule({
  id: 'civilization/growth.rate',
  kind: percent({ least: 0 }),
  default: 0.2,
  source: 'rulebook',
  meaning: words('Growth of the population in a turn.'),
});
