import { carryOutOrders, step, term, type Rulebook } from '../../engine';
import { disband, payUpkeep, recruit } from './army/army';
import { captureCells } from './army/capture';
import { raiseReliefs } from './army/relief';
import { autopilot } from './autopilot';
import { check } from './check';
import {
  declareWar,
  endTrade,
  offerPeace,
  offerTrade,
  settleDiplomacy,
} from './diplomacy/diplomacy';
import { hasFallen } from './diplomacy/texts';
import { build, demolish, repair, switchOff, switchOn } from './economy/build';
import { giving } from './economy/gifts';
import { calmDown, chances, grow, resentLevies, rollForRevolutions } from './economy/people';
import { deliverGifts, gift, research } from './economy/research';
import { events } from './events/event-table';
import { drawEvents } from './events/events';
import { formulas } from './formulas';
import { demo } from './founding/demo';
import { join, leave } from './founding/join';
import { fitMap } from './founding/size';
import { complete, drawMap, placeNations, start } from './founding/start';
import { map } from './map';
import { moveSquads } from './movement/march';
import { move } from './movement/order';
import { caravan, settle, settleClaims } from './movement/settle';
import { reading } from './reading';
import { rollWords } from './roll-words';
import { ruleTexts } from './rules';
import { collectBudget, hasLand, loseUnspent, showBudget } from './shared/budget';
import { showNextBudget, spendable } from './shared/budget';
import { heldBy } from './shared/realm';
import { series, standings, statusSheet } from './summaries';
import { buildingKinds } from './tables/building-kinds';
import { houseRules } from './tables/house-rules';
import { lands } from './tables/lands';
import { modifiers } from './tables/modifiers';
import { nations } from './tables/nations';
import { offers, relations } from './tables/relations';
import { squads } from './tables/squads';
import { knowledge, technologies } from './tables/technologies';
import { terrain } from './tables/terrain';

/** Nations grow, settle, trade and fight on a grid, with a budget that cannot be saved. */
export const civilization: Rulebook = {
  id: 'civilization',
  name: term('Civilization', { also: 'Civ' }),
  tables: [
    nations,
    terrain,
    lands,
    squads,
    relations,
    offers,
    knowledge,
    buildingKinds,
    technologies,
    events,
  ],
  sides: nations,
  rules: {
    dice: 'public',
    houseRules: [...houseRules, giving.allowed],
    modifiers,
    content: { tables: [buildingKinds, technologies, events], heldBy },
    orders: [
      ...[recruit, disband, move, settle, caravan],
      ...[build, demolish, repair, switchOff, switchOn, research, gift],
      ...[offerTrade, endTrade, declareWar, offerPeace, giving.order],
    ],
    reading,
    steps: [
      step('map-size', fitMap),
      step('budget', collectBudget),
      step('upkeep', payUpkeep),
      step('orders', carryOutOrders),
      step('unspent', loseUnspent),
      step('deliveries', giving.deliver),
      step('levies', resentLevies),
      step('gifts', deliverGifts),
      step('diplomacy', settleDiplomacy),
      step('movement', moveSquads),
      step('reliefs', raiseReliefs),
      step('capture', captureCells),
      step('settling', settleClaims),
      step('growth', grow),
      step('events', drawEvents),
      step('revolutions', rollForRevolutions),
      step('calm', calmDown),
      step('next-budget', showNextBudget),
    ],
    recompute: showBudget,
    menuCommands: [drawMap, placeNations],
    check,
    spendable,
    outOfPlay: (world, side) => (hasLand(world, side) ? undefined : hasFallen({ other: side })),
    autopilot,
  },
  setup: {
    start,
    complete,
    demo,
    join,
    leave,
  },
  presentation: {
    colour: '#8a5a1b',
    ruleTexts: { ...ruleTexts, ...giving.ruleTexts },
    rollWords,
    formulas,
    series,
    chances,
    standings,
    statusSheet,
    map,
  },
};
