/** Turnwright's own estate actions, from the petty to the grave. */
import { term, type Term, type Terms } from '../../../engine';
import type { OutcomeTarget } from '../shared/outcome';
import { ESTATES } from '../tables/estates';

interface Gravity {
  readonly from: number;
  readonly to: number;
  readonly actions: readonly (readonly [name: Term, does: Terms<OutcomeTarget>, by?: Term])[];
}

export const STARTER_ACTIONS: readonly Gravity[] = [
  {
    from: 0,
    to: 69,
    actions: [
      [term('Plea for favours'), { funds: -20, support: 5 }],
      [term('Posts for kinsmen'), { administrative: -15 }],
      [term('Dodged taxes'), { fundsIncome: '-10%', duration: 2 }],
    ],
  },
  {
    from: 65,
    to: 89,
    actions: [
      [term('Bought officials'), { funds: '-10%', administrative: -25 }],
      [term('Withheld levies'), { manpowerIncome: '-30%', duration: 3 }, ESTATES.nobles],
      [term('Sermons against the crown'), { unity: -10, control: -10 }, ESTATES.clergy],
      [term('Closed purses'), { fundsIncome: '-25%', duration: 3 }, ESTATES.merchants],
      [
        term('General strike'),
        { foodIncome: '-20%', fundsIncome: '-10%', duration: 2 },
        ESTATES.citizens,
      ],
      [term('Vetoed decrees'), { coefficient: -1, duration: 2 }, ESTATES.senate],
    ],
  },
  {
    from: 85,
    to: 100,
    actions: [
      [term('Palace conspiracy'), { stability: -1, influence: -10 }],
      [term('Rising in arms'), { stability: -1, control: -40, support: -15, influence: -20 }],
    ],
  },
];
