import { contentTable, flag, groupBy, nameColumn, reference } from '../../../engine';
import { scaled, sum, table, term, words } from '../../../engine';
import type { Holdings, RowOf } from '../../../engine';
import { costColumn, OURS, regionHeader, sourceColumn, standingEffectColumn } from './columns';
import type { Benefit } from './effect';
import type { Modifier } from './modifiers';
import { regions } from './regions';
import { STARTER_BUILDINGS } from './starter-buildings';

const buildingHeader = term('Building');

export const buildingKinds = contentTable({
  id: 'empire.building-kinds',
  name: term('Building kinds'),
  about: words('What can be built.'),
  key: ['building'],
  starter: STARTER_BUILDINGS.map(({ name, ...rest }) => ({
    building: name,
    ...rest,
    source: OURS,
  })),
  columns: {
    building: { ...nameColumn(buildingHeader), alsoHeaded: ['시설', '시설(건물)'] },
    cost: costColumn,
    tied: {
      kind: flag(),
      header: term('Tied to its region'),
      note: words(
        'Ticked, its bonuses to production, trade power, control and the fort are for its own region. Otherwise they are for the realm.',
      ),
      audience: 'public',
    },
    effect: standingEffectColumn(
      words('For as long as it stands, such as “funds income +25%; control +5”.'),
    ),
    source: sourceColumn,
  },
});

export type BuildingKind = RowOf<typeof buildingKinds>;

export const buildings = table({
  id: 'empire.buildings',
  name: term('Buildings'),
  about: words('What stands in each region. It serves whoever owns the region.'),
  key: ['region', 'building'],
  hidden: 'when empty',
  columns: {
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where it stands.'),
      audience: 'public',
    },
    building: {
      kind: reference(buildingKinds),
      header: buildingHeader,
      alsoHeaded: ['시설', '시설(건물)'],
      note: words('Its kind.'),
      audience: 'public',
    },
  },
});

/** What a region has of its own. Any other bonus of a tied building can only be the realm's. */
const REGIONAL: readonly string[] = [
  ...(['foodIncome', 'manpowerIncome', 'fundsIncome', 'prosperityIncome', 'gemsIncome'] as const),
  ...(['faithIncome', 'maxManpower', 'tradePower', 'control', 'fort'] as const),
] satisfies Modifier[];

export function fromBuildings(holdings: Holdings): Benefit[] {
  const land = new Set(
    holdings.own(regions).flatMap(({ region, kind }) => (kind === 'land' ? region : [])),
  );
  const owned = holdings.all(buildings).filter(({ region }) => land.has(region));
  const byKind = groupBy(owned, ({ building }) => building);
  return holdings.all(buildingKinds).flatMap(({ building: name, tied, effect }) => {
    const standing = byKind.get(name) ?? [];
    const count = standing.length;
    if (count === 0) return [];
    const local = effect.filter(({ target }) => tied && REGIONAL.includes(target));
    const general = effect.filter((change) => !local.includes(change));
    return [
      {
        name: count > 1 ? sum('{name} x{count}', { name, count }) : name,
        effect: scaled(general, count),
      },
      ...standing.flatMap(({ region }) => (local.length ? { name, effect: local, region } : [])),
    ];
  });
}
