import {
  filled,
  intent,
  range,
  type Demo,
  type Founding,
  type Intent,
  type Language,
  type Random,
} from '../../../engine';
import { usualStats } from '../autopilot';
import { done } from '../autopilot/done';
import { create } from '../creatures/create';
import { raise } from '../creatures/raise';
import { train } from '../creatures/train';
import { grant } from '../creatures/traits';
import { buff, strike } from '../fight/orders';
import { absorb, search } from '../island/asteroids';
import { attack } from '../island/attack';
import { actionPoints, learningPoints } from '../shared/sums';
import { SKILLS, TRAITS } from '../tables/content';
import { creatures, items, skills, traits } from '../tables/creatures';
import { fighters } from '../tables/fights';
import { islands } from '../tables/islands';
import { CHAMPION_NAMES, ISLAND_NAMES, ITEM_NAMES, KIND_NAMES } from '../tables/names';
import { PRINTED } from './start';

const [FEW_ISLANDS, USUAL_ISLANDS] = [4, 10];

/** On each island, besides its champion. */
const [FEW_KINDS, USUAL_KINDS] = [2, 19];
const WOLF = KIND_NAMES[1];

type SkillId = keyof typeof SKILLS;

const FENCER = {
  stats: {
    vitality: 14,
    agility: 16,
    intellect: 10,
    magic: 8,
    physicalDefence: 3,
    magicDefence: 2,
  },
  skills: { swords: 8, bows: 3, smithing: 4 },
  studies: 'swords',
  item: 'blade',
  boost: 'damage',
} as const;
const MAGE = {
  stats: {
    vitality: 11,
    agility: 9,
    intellect: 12,
    magic: 20,
    physicalDefence: 1,
    magicDefence: 4,
  },
  skills: { systemMagic: 10, darkness: 8, battleMagic: 6 },
  studies: 'darkness',
  item: 'amulet',
  boost: 'control',
} as const;

function islandAt(index: number, language: Language, random: Random, full: boolean) {
  const island = ISLAND_NAMES[index]?.[language] ?? `Isle ${index + 1}`;
  const creature = (CHAMPION_NAMES[index % CHAMPION_NAMES.length] ?? CHAMPION_NAMES[0])[language];
  const calling = index % 2 === 0 ? FENCER : MAGE;
  const level = index < 2 ? 1 : 1 + random.between(0, 10) / 4;
  const skillName = (id: string) => SKILLS[id as SkillId][0][language];
  const kinds = KIND_NAMES.filter((name) => name !== WOLF)
    .slice(0, full ? USUAL_KINDS : FEW_KINDS)
    .map((name) => ({
      creature: name[language],
      island,
      count: random.between(2, 4),
      intellect: 10,
      vitality: random.between(8, 13),
      agility: random.between(8, 13),
      magic: random.between(4, 10),
      physicalDefence: random.between(0, 3),
    }));
  return {
    island,
    champion: creature,
    row: {
      island,
      level,
      cell: `A${Math.floor(index / 2) + 1}`,
      points: actionPoints(PRINTED, level),
      ore: random.between(0, 4) * 10,
    },
    creatures: [
      {
        creature,
        island,
        champion: true,
        ...calling.stats,
        learning: learningPoints(PRINTED, calling.stats.intellect),
      },
      ...kinds,
    ],
    skills: Object.entries(calling.skills).map(([id, value]) => ({
      creature,
      island,
      skill: skillName(id),
      level: value,
    })),
    item: {
      item: ITEM_NAMES[calling.item][language],
      island,
      boost: calling.boost,
      bonus: 4,
      holders: [creature],
    },
    routine: [
      intent(train, {
        champion: creature,
        skill: skillName(calling.studies),
        points: 'rest',
        to: null,
        stat: null,
      }),
      intent(search, { count: 5, resource: null }),
      intent(absorb, { count: 5, find: null }),
    ],
  };
}

/** Two champions are in a duel, one island breeds wolves, and another attacks its neighbour. */
export function demo({ language, random }: Founding, scale?: number): Demo {
  const count = Math.max(FEW_ISLANDS, Math.round((scale ?? 0) * USUAL_ISLANDS));
  const all = range(0, count - 1).map((index) =>
    islandAt(index, language, random, scale !== undefined),
  );
  const [aria = '', grom = ''] = all.map(({ champion }) => champion);
  const stories: readonly (readonly Intent[])[] = [
    [
      intent(strike, { fighter: aria, target: grom, skill: null }),
      intent(create, {
        ...usualStats,
        count: 20,
        champion: null,
        name: WOLF.en,
        vitality: 14,
        agility: 16,
      }),
      intent(raise, { creature: aria, stat: 'vitality', to: 18, by: null }),
      intent(grant, { creature: aria, trait: TRAITS.wings[0][language] }),
    ],
    [intent(buff, { fighter: grom, target: null, spell: 'speed' }), intent(done, {})],
    [intent(attack, { island: all[3]?.island ?? '', leader: null })],
  ];
  const duellists = all.slice(0, 2);
  return {
    tables: [
      filled(
        islands,
        all.map(({ row }) => row),
      ),
      filled(
        creatures,
        all.flatMap((each) => each.creatures),
      ),
      filled(
        skills,
        all.flatMap((each) => each.skills),
      ),
      filled(
        traits,
        duellists.map(({ island, champion }) => ({
          creature: champion,
          island,
          trait: TRAITS.nightVision[0][language],
        })),
      ),
      filled(
        items,
        all.map(({ item }) => item),
      ),
      filled(
        fighters,
        duellists.map(({ island, champion }, at) => ({
          fighter: champion,
          fight: 1,
          island,
          creature: champion,
          declares: at + 1,
        })),
      ),
    ],
    orders: all.flatMap(({ island, routine }, index) =>
      [...routine, ...(stories[index] ?? [])].map((order) => [island, order] as const),
    ),
  };
}
