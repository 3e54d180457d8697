import { optional, prose, table, term, whole, words } from '../../../engine';
import { parties } from '../tables/relations';
import { decisionColumn, lastTurnColumn } from './pending';

export const requests = table({
  id: 'empire.requests',
  name: term('Diplomatic requests'),
  about: words('Requests that wait for the GM’s price, or for the player to pay it.'),
  key: ['faction', 'other'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    ...parties,
    request: {
      kind: prose(),
      header: term('Request'),
      note: words('In the player’s words.'),
      audience: 'owner',
      role: 'state',
    },
    price: {
      kind: optional(whole({ least: 0 })),
      header: term('Price'),
      note: words('In relation or diplomatic points. Blank until the GM has answered.'),
      audience: 'owner',
      role: 'state',
    },
    lastTurn: lastTurnColumn,
    decision: decisionColumn,
  },
});
