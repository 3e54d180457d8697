import { exact, formula, houseRule, percent, phrase, sum, whole, words } from '../../../engine';
import type { Exact, Rules, Turn } from '../../../engine';
import { happens } from '../characters/luck';
import type { Combat, Combatant } from '../shared/combat';
import { STATS, type Character } from '../tables/characters';

const rule = 'empire/dispel';

export const DISPEL_RULES = {
  base: houseRule({
    id: `${rule}.chance`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.5,
    source: 'rulebook',
    meaning: words(
      'The chance to dispel an equal mage’s spell. Each point of magic between them moves it by 1%.',
    ),
  }),
  perLevel: houseRule({
    id: `${rule}.per-level`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.15,
    source: 'rulebook',
    meaning: words('What each mage level of difference adds to a dispel, or takes from it.'),
  }),
};

type Mage = Pick<Character, 'mage' | 'magic'>;

function dispelChance(rules: Rules, dispeller: Mage, caster: Mage): Exact {
  return exact(rules.rule(DISPEL_RULES.base))
    .plus(exact(dispeller.magic - caster.magic).over(100))
    .plus(exact(rules.rule(DISPEL_RULES.perLevel)).times(dispeller.mage - caster.mage))
    .atLeast(0)
    .atMost(1);
}

const dispels = phrase(
  '{name} dispels {spell}, cast by {caster}. The chance was {chance:%} ({working}).',
);
const fails = phrase(
  '{name} fails to dispel {spell}, cast by {caster}. The chance was {chance:%} ({working}).',
);

/** Returns whether the spell is cancelled. */
export function tryDispel(
  turn: Turn,
  combat: Combat,
  by: { readonly side: Combatant; readonly caster: Character },
  caster: Character,
  spell: string,
) {
  const { side, caster: dispeller } = by;
  const chance = dispelChance(turn, dispeller, caster);
  const working = sum('{base:%} {magic:+%} [{ofMagic}] {levels:+} [{ofLevel}] x {each:%}', {
    base: turn.rule(DISPEL_RULES.base),
    magic: exact(dispeller.magic - caster.magic).over(100),
    levels: dispeller.mage - caster.mage,
    each: turn.rule(DISPEL_RULES.perLevel),
    ofMagic: STATS.magic,
    ofLevel: STATS.mage,
  });
  const cancelled = happens(turn, chance, combat.occasion(rule, side));
  const told = { name: dispeller.character, caster: caster.character, spell, chance, working };
  combat.tell(rule, (cancelled ? dispels : fails)(told));
  return cancelled;
}

const level = () => whole({ least: 0, most: 3 });
const magic = () => whole({ least: 0, most: 100 });

export const dispelFormula = formula({
  name: 'EMPIRE_DISPEL_CHANCE',
  about: 'The chance that a mage dispels another’s spell.',
  parameters: {
    level: { kind: level(), about: 'The dispeller’s mage level' },
    magic: { kind: magic(), about: 'The dispeller’s magic' },
    caster_level: { kind: level(), about: 'The caster’s mage level' },
    caster_magic: { kind: magic(), about: 'The caster’s magic' },
  },
  example: '2; 60; 3; 70',
  calculate: (args, world) =>
    dispelChance(
      world,
      { mage: args.level, magic: args.magic },
      { mage: args.caster_level, magic: args.caster_magic },
    ).toNumber(),
});
