import { words } from '../../../engine';

export const ruleTexts = {
  'empire/discovery': words(
    'An expedition costs 250 funds, more from far away. It gains -5 to 15 a turn, is lost at -50, and finds the new world at 100.',
  ),
  'empire/settlers': words(
    'After discovery, settlers make their way to an empty region as an expedition does, and roll 1 to 10 for each development.',
  ),
  'empire/colony': words(
    'A colony starts at control 25, produces at any control, and stores what it makes. Its specialty needs no merchant.',
  ),
  'empire/colony-growth': words(
    'Each turn a colony has 2% per vitality to gain a point of development, and 2% per wealth to add 0.2 to its specialty’s value.',
  ),
  'empire/colony-tribute': words(
    'In every fourth quarter, half a colony’s control is the percentage of its store that goes home.',
  ),
  'empire/colony-control': words(
    'A colony’s total development is its percent chance a turn to lose 5 to 15 control. Any kind of monarch point can pacify it.',
  ),
  'empire/colony-revolt': words(
    'A colony with negative control revolts at three times that percentage. If the revolt succeeds, or at -50 or less, it is independent.',
  ),
};
