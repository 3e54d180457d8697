import { carryOutOrders, term, type Rulebook } from '../../engine';
import { assign, recall } from './assign';
import { atlas } from './atlas';
import { autopilot } from './autopilot';
import { chances } from './chances';
import { check } from './check';
import { demo } from './demo';
import { domains } from './domains';
import { standings, statusSheet } from './digests';
import { formulas } from './formulas';
import { bringInHarvest } from './harvest';
import { harvest } from './harvest-table';
import { hexes } from './hexes';
import { houseRules } from './house-rules';
import { levers } from './modifiers';
import { optimise } from './optimise';
import { rules } from './rules';
import { series } from './series';
import { join, leave, start } from './start';
import { survey, surveyHexes } from './survey';
import { terrains } from './terrains';
import { yieldTable } from './yield-table';

/** The families of a domain work its hexes for food, goods and materials. */
export const kiero: Rulebook = {
  id: 'kiero',
  name: term('Kiero', 'Киеро', '키에로', 'Kiero', 'Les Royaumes de Kiero, Royaumes de Kiero'),
  colour: '#3f7235',
  rules,
  tables: [domains, hexes, harvest, terrains, yieldTable],
  sides: domains,
  houseRules,
  orders: [assign, recall, optimise],
  levers,
  formulas,
  dice: 'public',
  steps: [survey, carryOutOrders, bringInHarvest],
  errands: [surveyHexes],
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
