import { choice, listOf, reference, table, term, whole, words, type RowOf } from '../../../engine';
import { cellHeader, cellKind } from './cells';
import { nationHeader, nations } from './nations';

export const ARMS = {
  infantry: term('infantry'),
  archers: term('archers', { also: 'archer' }),
  cavalry: term('cavalry', { also: 'horsemen' }),
};
/** A type of soldier. */
export type Arm = keyof typeof ARMS;

/** Keyed by cell, so that no cell can hold two. */
export const squads = table({
  id: 'civilization.squads',
  name: term('Squads'),
  about: words('The soldiers on the map: one squad of one type to a cell.'),
  key: ['cell'],
  owner: 'nation',
  columns: {
    cell: {
      kind: cellKind,
      header: cellHeader,
      note: words('Where it stands.'),
      audience: 'public',
    },
    nation: {
      kind: reference(nations),
      header: nationHeader,
      note: words('Whose it is.', { context: 'squad' }),
      audience: 'public',
      role: 'state',
    },
    arm: {
      kind: choice(ARMS),
      header: term('Type'),
      alsoHeaded: ['Тип войск', 'Вид'],
      note: words('Cavalry beats archers, archers beat infantry, infantry beats cavalry.'),
      audience: 'public',
      role: 'state',
    },
    soldiers: {
      kind: whole({ least: 0 }),
      header: term('Soldiers'),
      note: words('How many.'),
      audience: 'public',
      role: 'stock',
    },
    route: {
      kind: listOf(cellKind),
      header: term('Marching to'),
      note: words('The cells that it has yet to reach. It marches on without a new order.'),
      audience: 'owner',
      role: 'state',
      dispensable: true,
    },
  },
});
export type Squad = RowOf<typeof squads>;
