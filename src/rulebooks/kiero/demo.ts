import {
  filled,
  intent,
  range,
  type Demo,
  type DiceSpec,
  type Founding,
  type Intent,
  type Random,
} from '../../engine';
import { assign, recall } from './orders/assign';
import { optimise } from './orders/optimise';
import { hexName } from './start';
import { domainNames, domains, type Domain } from './tables/domains';
import { hexes, type Hex } from './tables/hexes';
import { RESOURCES, type Resource } from './tables/resources';
import { TERRAIN_IDS, TERRAINS, type TerrainId } from './tables/terrains';
import { printedYields, rowFor } from './tables/yield-table';

const USUAL_DOMAINS = 10;
const USUAL_HEXES_EACH = 20;

type Land = Partial<Omit<Hex, 'terrain'>> & { readonly terrain: TerrainId };

interface Story {
  readonly domain: Partial<Domain>;
  readonly land: readonly Land[];
  readonly orders: readonly Intent[];
}

function surveyed(terrain: TerrainId, food: number, goods: number, materials: number): Land {
  return { terrain, foodPotential: food, goodsPotential: goods, materialsPotential: materials };
}

const put = (hex: string, resource: Resource, families: number | 'rest') =>
  intent(assign, { hex, resource, families });

/** A blessed domain clears new land, a raided one falls back on its marsh, and a third optimises. */
function stories(): Story[] {
  return [
    {
      domain: {
        families: 6000,
        stewardship: 13,
        gods: 'blessed',
        food: 2400,
        goods: 600,
        materials: 150,
      },
      land: [
        { ...surveyed('plain', 25, 5, 3), foodFamilies: 2500, foodQuality: 1.5 },
        { ...surveyed('hill', 8, 13, 19), goodsFamilies: 1000, goodsQuality: 1 },
        { ...surveyed('pond', 42, 1, 0), water: true },
        { terrain: 'forest' },
      ],
      orders: [put('A2', 'materials', 800), put('A3', 'food', 1200), put('A4', 'food', 'rest')],
    },
    {
      domain: {
        families: 3500,
        stewardship: 10,
        raid: 'large',
        food: 150,
        goods: 80,
        materials: 900,
      },
      land: [
        { ...surveyed('scrub', 19, 8, 5), foodFamilies: 1900, foodQuality: 0.5 },
        { ...surveyed('rough', 3, 5, 31), materialsFamilies: 1200, materialsQuality: 1 },
        { ...surveyed('marsh', 13, 8, 1), water: true },
        surveyed('desert', 0, 1, 8),
      ],
      orders: [intent(recall, { hex: 'B2' }), put('B3', 'food', 1600)],
    },
    {
      domain: { families: 4500, stewardship: 12, food: 700, goods: 1800, materials: 1200 },
      land: [
        { ...surveyed('mountain', 3, 25, 19), goodsFamilies: 2000, goodsQuality: 2 },
        { ...surveyed('hollow', 8, 19, 25), goodsFamilies: 1500, goodsQuality: 0.5 },
        { ...surveyed('plain', 31, 5, 5), foodFamilies: 1000, foodQuality: 1.5 },
        surveyed('forest', 38, 13, 19),
      ],
      orders: [intent(optimise, { food: 2, goods: 2, materials: 1 })],
    },
  ];
}

export function demo({ language, random }: Founding, scale?: number): Demo {
  const told = stories();
  const count = scale ? Math.max(told.length, Math.round(scale * USUAL_DOMAINS)) : told.length;
  const all = range(0, count - 1).map((index) => {
    const story = told[index] ?? anyStory(random);
    const more = range(story.land.length + 1, scale ? USUAL_HEXES_EACH : 0).map(() =>
      anyLand(random),
    );
    return {
      ...story,
      land: [...story.land, ...more],
      name: domainNames[index]?.[language] ?? `Kiero ${index + 1}`,
    };
  });
  const land = all.flatMap(({ name, land: held }, index) =>
    held.map((hex, at) => ({
      ...hex,
      hex: hexName(index, at),
      domain: name,
      terrain: TERRAINS[hex.terrain].name[language],
    })),
  );
  return {
    tables: [
      filled(
        domains,
        all.map(({ name, domain }) => ({ ...domain, domain: name })),
      ),
      filled(hexes, land),
    ],
    orders: all.flatMap(({ name, orders }) => orders.map((order) => [name, order] as const)),
  };
}

function anyStory(random: Random): Story {
  const stores = () => random.between(2, 30) * 100;
  return {
    domain: {
      families: random.between(6, 12) * 1000,
      stewardship: random.between(9, 14),
      raid: random.pick(['none', 'none', 'none', 'none', 'small', 'invasion'] as const),
      gods: random.pick(['none', 'none', 'none', 'blessed', 'cursed'] as const),
      food: stores(),
      goods: stores(),
      materials: stores(),
    },
    land: [],
    orders: [
      intent(optimise, { food: null, goods: null, materials: null, [random.pick(RESOURCES)]: 1 }),
    ],
  };
}

function anyLand(random: Random): Land {
  const terrain = random.pick(TERRAIN_IDS);
  const { food, goods, materials } = TERRAINS[terrain].dice;
  const potential = ({ count, sides, add }: DiceSpec) => {
    const total = range(1, count).reduce((sum) => sum + random.between(1, sides), add);
    return rowFor(printedYields(), total).potential;
  };
  return surveyed(terrain, potential(food), potential(goods), potential(materials));
}
