/** A creature with all that it knows and carries, and the values that follow from that. */
import {
  exact,
  total,
  type Amount,
  type Exact,
  type Rules,
  type View,
  type World,
} from '../../../engine';
import { sightLevel, type Magery } from '../shared/sums';
import { skillKinds, type School, type SkillKind } from '../tables/content';
import { items, skills, type Creature, type Item, type Skill } from '../tables/creatures';
import { damagePerMagic, damagePerVitality, meleeFactor } from '../tables/fight-house-rules';
import type { Boost } from '../tables/stats';

export interface Profile {
  readonly creature: Creature;
  readonly skills: readonly (Skill & SkillKind)[];
  readonly items: readonly Item[];
  /** The spell bonus on each value, in a fight. */
  readonly spells: Partial<Record<Boost, Exact>>;
}

function profileFrom(
  creature: Creature,
  kinds: readonly SkillKind[],
  learnt: readonly Skill[],
  owned: readonly Item[],
): Profile {
  return {
    creature,
    skills: learnt
      .filter((row) => row.creature === creature.creature)
      .flatMap((row) =>
        kinds.filter(({ skill }) => skill === row.skill).map((kind) => ({ ...row, ...kind })),
      ),
    items: owned.filter(({ holders }) => holders.includes(creature.creature)),
    spells: {},
  };
}

export function profileOf(world: World, creature: Creature): Profile {
  const { island } = creature;
  return profileFrom(
    creature,
    world.rows(skillKinds),
    world.where(skills, 'island', island),
    world.where(items, 'island', island),
  );
}

export function profileIn(view: View, creature: Creature): Profile {
  return profileFrom(creature, view.all(skillKinds), view.own(skills), view.own(items));
}

/** The skill of this kind that was chosen, or else the creature's best. */
function skillIn({ skills: learnt }: Profile, school: School, chosen?: SkillKind) {
  const ofSchool = learnt.filter((row) => row.school === school);
  if (chosen?.school === school)
    return { ...chosen, level: ofSchool.find(({ skill }) => skill === chosen.skill)?.level ?? 0 };
  return ofSchool.sort((a, b) => b.level - a.level)[0];
}

export const levelIn = (profile: Profile, school: School, chosen?: SkillKind) =>
  skillIn(profile, school, chosen)?.level ?? 0;

export function itemBonus({ items: carried }: Profile, boost: Boost): Exact {
  return total(carried.flatMap((item) => (item.boost === boost ? [item.bonus, item.extra] : [])));
}

/** (base + items) x (1 + spells). */
function boosted(profile: Profile, boost: Boost, base: Amount): Exact {
  return itemBonus(profile, boost)
    .plus(base)
    .times(exact(profile.spells[boost] ?? 0).plus(1))
    .atLeast(0);
}

export const dodgeOf = (profile: Profile) => boosted(profile, 'dodge', profile.creature.agility);

export const defenceOf = (profile: Profile, stat: 'physicalDefence' | 'magicDefence') =>
  boosted(profile, stat, profile.creature[stat]);

export function mageryOf(profile: Profile, chosen?: SkillKind): Magery {
  return {
    magic: profile.creature.magic,
    systemMagic: levelIn(profile, 'systemMagic'),
    element: levelIn(profile, 'element', chosen),
  };
}

export function perceptionOf(
  rules: Rules,
  profile: Profile,
  of: 'sight' | 'deception',
  chosen?: SkillKind,
): Exact {
  return boosted(
    profile,
    of,
    sightLevel(rules, mageryOf(profile, chosen), levelIn(profile, 'sorcery')),
  );
}

export type Attack = 'strike' | 'shoot' | 'cast';

export interface Blow {
  readonly speed: Exact;
  readonly accuracy: Exact;
  readonly physical: Exact;
  readonly magical: Exact;
}

export function blowOf(rules: Rules, profile: Profile, attack: Attack, chosen?: SkillKind): Blow {
  const { vitality, agility, magic } = profile.creature;
  if (attack !== 'cast') {
    const deftness = agility + levelIn(profile, attack === 'strike' ? 'melee' : 'ranged', chosen);
    return {
      speed: boosted(profile, 'speed', exact(deftness).times(rules.rule(meleeFactor))),
      accuracy: boosted(profile, 'hit', deftness),
      physical: boosted(profile, 'damage', exact(vitality).times(rules.rule(damagePerVitality))),
      magical: boosted(profile, 'magicDamage', 0),
    };
  }
  const mastery = magic + levelIn(profile, 'battleMagic');
  const element = skillIn(profile, 'element', chosen);
  const power = exact(magic + (element?.level ?? 0)).times(rules.rule(damagePerMagic));
  return {
    speed: boosted(profile, 'speed', mastery),
    accuracy: boosted(profile, 'hit', mastery),
    physical: element?.physical ? boosted(profile, 'damage', power) : exact(0),
    magical: element?.physical ? exact(0) : boosted(profile, 'magicDamage', power),
  };
}

/** What a fighter with no standing action does: whatever hits hardest, and then fastest. */
export function usualAttack(rules: Rules, profile: Profile): Attack {
  const weapon = levelIn(profile, 'ranged') > levelIn(profile, 'melee') ? 'shoot' : 'strike';
  const harm = ({ physical, magical }: Blow) => physical.plus(magical);
  return harm(blowOf(rules, profile, 'cast')).above(harm(blowOf(rules, profile, weapon)))
    ? 'cast'
    : weapon;
}
