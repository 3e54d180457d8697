import { carryOutOrders, seriesOf, step, term, type Rulebook } from '../../engine';
import { autopilot } from './autopilot';
import { done, isDone } from './autopilot/done';
import { check } from './check';
import { create } from './creatures/create';
import { craft, craftPlain, equip } from './creatures/items';
import { raise } from './creatures/raise';
import { sheets } from './creatures/sheet-table';
import { writeSheets } from './creatures/sheets';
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
import { victory } from './island/annex';
import { absorb, growIslands, search } from './island/asteroids';
import { attack, meetAttacks } from './island/attack';
import { giving } from './island/gifts';
import { move, moveIslands } from './island/move';
import { reading } from './reading';
import { rollWords } from './roll-words';
import { ruleTexts } from './rules';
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
  rules: {
    dice: 'public',
    houseRules: [...islandRules, ...fightRules, giving.allowed],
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
      move,
      giving.order,
      done,
      send,
      ...fightMoves,
    ],
    reading,
    decisions: [pricing, victory],
    opening: renewPoints,
    steps: [
      step('finished-fights', clearFinishedFights),
      step('traits', grantAwaitedTraits),
      step('orders', carryOutOrders),
      step('deliveries', giving.deliver),
      step('growth', growIslands),
      step('fights', playFights),
      step('attacks', meetAttacks),
      step('moves', moveIslands),
      step('points', renewPoints),
    ],
    lookAhead: { until: 'finished-fights', write: writeSheets },
    menuCommands: [fightRound, fightToTheEnd],
    contests,
    check,
    outOfPlay: (world, side) => (world.get(sides, side).annexed ? isAnnexed : undefined),
    isDone,
    autopilot,
  },
  setup: {
    start,
    demo,
    daysPerTurn: 7,
    join,
    leave,
  },
  presentation: {
    colour: '#1f6f8b',
    ruleTexts: { ...ruleTexts, ...giving.ruleTexts },
    rollWords,
    formulas,
    series: [
      seriesOf(sides, 'level'),
      ...RESOURCE_IDS.map((resource) => seriesOf(sides, resource)),
    ],
    standings,
    statusSheet,
  },
};
