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
  itself: words(
    'A faction cannot be at war with itself. Name another, or delete the row.',
    'Держава не может воевать сама с собой. Назовите другую или удалите строку.',
    '자세력과는 전쟁할 수 없습니다. 다른 세력을 적거나 이 행을 지우세요.',
    'Une faction ne peut être en guerre contre elle-même. Nommez-en une autre, ou supprimez la ligne.',
  ),
  twice: phrase(
    'The war of {attacker} and {defender} has two rows. Keep one.',
    'У войны держав {attacker} и {defender} две строки. Оставьте одну.',
    '{attacker:와/과} {defender}의 전쟁이 두 행에 있습니다. 하나만 남기세요.',
    'La guerre entre {attacker} et {defender} a deux lignes. N’en gardez qu’une.',
  ),
  bound: phrase(
    '{attacker} and {defender} are at war, but have a row in Treaties. Delete one of the two.',
    '{attacker} и {defender} воюют, но у них есть строка на листе «Договоры». Удалите одно из двух.',
    '{attacker:와/과} {defender:은/는} 전쟁 중인데 협정 탭에도 행이 있습니다. 둘 중 하나를 지우세요.',
    '{attacker} et {defender} sont en guerre, mais ont une ligne dans Traités. Supprimez l’une des deux.',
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
  rules: {
    [WAR]: words(
      'War is declared by order, unless a treaty forbids it. It ends in a peace that may cede regions and funds.',
      'Войну объявляют приказом, если этого не запрещает договор. Она кончается миром, по которому могут переходить регионы и деньги.',
      '협정이 막지 않는 한 명령으로 선전포고합니다. 전쟁은 강화로 끝나며, 지역과 자금을 넘길 수 있습니다.',
      'La guerre se déclare par un ordre, si aucun traité ne l’interdit. Elle finit par une paix, qui peut céder régions et fonds.',
    ),
  },
  tables: [wars, peaceOffers],
  houseRules: [declaringOffends, fundsPerDevelopment],
  orders: [declare, offerPeace, acceptPeace, declinePeace],
  decisions: [gmMakesPeace],
  check,
  plan,
};
