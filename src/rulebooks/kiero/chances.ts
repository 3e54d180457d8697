import { words, type Chance } from '../../engine';
import { eatenIn, STORES } from './harvest/stores';
import { domains } from './tables/domains';

/** A shortage is written off under the rule that takes the meals, so less is taken than was eaten. */
const famine: Chance = {
  name: words('Famine'),
  befell: ({ after, ledger }) =>
    after
      .rows(domains)
      .filter((row) => {
        const line = ledger.find(
          ({ rule, column, key }) => rule === STORES && column === 'food' && key[0] === row.domain,
        );
        // The store itself may since have been filled, as by a link.
        return line?.after === 0 && eatenIn(after, row).eaten.plus(line.change).above(0);
      })
      .map(({ domain }) => domain),
};

export const chances = [famine];
