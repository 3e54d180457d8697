import { contentTable, effectHeader, effectKind, effectOf } from '../../../engine';
import { flag, nameColumn, number, optional } from '../../../engine';
import { reference, term, words } from '../../../engine';
import type { RowOf, Terms } from '../../../engine';
import { costHeader, modifiers, needsHeader, type Modifier } from './modifiers';
import { technologies, TECHNOLOGIES, type TechnologyId } from './technologies';

export const BUILDINGS = {
  road: term('Road'),
  fortress: term('Fortress'),
  farm: term('Farm'),
  workshop: term('Workshop'),
  market: term('Market'),
  library: term('Library'),
  barracks: term('Barracks'),
  temple: term('Temple'),
  aqueduct: term('Aqueduct'),
};
export type BuildingId = keyof typeof BUILDINGS;

const STARTER: readonly (readonly [BuildingId, number, TechnologyId | null, Terms<Modifier>])[] = [
  ['road', 4, null, {}],
  ['fortress', 40, 'masonry', { defence: '50%' }],
  ['farm', 16, null, { housing: 40 }],
  ['workshop', 20, null, { tax: 2 }],
  ['market', 40, 'currency', { trade: '10%' }],
  ['library', 40, 'writing', { science: '10%', tax: -1 }],
  ['barracks', 50, 'bronze', { strength: '5%', tax: -2 }],
  ['temple', 60, 'laws', { calm: 1, tax: -3 }],
  ['aqueduct', 80, 'engineering', { housing: 150, tax: -2 }],
];

export const buildingHeader = term('Building');

export const buildingKinds = contentTable({
  id: 'civilization.building-kinds',
  name: term('Building catalogue'),
  about: words('What nations can build. These rows are Turnwright’s own: change them freely.'),
  key: ['building'],
  starter: STARTER.map(([id, cost, needs, terms]) => ({
    building: BUILDINGS[id],
    cost,
    needs: needs && TECHNOLOGIES[needs],
    effect: effectOf(terms),
    road: id === 'road',
    sturdy: id === 'road' || id === 'fortress',
  })),
  columns: {
    building: nameColumn(buildingHeader, words('Its name.', { context: 'building' })),
    cost: {
      kind: number({ least: 0 }),
      header: costHeader,
      note: words('In resource.'),
      audience: 'public',
    },
    needs: {
      kind: optional(reference(technologies)),
      header: needsHeader,
      note: words('The technology that it takes, if any.'),
      audience: 'public',
    },
    effect: {
      kind: effectKind(modifiers),
      header: effectHeader,
      note: words('Such as “tax +2”. Defence acts on its own cell, the rest on the whole nation.'),
      audience: 'public',
    },
    road: {
      kind: flag(),
      header: BUILDINGS.road,
      note: words('Tick the one row that is the road.'),
      audience: 'public',
    },
    sturdy: {
      kind: flag(),
      header: term('Sturdy'),
      note: words('It never breaks when its cell is captured.'),
      audience: 'public',
    },
  },
});
export type BuildingKind = RowOf<typeof buildingKinds>;
