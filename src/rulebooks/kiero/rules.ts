import { words } from '../../engine';

export const ruleTexts = {
  'kiero/survey': words(
    'A blank potential is rolled once on its terrain’s dice, with one more die for food if the hex is half water.',
  ),
  'kiero/workers': words(
    'Each point of potential employs 100 of the families assigned. The rest are idle.',
  ),
  'kiero/stewardship': words(
    'The steward’s margin, typed by the GM or rolled as Stewardship less 3d6, modifies every harvest of the domain.',
  ),
  'kiero/last-harvest': words(
    'The last harvest of the same hex and resource modifies the next, from -4 to +4.',
  ),
  'kiero/raid': words('A small raid gives -2, a large one -4 and an invasion -8, for one harvest.'),
  'kiero/gods': words('A blessing gives +1 and a curse -1, until the GM changes it.'),
  'kiero/quality': words(
    'Each worked hex and resource rolls 3d6 with its modifiers, and finds its quality in the yield table.',
  ),
  'kiero/yield': words('Each working family produces the quality, less 0.3 for seed and waste.'),
  'kiero/stores': words(
    'Net output goes to the stores and the families eat. A store stops at 0, and what is missing is a shortage.',
  ),
};
