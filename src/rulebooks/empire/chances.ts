import { risk, words, type Chance } from '../../engine';
import { INCOME } from './economy/income';
import { UNREST } from './economy/unrest';
import { revolt } from './religion/revolt';
import { factions } from './tables/factions';

/** The line that writes off a shortage is the only one of its rule that adds to an empty store. */
const famine: Chance = {
  name: words('Famine'),
  befell: ({ ledger }) =>
    ledger
      .filter(
        ({ rule, table, column }) => rule === INCOME && table === factions.id && column === 'food',
      )
      .filter(({ change, after }) => change > 0 && after === 0)
      .map(({ key }) => key.join()),
};

export const chances = [
  famine,
  risk(UNREST, words('Unrest')),
  risk(revolt.rule, words('Religious revolt')),
];
