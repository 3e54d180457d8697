import { reference, table, term, words, type Holdings, type RowOf } from '../../../engine';
import { armies } from './armies';
import { regionHeader } from './columns';
import { regions } from './regions';
import { SYSTEMS } from './systems';
import { units } from './units';

export const blockades = table({
  id: 'empire.blockades',
  name: term('Blockades'),
  about: words('The fleets that lie off a hostile coast.'),
  key: ['faction', 'army'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.navy,
  columns: {
    faction: { ...armies.columns.faction, audience: 'public' },
    army: { ...armies.columns.army, audience: 'public' },
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('The coast that it closes.'),
      audience: 'public',
      role: 'state',
    },
  },
});

export type Blockade = RowOf<typeof blockades>;

export function isBlockaded(holdings: Holdings, region: string): boolean {
  return (
    holdings.rule(SYSTEMS.navy) && holdings.all(blockades).some((each) => each.region === region)
  );
}

export const tradeShips = table({
  id: 'empire.trade-ships',
  name: term('Trade ships'),
  about: words('The ships that work a trade route, each off one of its owner’s regions there.'),
  key: ['faction', 'unit', 'region'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.navy,
  columns: {
    ...units.columns,
    // With the header that Units has, a GM's adjustment could mean either tab.
    count: { ...units.columns.count, header: term('Ships') },
  },
});
