import { phrase, writeEffect, type Turn } from '../../../engine';
import { commanderOf } from '../forces/commander';
import type { Combat, Combatant } from '../shared/combat';
import { stances } from '../tables/commands';
import { MODIFIERS } from '../tables/modifiers';
import { challenge } from './duel';
import { tryFeat } from './heroics';
import type { Leader } from './leader';
import { castSpells } from './spells';
import { tryTactics } from './tactics';

const takesStance = phrase('{army}, stance {stance}: {effect}.');

/** The commands of one round. Tactics come first, since they may strengthen a spell or a feat. */
export function command(turn: Turn, combat: Combat): void {
  const [attacker, defender] = combat.sides;
  const leaderOf = (side: Combatant, foe: Combatant): Leader[] => {
    const commander = commanderOf(turn, side.army);
    return commander ? [{ side, foe, commander }] : [];
  };
  const leaders = [...leaderOf(attacker, defender), ...leaderOf(defender, attacker)];

  for (const leader of leaders) tryTactics(turn, combat, leader);
  const casters = castSpells(turn, combat);
  for (const side of combat.sides) if (!casters.includes(side)) takeStance(turn, combat, side);
  for (const hero of leaders.filter((leader) => tryFeat(turn, combat, leader))) {
    const rival = leaders.find((leader) => leader !== hero);
    if (rival) challenge(turn, combat, hero, rival);
  }
}

function takeStance(turn: Turn, combat: Combat, { army, name, boosts }: Combatant): void {
  if (army.stance === null) return;
  const { stance, effect } = turn.get(stances, army.stance);
  if (effect.length === 0) return;
  boosts.push({ name: stance, effect });
  const told = { army: name, stance, effect: writeEffect(effect, MODIFIERS) };
  combat.tell('empire/commands', takesStance(told));
}
