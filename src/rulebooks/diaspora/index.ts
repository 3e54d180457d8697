import { carryOutOrders, term, type Rulebook } from '../../engine';
import { autopilot } from './autopilot';
import { battles } from './battle';
import { chances } from './chances';
import { formulas } from './formulas';
import { houseRules } from './house-rules';
import { payIncome } from './income';
import { shiftInfluence } from './influence';
import { invest } from './invest';
import { grow } from './population';
import { reading } from './reading';
import { rules } from './rules';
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
  colour: '#7b3f8c',
  rules,
  tables: [diasporas, patrons, influence],
  sides: patrons,
  houseRules,
  orders: [invest, vote],
  reading,
  modifiers: { income: incomeHeader },
  decisions: [playOn],
  formulas,
  dice: 'none',
  steps: [carryOutOrders, ballot, battles, shiftInfluence, grow, payIncome, victory],
  check: checkShares,
  outOfPlay: (world, side) => (inPlay(world.get(patrons, side)) ? undefined : outOfTheGame),
  start,
  join,
  leave,
  demo,
  autopilot,
  series,
  chances,
  standings,
  statusSheet,
};
