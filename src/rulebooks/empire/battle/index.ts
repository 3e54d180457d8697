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
    'empire/round-commands': words(
      'A round may stop after its phase and feats are rolled, so that commands are given knowing them.',
    ),
    'empire/round-orders': words(
      'A retreat, stance, spell or duel order for an army in a waiting battle is carried out before its next round.',
    ),
    'empire/duel-answer': words(
      'A round stops when a player is challenged to a duel, and their answer holds for that duel alone.',
    ),
    'empire/round-reroll': words(
      'A ticket rerolls a phase or a feat that has been posted, or a die of the battle that is still to come.',
    ),
    'empire/round-dice': words(
      'The thread makes a round’s rolls together, with those that the round may turn out to need.',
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
    'empire/casualties': words(
      'Manpower damage comes from the army’s supplies, and then from its faction’s stocks.',
    ),
    'empire/duel-discipline': words(
      'Discipline cuts the morale lost by refusing or losing a duel, as it cuts any morale damage.',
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
