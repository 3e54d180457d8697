import { words } from '../../engine';

export const ruleTexts = {
  'diaspora/invest': words('Investments are paid from the money held at the start of the turn.'),
  'diaspora/vote': words(
    'Patrons vote with the shares held before this turn’s investments. War needs a majority for one target.',
  ),
  'diaspora/ballot': words('The totals of a vote are public; who voted how is not.'),
  'diaspora/battle': words(
    'The stronger side loses a tenth of its strength at most; the weaker loses more, by the ratio of the two.',
  ),
  'diaspora/elders': words('After battles, a race’s elders invest a tenth of its income.'),
  'diaspora/influence': words(
    'Everyone keeps half their share; the other half of the race goes by this turn’s investments.',
  ),
  'diaspora/growth': words('A race grows by its Growth, rounded down. At 0 it is extinct.'),
  'diaspora/income': words(
    'The grown race’s income is paid out by the new shares, each payout rounded down.',
  ),
  'diaspora/victory': words(
    'A patron wins with a majority in every surviving race, or as the last one left.',
  ),
};
