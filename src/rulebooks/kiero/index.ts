import { carryOutOrders, term, type Rulebook } from '../../engine';
import { autopilot } from './autopilot';
import { chances } from './chances';
import { check } from './check';
import { demo } from './demo';
import { formulas } from './formulas';
import { bringInHarvest } from './harvest/harvest';
import { modifiers } from './harvest/modifiers';
import { harvest } from './harvest/table';
import { atlas } from './land/atlas';
import { survey, surveyHexes } from './land/survey';
import { assign, recall } from './orders/assign';
import { optimise } from './orders/optimise';
import { reading } from './orders/reading';
import { rollWords } from './roll-words';
import { rules } from './rules';
import { series } from './series';
import { join, leave, start } from './start';
import { standings, statusSheet } from './summaries';
import { domains } from './tables/domains';
import { hexes } from './tables/hexes';
import { houseRules } from './tables/house-rules';
import { terrains } from './tables/terrains';
import { yieldTable } from './tables/yield-table';

/** The families of a domain work its hexes for food, goods and materials. */
export const kiero: Rulebook = {
  id: 'kiero',
  name: term('Kiero'),
  colour: '#3f7235',
  rules,
  tables: [domains, hexes, harvest, terrains, yieldTable],
  sides: domains,
  houseRules,
  orders: [assign, recall, optimise],
  reading,
  modifiers,
  formulas,
  dice: 'public',
  rollWords,
  steps: [survey, carryOutOrders, bringInHarvest],
  menuCommands: [surveyHexes],
  check,
  start,
  join,
  leave,
  demo,
  autopilot,
  series,
  chances,
  atlas,
  standings,
  statusSheet,
};
