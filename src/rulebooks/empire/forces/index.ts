import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { armies, troops } from '../tables/armies';
import { TRANSPORT, unitsPerShip } from './aboard';
import { baseArmyLimit, riskPerArmy } from './army-limit';
import { musterRange } from './call-up';
import { checkForces } from './check';
import { drill, drillRules } from './drill';
import { embark, ferry } from './ferry';
import { attach, detach } from './mages';
import { march } from './march';
import { muster, musterSeveral, reinforce, standDown } from './muster-orders';
import { plan } from './plan';
import { disband, recruit } from './recruit';
import { retreatNow, retreatUnder } from './retreat-orders';
import { SHIPWRECK } from './shipwreck';
import { supplyFormula, supplyRules } from './supply';
import { baseSupplyLimit, manpowerShare, resupply } from './supply-limit';

export const forces: Chapter = {
  ruleTexts: {
    'empire/units': words(
      'Units are recruited for their price, at their level of military technology. Ships need a coast.',
    ),
    'empire/armies': words(
      'An army or fleet is mustered from nearby units, and moves one step a turn. Foes that meet or cross fight.',
    ),
    [TRANSPORT]: words(
      'A fleet carries one army. Going aboard, each sea zone and the landing take a turn each.',
    ),
    [SHIPWRECK]: words(
      'After a naval battle, the units aboard that have no ship left are lost, the weakest first.',
    ),
    'empire/army-limit': words(
      'Each army over the limit adds the whole upkeep once more, and a chance each turn to lose stability.',
    ),
    'empire/supply-limit': words(
      'An army carries food and manpower up to a limit, which technology and supply efficiency raise.',
    ),
    'empire/supply': words(
      'An army eats by its base strength, each turn or battle round. A shortfall costs morale; a fed turn of rest restores some.',
    ),
    'empire/break-up': words(
      'An army at 0 morale occupies nothing. It breaks up and its units go home, unless it was beaten and can rally, fed, on friendly land.',
    ),
    'empire/mages': words(
      'Mages may go with an army. Of those who know its spell, commander included, the one with the most magic casts it.',
    ),
    'empire/drill': words('Drill buys an army discipline with military points.'),
  },
  tables: [armies, troops],
  houseRules: [
    ...[musterRange, baseArmyLimit, riskPerArmy, baseSupplyLimit, manpowerShare],
    unitsPerShip,
    ...supplyRules,
    ...drillRules,
  ],
  orders: [
    recruit,
    disband,
    muster,
    musterSeveral,
    reinforce,
    resupply,
    standDown,
    march,
    drill,
    retreatUnder,
    retreatNow,
    ferry,
    embark,
    attach,
    detach,
  ],
  formulas: [supplyFormula],
  check: checkForces,
  plan,
};
