import { prose, reference, table, term, whole, words } from '../../../engine';

export const underWay = table({
  id: 'own.under-way',
  name: term('Under way'),
  about: words('Orders that are paid for and take several turns. Delete a row to call one off.'),
  key: ['side', 'due', 'number'],
  owner: 'side',
  dispensable: true,
  hidden: 'when empty',
  columns: {
    side: {
      kind: reference('side'),
      header: term('Side'),
      note: words('Who gave the order.'),
      audience: 'owner',
    },
    order: {
      kind: prose(),
      header: term('Order'),
      note: words('As it was understood.'),
      audience: 'owner',
      holdsOrder: true,
      width: 280,
    },
    due: {
      kind: whole({ least: 1 }),
      header: term('Due'),
      note: words('The turn in which it is done, before that turn’s orders.'),
      audience: 'owner',
    },
    number: {
      kind: whole({ least: 1 }),
      header: term('Sequence'),
      note: words('Its place among the side’s orders that are due in the same turn.'),
      audience: 'owner',
    },
  },
});
