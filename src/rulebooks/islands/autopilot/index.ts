import { intent, Purse, type Intent, type Random, type Term, type View } from '../../../engine';
import { create, housed } from '../creatures/create';
import { craft, equip } from '../creatures/items';
import { levelIn, profileIn } from '../creatures/profile';
import { raise } from '../creatures/raise';
import { ceilingOf, train } from '../creatures/train';
import { grant } from '../creatures/traits';
import { buff } from '../fight/orders';
import { absorb, search } from '../island/asteroids';
import { attack, canAttack } from '../island/attack';
import { actionPoints, capacity, raiseCost } from '../shared/sums';
import { isWeapon, skillKinds, traitPrices } from '../tables/content';
import { creatures, items, traits, type Creature } from '../tables/creatures';
import { fighters } from '../tables/fights';
import { cap, costs, mostChampions } from '../tables/house-rules';
import { islands } from '../tables/islands';
import { CHAMPION_NAMES, ITEM_NAMES, KIND_NAMES } from '../tables/names';
import { forEach, STAT_IDS, STATS } from '../tables/stats';
import { done } from './done';

/** An order that might be given, and what it would cost. */
type Wish = readonly [cost: number, ...orders: Intent[]];

const A_LITTER = 5;
const A_VOYAGE = 10;

export const usualStats = forEach(STATS, () => null);

function lesson(view: View, random: Random, champion: Creature): Wish[] {
  const { skills } = profileIn(view, champion);
  const levelOf = (name: string) => skills.find(({ skill }) => skill === name)?.level ?? 0;
  const open = view
    .all(skillKinds)
    .filter((kind) => levelOf(kind.skill) < ceilingOf(view, champion, kind));
  const begun = open.filter(({ skill }) => levelOf(skill) > 0);
  if (open.length === 0) return [];
  const { skill, school } = random.pick(begun.length > 2 ? begun : open);
  const stat = isWeapon(school) ? random.pick(['vitality', 'agility'] as const) : null;
  return [
    [0, intent(train, { champion: champion.creature, skill, points: 'rest', to: null, stat })],
  ];
}

function births(view: View, random: Random, level: number): Wish[] {
  const own = view.own(creatures);
  const room = capacity(view, level) - housed(own);
  const isNew = (name: Term) => !own.some(({ creature }) => Object.values(name).includes(creature));
  const born = (names: readonly Term[], count: number, champion: 'champion' | null): Wish[] => {
    const unused = names.filter(isNew);
    if (unused.length === 0 || count > room) return [];
    return [
      [
        count * view.rule(costs.creature),
        intent(create, { ...usualStats, name: random.pick(unused).en, count, champion }),
      ],
    ];
  };
  if (view.rule(mostChampions) !== 0 && !own.some(({ champion }) => champion))
    return born(CHAMPION_NAMES, 1, 'champion');
  return own.length < A_LITTER ? born(KIND_NAMES, A_LITTER, null) : [];
}

function gifts(view: View, random: Random, champion: Creature): Wish[] {
  const { creature, count } = champion;
  const wishes: Wish[] = [];
  const stat = random.pick(STAT_IDS);
  const to = champion[stat] + 1;
  if (to <= view.rule(cap))
    wishes.push([count * raiseCost(to - 1, to), intent(raise, { creature, stat, to, by: null })]);

  const has = view.own(traits).filter((row) => row.creature === creature);
  const lacks = view
    .all(traitPrices)
    .filter(({ trait }) => !has.some((row) => row.trait === trait));
  if (has.length < 2 && lacks.length > 0) {
    const { trait, price } = random.pick(lacks);
    wishes.push([count * price, intent(grant, { creature, trait })]);
  }
  if (view.own(items).length === 0 && levelIn(profileIn(view, champion), 'craft') > 0) {
    const name = ITEM_NAMES.blade.en;
    wishes.push([
      count * view.rule(costs.item),
      intent(craft, { name, count, boost: 'damage', maker: creature, skill: null }),
    ]);
  }
  const idle = view.own(items).find((row) => row.holders.length === 0 && row.count >= count);
  return idle ? [...wishes, [0, intent(equip, { item: idle.item, creature })]] : wishes;
}

function quarrels(view: View, random: Random): Wish[] {
  const fighting = view.own(fighters).filter(({ over }) => !over);
  const fresh = fighting.filter(({ round }) => round === 0);
  if (fighting.length > 0)
    return fresh.map(({ fighter }) => [
      0,
      intent(buff, {
        fighter,
        target: null,
        spell: random.pick(['speed', 'damage', 'dodge'] as const),
      }),
    ]);
  return view.own(islands).flatMap((own): Wish[] => {
    const prey = view
      .all(islands)
      .filter((other) => canAttack(own, other) && other.level <= own.level);
    if (own.attacking !== null || prey.length === 0 || !random.chance(0.1)) return [];
    return [
      [view.rule(costs.attack), intent(attack, { island: random.pick(prey).island, leader: null })],
    ];
  });
}

/** Trains and pampers its champion, keeps a few kinds of creature, gathers asteroids and picks on the small. */
export function autopilot(view: View, random: Random): Intent[] {
  const level = view.own(islands)[0]?.level ?? 0;
  const champions = view.own(creatures).filter(({ champion }) => champion);
  const voyage: Wish = [
    A_VOYAGE * (view.rule(costs.search) + view.rule(costs.absorb)),
    intent(search, { count: A_VOYAGE, resource: null }),
    intent(absorb, { count: A_VOYAGE, find: null }),
  ];
  const wishes = [
    ...births(view, random, level),
    ...quarrels(view, random),
    voyage,
    ...champions.slice(0, 1).flatMap((champion) => gifts(view, random, champion)),
    ...champions.flatMap((champion) => lesson(view, random, champion)),
  ];
  const purse = new Purse({ points: actionPoints(view, level) });
  const affordable = wishes.flatMap(([points, ...orders]) =>
    purse.spend({ points }) ? orders : [],
  );
  return [...affordable, intent(done, {})];
}
