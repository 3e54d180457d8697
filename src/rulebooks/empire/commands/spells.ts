import { exact, only, phrase, reject, Rejection, sum, words, writeEffect } from '../../../engine';
import type { Effect, Exact, Turn, World } from '../../../engine';
import { commanderOf } from '../forces/commander';
import type { Combat, Combatant } from '../shared/combat';
import type { Army } from '../tables/armies';
import { STATS, type Character } from '../tables/characters';
import { spells, type Spell } from '../tables/commands';
import { factions } from '../tables/factions';
import { MODIFIERS } from '../tables/modifiers';
import { inWords, pay, Purse } from '../tables/prices';
import { tryDispel } from './dispel';
import { bonusInRound, type Leader } from './leader';

const rule = 'empire/commands';

const noCaster = words(
  'Only a commander can cast a spell, and this army has none.',
  'Заклинания творит только полководец, а у этой армии его нет.',
  '주문은 지휘관만 쓸 수 있는데, 이 군세에는 지휘관이 없습니다.',
  'Seul un commandant lance des sorts, et cette armée n’en a pas.',
);
const beyondThem = phrase(
  '{spell} needs mage level {level}, and {character} has {mage}.',
  'Для заклинания «{spell}» нужен уровень мага {level}, а {character} имеет {mage}.',
  '{spell}에는 마법사 레벨 {level:이/가} 필요합니다. {character}의 레벨: {mage}.',
  '{spell} demande le niveau de mage {level}, et {character} a le niveau {mage}.',
);
const tooDear = phrase(
  '{spell} costs {due} a round, which is more than you have.',
  'Заклинание «{spell}» стоит за раунд {due}, а у вас столько нет.',
  '{spell}의 비용이 부족합니다. 전투턴마다 필요: {due}.',
  '{spell} coûte {due} par round, et vous n’en avez pas assez.',
);
const notCast = phrase(
  '{army}: no spell is cast in round {round}. {reason}',
  '{army}: в раунде {round} заклинания не будет. {reason}',
  '{army}: {round}번째 전투턴에 주문을 쓰지 못했습니다. {reason}',
  '{army} : aucun sort au round {round}. {reason}',
);
const paidFor = phrase(
  '{spell}, round {round}',
  '{spell}, раунд {round}',
  '{spell}, {round}번째 전투턴',
  '{spell}, round {round}',
);
const casts = phrase(
  '{name} casts {spell} at {strength:%} of its strength = {working}.',
  '{name} творит заклинание «{spell}» с силой {strength:%} = {working}.',
  '{name:이/가} {spell:을/를} 시전했습니다. 위력 {strength:%} = {working}.',
  '{name} lance {spell} à {strength:%} de sa force = {working}.',
);
const actsOn = phrase(
  '{spell} on {army}: {effect}.',
  '«{spell}» → {army}: {effect}.',
  '{army}에 걸린 {spell}: {effect}.',
  '{spell} → {army} : {effect}.',
);

/** Who would cast the spell for this army as things stand, or why nobody can. */
export function casterOf(world: World, army: Army, spell: Spell): Character | Rejection {
  const commander = commanderOf(world, army);
  if (!commander) return reject(noCaster);
  if (commander.mage < spell.level) return reject(beyondThem({ ...spell, ...commander }));
  const affordable = new Purse(world.get(factions, army.faction)).spend(spell.cost);
  return affordable ? commander : reject(tooDear({ ...spell, due: inWords(spell.cost) }));
}

interface Casting extends Leader {
  readonly spell: Spell;
}

function intended(turn: Turn, combat: Combat, side: Combatant, foe: Combatant): Casting[] {
  if (side.army.spell === null) return [];
  const spell = turn.get(spells, side.army.spell);
  const commander = casterOf(turn, side.army, spell);
  if (!(commander instanceof Rejection)) return [{ side, foe, commander, spell }];
  const told = { army: side.name, round: combat.round, reason: commander.reason };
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
    const { commander, spell } = casting;
    if (!counter || !tryDispel(turn, combat, counter, commander, spell.spell)) {
      takeEffect(combat, casting);
    } else if (counter.spell.effect.length + counter.spell.onFoe.length > 0) {
      takeEffect(combat, counter);
    }
  }
  return castings.map(({ side }) => side);
}

function takeEffect(combat: Combat, { side, foe, commander, spell: known }: Casting): void {
  const { character: name, magic } = commander;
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
