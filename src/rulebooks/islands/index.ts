import { carryOutOrders, seriesOf, term, type Rulebook } from '../../engine';
import { absorb, growIslands, search } from './asteroids';
import { attack, meetAttacks, victory } from './attack';
import { autopilot } from './autopilot';
import { check } from './check';
import { finds, skillKinds, traitPrices } from './content';
import { create } from './create';
import { creatures, items, skills, traits } from './creatures';
import { demo } from './demo';
import { standings, statusSheet } from './digests';
import { done, isDone } from './done';
import { contests, fightRound, fightToTheEnd } from './fight/contests';
import { fightRules } from './fight/house-rules';
import { clearFinishedFights } from './fight/muster';
import { fightOrders } from './fight/orders';
import { playFights } from './fight/round';
import { spells } from './fight/spells';
import { fighters } from './fight/tables';
import { formulas } from './formulas';
import { islandRules } from './house-rules';
import { asteroids, islands as sides } from './islands';
import { craft, equip } from './items';
import { isAnnexed, renewPoints } from './points';
import { raise } from './raise';
import { rules } from './rules';
import { sheets, writeSheets } from './sheets';
import { join, leave, start } from './start';
import { RESOURCE_IDS } from './stats';
import { train } from './train';
import { grant, grantAwaitedTraits, pricing } from './traits';

/** Each player spends a drifting island's action points on creatures, and trains champions to fight. */
export const islands: Rulebook = {
  id: 'islands',
  name: term('Islands', 'Острова', '섬', 'Îles'),
  colour: '#1f6f8b',
  rules,
  tables: [
    sides,
    creatures,
    sheets,
    skills,
    traits,
    items,
    asteroids,
    fighters,
    spells,
    skillKinds,
    traitPrices,
    finds,
  ],
  sides,
  houseRules: [...islandRules, ...fightRules],
  orders: [create, raise, train, grant, craft, equip, search, absorb, attack, done, ...fightOrders],
  levers: {},
  decisions: [pricing, victory],
  formulas,
  dice: 'public',
  daysPerTurn: 7,
  series: [seriesOf(sides, 'level'), ...RESOURCE_IDS.map((resource) => seriesOf(sides, resource))],
  opening: renewPoints,
  steps: [
    clearFinishedFights,
    grantAwaitedTraits,
    carryOutOrders,
    growIslands,
    playFights,
    meetAttacks,
    renewPoints,
  ],
  lookAhead: { until: clearFinishedFights, write: writeSheets },
  errands: [fightRound, fightToTheEnd],
  contests,
  check,
  outOfPlay: (world, side) => (world.get(sides, side).annexed ? isAnnexed : undefined),
  isDone,
  start,
  join,
  leave,
  demo,
  autopilot,
  standings,
  statusSheet,
};
