import { carryOutOrders, step, term, type Rulebook } from '../../engine';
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
import { giving } from './orders/gifts';
import { optimise } from './orders/optimise';
import { reading } from './orders/reading';
import { rollWords } from './roll-words';
import { ruleTexts } from './rules';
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
  tables: [domains, hexes, harvest, terrains, yieldTable],
  sides: domains,
  rules: {
    dice: 'public',
    houseRules: [...houseRules, giving.allowed],
    modifiers,
    orders: [assign, recall, optimise, giving.order],
    reading,
    steps: [
      step('survey', survey),
      step('orders', carryOutOrders),
      step('deliveries', giving.deliver),
      step('harvest', bringInHarvest),
    ],
    menuCommands: [surveyHexes],
    check,
    autopilot,
  },
  setup: {
    start,
    demo,
    join,
    leave,
  },
  presentation: {
    colour: '#3f7235',
    ruleTexts: { ...ruleTexts, ...giving.ruleTexts },
    rollWords,
    formulas,
    series,
    chances,
    standings,
    statusSheet,
    atlas,
  },
};
