import { exact, only, phrase, Purse, reject } from '../../../engine';
import { Rejection, sum, words, writeEffect } from '../../../engine';
import type { Effect, Exact, Turn, World } from '../../../engine';
import { commanderOf, magesOf } from '../forces/commander';
import type { Combat, Combatant } from '../shared/combat';
import type { Army } from '../tables/armies';
import { STATS, type Character } from '../tables/characters';
import { spells, type Spell } from '../tables/commands';
import { factions } from '../tables/factions';
import { MODIFIERS } from '../tables/modifiers';
import { inWords, pay } from '../tables/prices';
import type { Resource } from '../tables/stocks';
import { tryDispel } from './dispel';
import { bonusInRound } from './leader';

const rule = 'empire/commands';

const noCaster = words('This army has no commander and no mage to cast a spell.');
const beyondThem = phrase('{spell} needs mage level {level}, and {character} has {mage}.');
const tooDear = phrase('{spell} costs {due} a round, which is more than you have.');
const notCast = phrase('{army}: no spell is cast in round {round}. {reason}');
const paidFor = phrase('{spell}, round {round}');
const casts = phrase('{name} casts {spell} at {strength:%} of its strength = {working}.');
const actsOn = phrase('{spell} on {army}: {effect}.');

/** Who would cast the spell for this army as things stand, or why nobody can. */
export function casterOf(world: World, army: Army, spell: Spell): Character | Rejection {
  const present = [commanderOf(world, army) ?? [], magesOf(world, army)].flat();
  const knows = ({ mage }: Character) => Number(mage >= spell.level);
  const [best] = present.sort((a, b) => knows(b) - knows(a) || b.magic - a.magic);
  if (!best) return reject(noCaster);
  if (!knows(best)) return reject(beyondThem({ ...spell, ...best }));
  const affordable = new Purse<Resource>(world.get(factions, army.faction)).spend(spell.cost);
  return affordable ? best : reject(tooDear({ ...spell, due: inWords(spell.cost) }));
}

interface Casting {
  readonly side: Combatant;
  readonly foe: Combatant;
  readonly caster: Character;
  readonly spell: Spell;
}

function intended(turn: Turn, combat: Combat, side: Combatant, foe: Combatant): Casting[] {
  if (side.army.spell === null) return [];
  const spell = turn.get(spells, side.army.spell);
  const caster = casterOf(turn, side.army, spell);
  if (!(caster instanceof Rejection)) return [{ side, foe, caster, spell }];
  const told = { army: side.name, round: combat.round, reason: caster.reason };
  turn.tell(rule, notCast(told), only(side.army.faction));
  return [];
}

/** Returns the sides that spent their command on a spell, even one that was dispelled. */
export function castSpells(turn: Turn, combat: Combat): Combatant[] {
  const [attacker, defender] = combat.sides;
  const castings = [
    ...intended(turn, combat, attacker, defender),
    ...intended(turn, combat, defender, attacker),
  ];
  // A dispel with nothing to cancel is held back.
  if (castings.every(({ spell }) => spell.dispels)) return [];

  for (const { side, spell } of castings) {
    const working = paidFor({ spell: spell.spell, round: combat.round });
    pay(turn, turn.get(factions, side.army.faction), spell.cost, { rule, working });
  }
  const counter = castings.find(({ spell }) => spell.dispels);
  for (const casting of castings.filter((each) => each !== counter)) {
    const { caster, spell } = casting;
    if (!counter || !tryDispel(turn, combat, counter, caster, spell.spell)) {
      takeEffect(combat, casting);
    } else if (counter.spell.effect.length + counter.spell.onFoe.length > 0) {
      takeEffect(combat, counter);
    }
  }
  return castings.map(({ side }) => side);
}

function takeEffect(combat: Combat, { side, foe, caster, spell: known }: Casting): void {
  const { character: name, magic } = caster;
  const { spell } = known;
  const bonus = bonusInRound(side, 'spellPower');
  const strength = bonus.on(100 + magic).over(100);
  const working = bonus.working(sum('100 + {magic} [{stat}]', { magic, stat: STATS.magic }));
  combat.tell(rule, casts({ name, spell, strength, working }));

  const actOn = (target: Combatant, printed: Effect) => {
    if (printed.length === 0) return;
    const effect = grown(printed, strength);
    target.boosts.push({ name: spell, effect });
    combat.tell(rule, actsOn({ spell, army: target.name, effect: writeEffect(effect, MODIFIERS) }));
  };
  actOn(side, known.effect);
  actOn(foe, known.onFoe);
}

/** To whole points and whole percents, with the fraction dropped. */
function grown(printed: Effect, strength: Exact): Effect {
  return printed.map((change) => {
    const size = strength.times(Math.abs(change.value)).floor(change.percent ? 2 : 0);
    return { ...change, value: exact(size).times(Math.sign(change.value)).toNumber() };
  });
}
