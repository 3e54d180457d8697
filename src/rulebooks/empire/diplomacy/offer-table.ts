import { choice, table, term, words, type RowOf } from '../../../engine';
import { parties } from '../tables/relations';
import { TREATIES, treatyHeader } from '../tables/treaties';
import { decisionColumn, lastTurnColumn } from './pending';

export const offers = table({
  id: 'empire.offers',
  name: term('Treaty offers'),
  about: words('What a faction has offered another, until that one answers.'),
  key: ['faction', 'other', 'treaty'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    ...parties,
    treaty: {
      kind: choice(TREATIES),
      header: treatyHeader,
      note: words('What is offered.'),
      audience: 'owner',
    },
    lastTurn: lastTurnColumn,
    decision: decisionColumn,
  },
});
export type Offer = RowOf<typeof offers>;
