import { contentTable, dice, name, nicknamesColumn, term, words } from '../../../engine';
import type { Language, RowOf, Words } from '../../../engine';
import { countableDice } from './kinds';
import { perResource, resourceHeaders } from './resources';

const d6 = (count: number, add = 0) => dice(count, 6, add);

export const TERRAINS = {
  plain: {
    name: term('Plain', { also: 'Plains' }),
    dice: { food: d6(3, 1), goods: d6(1, 3), materials: d6(1, 2) },
    also: words('tundra, pasture, heath'),
  },
  scrub: {
    name: term('Scrub'),
    dice: { food: d6(3, 2), goods: d6(1, 3), materials: d6(1, 2) },
    also: words('thicket, bush, bracken'),
  },
  forest: {
    name: term('Forest'),
    dice: { food: d6(3, 3), goods: d6(3), materials: d6(3, -1) },
    also: words('woods, grove'),
  },
  rough: {
    name: term('Rough'),
    dice: { food: d6(2, -1), goods: d6(1, 3), materials: d6(3) },
    also: words('scree'),
  },
  desert: {
    name: term('Desert'),
    dice: { food: d6(1, -1), goods: d6(1), materials: d6(1, 3) },
    also: words('wasteland, barrens, snowfield'),
  },
  hill: {
    name: term('Hill', { also: 'Hills' }),
    dice: { food: d6(2), goods: d6(2), materials: d6(2) },
    also: words('slopes'),
  },
  mountain: {
    name: term('Mountain', { also: 'Mountains' }),
    dice: { food: d6(2, -1), goods: d6(3), materials: d6(2, 1) },
    also: words('mesa'),
  },
  marsh: {
    name: term('Marsh'),
    dice: { food: d6(2, 4), goods: d6(2), materials: d6(1) },
    also: words('swamp, mire, bog'),
  },
  pond: {
    name: term('Pond'),
    dice: { food: d6(3, 2), goods: d6(1), materials: d6(1) },
    also: words('lake, pool, shore, basin'),
  },
  hollow: {
    name: term('Hollow'),
    dice: { food: d6(2, -1), goods: d6(2, 2), materials: d6(3) },
    also: words('valley, ravine'),
  },
};

export type TerrainId = keyof typeof TERRAINS;
export const TERRAIN_IDS = Object.keys(TERRAINS) as TerrainId[];

/** The rulebook's own French names are understood in a game of any language. */
const nicknamesFrom = (also: Words) => (language: Language) =>
  [...new Set([also[language], also.fr])].flatMap((list) => list.split(', '));

export const terrainHeader = term('Terrain');

export const terrains = contentTable({
  id: 'kiero.terrains',
  name: term('Terrain dice'),
  about: words(
    'What a survey rolls on each terrain. Change the dice, or add terrains of your own.',
  ),
  key: ['terrain'],
  nicknames: 'nicknames',
  starter: Object.values(TERRAINS).map((each) => ({
    terrain: each.name,
    ...each.dice,
    nicknames: nicknamesFrom(each.also),
  })),
  columns: {
    terrain: {
      kind: name(),
      header: terrainHeader,
      alsoHeaded: ['Type de terrain'],
      note: words('Its name.', { context: 'terrain' }),
      audience: 'public',
    },
    ...perResource((resource) => ({
      kind: countableDice(),
      header: resourceHeaders[resource],
      alsoHeaded: [resourceHeaders[resource].fr.charAt(0)],
      note: words('The dice for the potential of this resource.'),
      audience: 'public' as const,
    })),
    nicknames: {
      ...nicknamesColumn,
      header: term('Also called'),
      note: words('Other names that a hex’s terrain may have, separated by commas.'),
    },
  },
});

export type Terrain = RowOf<typeof terrains>;
