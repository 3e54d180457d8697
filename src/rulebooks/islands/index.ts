import { carryOutOrders, seriesOf, term, type Rulebook } from '../../engine';
import { autopilot } from './autopilot';
import { done, isDone } from './autopilot/done';
import { check } from './check';
import { create } from './creatures/create';
import { craft, craftPlain, equip } from './creatures/items';
import { raise } from './creatures/raise';
import { sheets, writeSheets } from './creatures/sheets';
import { train } from './creatures/train';
import { grant, grantAwaitedTraits, pricing } from './creatures/traits';
import { contests, fightRound, fightToTheEnd } from './fight/contests';
import { clearFinishedFights } from './fight/muster';
import { fightMoves } from './fight/orders';
import { playFights } from './fight/round';
import { send } from './fight/send';
import { spells } from './fight/spells';
import { formulas } from './formulas';
import { demo } from './founding/demo';
import { join, leave, start } from './founding/start';
import { absorb, growIslands, search } from './island/asteroids';
import { attack, meetAttacks, victory } from './island/attack';
import { reading } from './reading';
import { rollWords } from './roll-words';
import { rules } from './rules';
import { isAnnexed, renewPoints } from './shared/points';
import { standings, statusSheet } from './summaries';
import { finds, skillKinds, traitPrices } from './tables/content';
import { creatures, items, skills, traits } from './tables/creatures';
import { fightRules } from './tables/fight-house-rules';
import { fighters } from './tables/fights';
import { islandRules } from './tables/house-rules';
import { asteroids, islands as sides } from './tables/islands';
import { RESOURCE_IDS } from './tables/stats';

/** Each player spends a drifting island's action points on creatures, and trains champions to fight. */
export const islands: Rulebook = {
  id: 'islands',
  name: term('Islands'),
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
  orders: [
    create,
    raise,
    train,
    grant,
    craft,
    craftPlain,
    equip,
    search,
    absorb,
    attack,
    done,
    send,
    ...fightMoves,
  ],
  reading,
  modifiers: {},
  decisions: [pricing, victory],
  formulas,
  dice: 'public',
  rollWords,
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
  menuCommands: [fightRound, fightToTheEnd],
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
