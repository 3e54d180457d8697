/** The tabs that the GM can add to: skills, the prices of traits, and what a search can find. */
import {
  choice,
  contentTable,
  flag,
  nameColumn,
  number,
  optional,
  orElse,
  term,
  whole,
  words,
} from '../../../engine';
import type { RowOf, Term } from '../../../engine';
import { BASE_STATS, forEach, RESOURCES, type Resource } from './stats';

const SCHOOLS = {
  melee: term('melee weapon', { also: 'weapon' }),
  ranged: term('ranged weapon'),
  battleMagic: term('battle magic'),
  systemMagic: term('system magic'),
  sorcery: term('sorcery'),
  element: term('element'),
  craft: term('craft', { context: 'school' }),
  artifice: term('artifice'),
  peaceful: term('peaceful'),
};
export type School = keyof typeof SCHOOLS;

export const SKILLS = {
  swords: [term('Swords'), 'melee'],
  spears: [term('Spears'), 'melee'],
  fists: [term('Fists'), 'melee'],
  bows: [term('Bows', { also: 'archery' }), 'ranged'],
  battleMagic: [term('Battle magic'), 'battleMagic'],
  systemMagic: [term('System magic'), 'systemMagic'],
  sorcery: [term('Sorcery'), 'sorcery'],
  fire: [term('Fire'), 'element'],
  air: [term('Air'), 'element'],
  earth: [term('Earth'), 'element'],
  light: [term('Light'), 'element'],
  darkness: [term('Darkness'), 'element'],
  smithing: [term('Smithing'), 'craft'],
  jewellery: [term('Jewellery', { also: 'jewelry' }), 'craft'],
  alchemy: [term('Alchemy'), 'craft'],
  artifice: [term('Artifice'), 'artifice'],
  healing: [term('Healing'), 'peaceful'],
  navigation: [term('Navigation'), 'peaceful'],
} as const satisfies Record<string, readonly [Term, School]>;

export const isWeapon = (school: School) => school === 'melee' || school === 'ranged';
export const isCraft = (school: School) => school === 'craft' || school === 'artifice';

export function usualStat(school: School): keyof typeof BASE_STATS {
  if (isWeapon(school)) return 'vitality';
  return isCraft(school) || school === 'peaceful' ? 'intellect' : 'magic';
}

export const skillHeader = term('Skill');
export const traitHeader = term('Trait');
export const findHeader = term('Find');
export const levelHeader = term('Level');

export const skillKinds = contentTable({
  id: 'islands.skill-kinds',
  name: term('Skill kinds'),
  about: words('What champions can learn. Add skills of your own.'),
  key: ['skill'],
  starter: Object.entries(SKILLS).map(([id, [skill, school]]) => ({
    skill,
    school,
    trains: usualStat(school),
    physical: id === 'earth',
  })),
  columns: {
    skill: nameColumn(skillHeader),
    school: {
      kind: choice(SCHOOLS),
      header: term('Kind'),
      note: words('Which rules use it.'),
      audience: 'public',
    },
    trains: {
      kind: optional(choice(BASE_STATS)),
      header: term('Trains'),
      note: words(
        'The stat that gets its pluses. Blank: the usual one for its kind. With a weapon, the player may choose Vitality or Agility.',
      ),
      audience: 'public',
    },
    physical: {
      kind: flag(),
      header: term('Physical spells'),
      note: words('Spells of this element deal physical damage.'),
      audience: 'public',
    },
  },
});
export type SkillKind = RowOf<typeof skillKinds>;

export const TRAITS = {
  nightVision: [term('Night vision'), 1],
  gills: [term('Gills'), 2],
  claws: [term('Claws'), 2],
  venom: [term('Venom'), 4],
  wings: [term('Wings'), 5],
  telepathy: [term('Telepathy'), 6],
  regeneration: [term('Regeneration'), 8],
  shapeshifting: [term('Shapeshifting'), 10],
} as const;

export const priceKind = whole({ least: 1 });

export const traitPrices = contentTable({
  id: 'islands.trait-prices',
  name: term('Trait prices'),
  about: words('The traits that have a price. One that you price in Decisions is added here.'),
  key: ['trait'],
  starter: Object.values(TRAITS).map(([trait, price]) => ({ trait, price })),
  columns: {
    trait: nameColumn(traitHeader),
    price: {
      kind: priceKind,
      header: term('Price'),
      note: words('In action points, for each creature.'),
      audience: 'public',
    },
  },
});

/** Even 101 of the largest add less than the half of a level that annexing an equal gains at worst. */
const FINDS: readonly (readonly [
  Term,
  weight: number,
  level: number,
  Partial<Record<Resource, number>>,
])[] = [
  [term('Bare rock'), 8, 0.001, {}],
  [term('Iron boulder'), 4, 0.002, { ore: 10 }],
  [term('Drifting grove'), 3, 0.002, { timber: 10, water: 2 }],
  [term('Comet'), 3, 0.001, { water: 10 }],
  [term('Geode'), 1, 0.001, { ore: 2, crystals: 5 }],
  [term('Dead islet'), 1, 0.004, { ore: 5, timber: 5, crystals: 1 }],
];

export const finds = contentTable({
  id: 'islands.finds',
  name: term('Asteroid finds'),
  about: words(
    'What a search can find, and what absorbing it adds. These numbers are Turnwright’s own.',
  ),
  key: ['find'],
  starter: FINDS.map(([find, weight, level, held]) => ({
    find,
    weight,
    level,
    ...forEach(RESOURCES, (_, id) => held[id] ?? 0),
  })),
  columns: {
    find: nameColumn(findHeader),
    weight: {
      kind: orElse(whole({ least: 0, most: 1000 }), 1),
      header: term('Weight'),
      note: words('Its faces on the search die. 0: never rolled.'),
      audience: 'public',
    },
    level: {
      kind: orElse(number({ least: 0 }), 0),
      header: levelHeader,
      note: words('What it adds to the island’s level.'),
      audience: 'public',
    },
    ...forEach(RESOURCES, (header) => ({
      kind: orElse(number({ least: 0 }), 0),
      header,
      note: words('How much it holds.'),
      audience: 'public' as const,
    })),
  },
});
export type Find = RowOf<typeof finds>;
