import { flag, groupBy, reference, sum, table, term, words, type RowOf } from '../../../engine';
import { costColumn, nameColumn, OURS, regionHeader } from './columns';
import { sourceColumn, standingEffectColumn } from './columns';
import { scaled, type Benefit } from './effect';
import type { Holdings } from './holdings';
import type { Modifier } from './modifiers';
import { regions } from './regions';
import { STARTER_BUILDINGS } from './starter-buildings';

const buildingHeader = term('Building', 'Постройка', '건물', 'Bâtiment');

export const buildingKinds = table({
  id: 'empire.building-kinds',
  name: term('Building kinds', 'Виды построек', '건물 종류', 'Types de bâtiments'),
  about: words(
    'What can be built.',
    'Что можно построить.',
    '지을 수 있는 건물.',
    'Ce que l’on peut bâtir.',
  ),
  key: ['building'],
  known: STARTER_BUILDINGS.map(({ name }) => name),
  printed: (language) =>
    STARTER_BUILDINGS.map(({ name, ...rest }) => ({
      building: name[language],
      ...rest,
      source: OURS,
    })),
  columns: {
    building: { ...nameColumn(buildingHeader), alsoHeaded: ['시설', '시설(건물)'] },
    cost: costColumn,
    tied: {
      kind: flag(),
      header: term('Tied to its region', 'Привязана к региону', '지역 특정', 'Lié à sa région'),
      note: words(
        'Ticked, its bonuses to production, trade power, control and the fort are for its own region. Otherwise they are for the realm.',
        'С галочкой бонусы к производству, торговой силе, контролю и крепости действуют только в её регионе, без неё — на всю державу.',
        '체크하면 생산, 무역력, 통제율, 요새 보너스가 그 지역에만 적용됩니다. 아니면 세력 전체에 적용됩니다.',
        'Coché, ses bonus de production, de puissance commerciale, de contrôle et de fort valent pour sa région. Sinon, pour le royaume.',
      ),
      audience: 'public',
    },
    effect: standingEffectColumn(
      words(
        'For as long as it stands, such as “funds income +25%; control +5”.',
        'Пока она стоит. Например, «доход казны +25%; контроль +5».',
        '건물이 있는 동안의 효과. 예: “자금 생산 +25%; 통제율 +5”.',
        'Tant qu’il est debout, par exemple « revenu en fonds +25 % ; contrôle +5 ».',
      ),
    ),
    source: sourceColumn,
  },
});

export type BuildingKind = RowOf<typeof buildingKinds>;

export const buildings = table({
  id: 'empire.buildings',
  name: term('Buildings', 'Постройки', '건물', 'Bâtiments'),
  about: words(
    'What stands in each region. It serves whoever owns the region.',
    'Что стоит в каждом регионе. Постройка служит его владельцу.',
    '지역마다 서 있는 건물. 그 지역을 가진 세력의 것입니다.',
    'Ce qui se dresse dans chaque région, au service de qui la possède.',
  ),
  key: ['region', 'building'],
  hidden: 'when empty',
  columns: {
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where it stands.', 'Где стоит.', '있는 곳.', 'Où il se dresse.'),
      audience: 'public',
    },
    building: {
      kind: reference(buildingKinds),
      header: buildingHeader,
      alsoHeaded: ['시설', '시설(건물)'],
      note: words('Its kind.', 'Её вид.', '건물의 종류.', 'Son type.'),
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
