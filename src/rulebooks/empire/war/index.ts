import { phrase, words, type Problem, type Turn, type World } from '../../../engine';
import { dropOffersToEnemies } from '../diplomacy/offers';
import type { Chapter } from '../shared/chapter';
import { treatyBetween } from '../tables/treaties';
import { WAR, wars, type War } from '../tables/wars';
import { settleOccupations } from './cession';
import { declare, declareWars, declaringOffends } from './declare';
import { restoreFactions } from './fall';
import { gmMakesPeace, negotiate } from './negotiate';
import { acceptPeace, declinePeace, offerPeace } from './peace-orders';
import { plan } from './plan';
import { fundsPerDevelopment, peaceOffers } from './terms';

const faults = {
  itself: words('A faction cannot be at war with itself. Name another, or delete the row.'),
  twice: phrase('The war of {attacker} and {defender} has two rows. Keep one.'),
  bound: phrase(
    '{attacker} and {defender} are at war, but have a row in Treaties. Delete one of the two.',
  ),
};

function faultIn(world: World, row: War) {
  const { attacker, defender } = row;
  if (attacker === defender) return faults.itself;
  if (attacker > defender && world.find(wars, defender, attacker)) return faults.twice(row);
  return treatyBetween(world, attacker, defender) && faults.bound(row);
}

function check(world: World): Problem[] {
  return world.rows(wars).flatMap((row) => {
    const text = faultIn(world, row);
    return text ? { place: { table: wars, row, column: 'defender' }, text } : [];
  });
}

export function makeWarAndPeace(turn: Turn): void {
  restoreFactions(turn);
  settleOccupations(turn);
  negotiate(turn);
  declareWars(turn);
  dropOffersToEnemies(turn);
}

export const war: Chapter = {
  ruleTexts: {
    [WAR]: words(
      'War is declared by order, unless a treaty forbids it. It ends in a peace that may cede regions and funds.',
    ),
  },
  tables: [wars, peaceOffers],
  houseRules: [declaringOffends, fundsPerDevelopment],
  orders: [declare, offerPeace, acceptPeace, declinePeace],
  decisions: [gmMakesPeace],
  check,
  plan,
};
