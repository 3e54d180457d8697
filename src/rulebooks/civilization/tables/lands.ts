import { choice, flag, optional, reference, table, term, words, type RowOf } from '../../../engine';
import { buildingHeader, buildingKinds, BUILDINGS } from './building-kinds';
import { cellHeader, cellKind } from './cells';
import { nationHeader, nations } from './nations';

const CONDITIONS = {
  off: term('off'),
  broken: term('broken'),
};

export const lands = table({
  id: 'civilization.lands',
  name: term('Owned cells'),
  about: words('Each cell that a nation holds, with its road and building.'),
  key: ['cell'],
  owner: 'nation',
  columns: {
    cell: {
      kind: cellKind,
      header: cellHeader,
      note: words('Such as K12.'),
      audience: 'public',
    },
    nation: {
      kind: reference(nations),
      header: nationHeader,
      note: words('Its owner.'),
      audience: 'public',
      role: 'state',
    },
    road: {
      kind: flag(),
      header: BUILDINGS.road,
      note: words('An unbroken road lets distant nations trade.'),
      audience: 'public',
      role: 'state',
    },
    building: {
      kind: optional(reference(buildingKinds)),
      header: buildingHeader,
      note: words('One at most, besides the road.'),
      audience: 'public',
      role: 'state',
    },
    condition: {
      kind: optional(choice(CONDITIONS)),
      header: term('Condition'),
      note: words('Blank while the building works.'),
      audience: 'public',
      role: 'state',
    },
  },
});
export type Land = RowOf<typeof lands>;
