import { carryOutOrders, term, type Rulebook } from '../../engine';
import { disband, payUpkeep, recruit } from './army';
import { autopilot } from './autopilot';
import { collectBudget, hasLand, loseUnspent, showFirstBudget, showNextBudget } from './budget';
import { build, demolish, repair, switchOff, switchOn } from './build';
import { buildingKinds } from './building-kinds';
import { captureCells } from './capture';
import { check } from './check';
import { series, standings, statusSheet } from './digests';
import { declareWar, endTrade, offerPeace, offerTrade, settleDiplomacy } from './diplomacy';
import { hasFallen } from './diplomacy-texts';
import { drawEvents, events } from './events';
import { formulas } from './formulas';
import { demo } from './founding/demo';
import { join, leave } from './founding/join';
import { fitMap } from './founding/size';
import { complete, drawMap, placeNations, start } from './founding/start';
import { houseRules } from './house-rules';
import { lands } from './lands';
import { levers } from './levers';
import { map } from './map';
import { moveSquads } from './movement/march';
import { move } from './movement/order';
import { nations } from './nations';
import { calmDown, chances, grow, resentLevies, rollForRevolutions } from './people';
import { offers, relations } from './relations';
import { deliverGifts, gift, research } from './research';
import { rules } from './rules';
import { caravan, settle, settleClaims } from './settle';
import { squads } from './squads';
import { knowledge, technologies } from './technologies';
import { terrain } from './terrain';

/** Nations grow, settle, trade and fight on a grid, with a budget that cannot be saved. */
export const civilization: Rulebook = {
  id: 'civilization',
  name: term('Civilization', 'Цивилизация', '문명', 'Civilisation', 'Циливизация, Civ'),
  colour: '#8a5a1b',
  rules,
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
  houseRules,
  orders: [
    ...[recruit, disband, move, settle, caravan],
    ...[build, demolish, repair, switchOff, switchOn, research, gift],
    ...[offerTrade, endTrade, declareWar, offerPeace],
  ],
  levers,
  formulas,
  dice: 'public',
  steps: [
    fitMap,
    collectBudget,
    payUpkeep,
    carryOutOrders,
    loseUnspent,
    resentLevies,
    deliverGifts,
    settleDiplomacy,
    moveSquads,
    captureCells,
    settleClaims,
    grow,
    drawEvents,
    rollForRevolutions,
    calmDown,
    showNextBudget,
  ],
  errands: [drawMap, placeNations],
  series,
  chances,
  check,
  outOfPlay: (world, side) => (hasLand(world, side) ? undefined : hasFallen({ other: side })),
  start,
  complete,
  reckon: showFirstBudget,
  join,
  leave,
  demo,
  autopilot,
  map,
  standings,
  statusSheet,
};
