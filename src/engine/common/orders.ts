import { choice, name, optional, orElse, prose } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import { table, type RowOf } from '../tables/table';
import { term, words } from '../text/language';
import { tidy } from '../text/tokens';
import { orderHeader, sideHeader, turnHeader } from './columns';

const STATUSES = {
  proposed: term('proposed', { context: 'status', also: 'false' }),
  approved: term('approved', { also: 'true, yes, ok, x, ✓, ✔' }),
  struck: term('struck out'),
  standing: term('standing'),
};

export const orders = table({
  id: 'orders',
  name: term('Orders'),
  about: words('Orders for the coming turn. A turn takes out the ones that it has dealt with.'),
  key: ['from', 'order', 'details'],
  list: true,
  columns: {
    from: {
      // Not a reference: an unknown sender rejects one order rather than stopping the turn.
      kind: orElse(name(), ''),
      header: term('From'),
      note: words('A side, a player whose side is clear, or GM.'),
    },
    order: {
      kind: prose(),
      header: orderHeader,
      note: words('The verb, or the whole order.'),
    },
    details: {
      kind: prose(),
      header: term('Details'),
      note: words('The rest of the order, if it is not all in the cell before.'),
      dispensable: true,
    },
    status: {
      kind: optional(choice(STATUSES)),
      header: term('Status'),
      note: words(
        'Usually blank. A proposed order waits until you mark it approved or struck out. A standing one runs every turn.',
      ),
      role: 'state',
    },
    turn: {
      kind: optional(whole({ least: 1 })),
      header: turnHeader,
      note: words('Blank for the coming turn. An order for a later turn waits here until then.'),
      dispensable: true,
    },
  },
});

export type OrderRow = RowOf<typeof orders>;

export function typedLine({ order, details }: OrderRow): string {
  return tidy(`${order} ${details}`);
}

export const lastOrders = table({
  id: 'last-orders',
  name: term('Last orders'),
  about: words('What each side last ordered, for the switch that makes silence repeat it.'),
  key: ['side', 'number'],
  owner: 'side',
  output: true,
  hidden: 'always',
  columns: {
    side: { kind: name(), header: sideHeader, note: words('Whose order.'), role: 'result' },
    number: {
      kind: whole({ least: 1 }),
      header: term('Number'),
      note: words('Its place in the list.'),
      role: 'result',
    },
    order: {
      kind: prose(),
      header: orderHeader,
      note: words('As understood.'),
      holdsOrder: true,
      role: 'result',
    },
  },
});
