import { words } from '../../../engine';
import { commandersFate, woundTakes } from '../forces/commander';
import type { Chapter } from '../shared/chapter';
import { spells, stances } from '../tables/commands';
import { DISPEL_RULES, dispelFormula } from './dispel';
import { DUEL_RULES } from './duel';
import { duelFormula } from './duel-odds';
import { powerPerMartial } from './heroics';
import { cast, setDuels, setStance } from './orders';
import { planCommands } from './plan';
import { tacticPerMilitary } from './tactics';

export const commands: Chapter = {
  ruleTexts: {
    'empire/commands': words(
      'In each round a side takes a stance or casts a spell. Each of its commander’s tactics fires at 5% per point of military.',
    ),
    'empire/heroics': words(
      'A commander’s heroic feat fires at martial%, and adds power. Never at sea, nor for besiegers.',
    ),
    'empire/duel': words(
      'After a feat, its hero may challenge a greater foe to five rounds. Refusing costs 25 morale and 15% power.',
    ),
    'empire/dispel': words(
      'A dispel succeeds at 50%, plus the difference in magic, plus 15% for each mage level of difference.',
    ),
  },
  tables: [stances, spells],
  houseRules: [
    tacticPerMilitary,
    powerPerMartial,
    ...Object.values(DUEL_RULES),
    woundTakes,
    ...Object.values(DISPEL_RULES),
  ],
  orders: [setStance, cast, setDuels],
  decisions: [commandersFate],
  formulas: [dispelFormula, duelFormula],
  plan: planCommands,
};
