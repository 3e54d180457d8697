import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { largestCut } from '../shared/discipline';
import { battles } from '../tables/battles';
import { checkBattles } from './check';
import { moraleDamage } from './clash';
import { clashFormula, unitShare } from './damage';
import { mostFromVictories, perVictory } from './discipline';
import { battlePhase, battleRound } from './menu';
import { battlesWait } from './pause';
import { environmentAdvantage } from './phase';
import { retreatChances } from './retreat';
import { roundsATurn } from './round';

export const battle: Chapter = {
  ruleTexts: {
    'empire/battle': words(
      'A round is retreat, phase, commands and clash, and a turn has at most five. A side loses at 0 morale or with no units.',
    ),
    'empire/retreat': words(
      'Before the phase is rolled a side may try to retreat. The chance falls with each round of the turn.',
    ),
    'empire/phase': words(
      'Units fight with their fire, shock, mobility or defence, as rolled. The environment may favour one side.',
    ),
    'empire/clash': words(
      'The stronger side deals its power plus its lead, and harms morale; the weaker deals its power minus the lead. Damage costs manpower and units.',
    ),
    'empire/discipline': words(
      'Discipline adds to power, and cuts the morale and manpower damage taken. Victories raise it.',
    ),
  },
  tables: [battles],
  houseRules: [
    battlesWait,
    roundsATurn,
    retreatChances,
    environmentAdvantage,
    moraleDamage,
    unitShare,
    largestCut,
    perVictory,
    mostFromVictories,
  ],
  formulas: [clashFormula],
  menuCommands: [battlePhase, battleRound],
  check: checkBattles,
};
