import { carryOutOrders, step, term, type Rulebook } from '../../engine';
import { autopilot } from './autopilot';
import { battles } from './battle';
import { chances } from './chances';
import { formulas } from './formulas';
import { giving } from './gifts';
import { houseRules } from './house-rules';
import { payIncome } from './income';
import { shiftInfluence } from './influence';
import { invest } from './invest';
import { grow } from './population';
import { reading } from './reading';
import { ruleTexts } from './rules';
import { series } from './series';
import { checkShares } from './shares';
import { demo, join, leave, start } from './start';
import { standings, statusSheet } from './summaries';
import { diasporas, incomeHeader, influence, patrons } from './tables';
import { outOfTheGame } from './texts';
import { inPlay, playOn, victory } from './victory';
import { ballot, vote } from './vote';

/** Patrons buy influence over the feuding peoples of one city, and vote them into war. */
export const diaspora: Rulebook = {
  id: 'diaspora',
  name: term('Diaspora'),
  tables: [diasporas, patrons, influence],
  sides: patrons,
  rules: {
    dice: 'none',
    houseRules: [...houseRules, giving.allowed],
    modifiers: { income: incomeHeader },
    orders: [invest, vote, giving.order],
    reading,
    decisions: [playOn],
    steps: [
      step('orders', carryOutOrders),
      step('deliveries', giving.deliver),
      step('ballot', ballot),
      step('battles', battles),
      step('influence', shiftInfluence),
      step('growth', grow),
      step('income', payIncome),
      step('victory', victory),
    ],
    check: checkShares,
    outOfPlay: (world, side) => (inPlay(world.get(patrons, side)) ? undefined : outOfTheGame),
    autopilot,
  },
  setup: {
    start,
    demo,
    join,
    leave,
  },
  presentation: {
    colour: '#7b3f8c',
    ruleTexts: { ...ruleTexts, ...giving.ruleTexts },
    formulas,
    series,
    chances,
    standings,
    statusSheet,
  },
};
