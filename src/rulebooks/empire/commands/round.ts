import { phrase, writeEffect, type Turn } from '../../../engine';
import type { Combatant, Fray } from '../battle/fray';
import { LEVERS } from '../realm/levers';
import { commanderOf } from './commander';
import { challenge } from './duel';
import { tryFeat } from './heroics';
import type { Leader } from './leader';
import { castSpells } from './spells';
import { stances } from './tables';
import { tryTactics } from './tactics';

const takesStance = phrase(
  '{army}, stance {stance}: {effect}.',
  '{army}, строй «{stance}»: {effect}.',
  '{army}, {stance} 태세: {effect}.',
  '{army}, posture {stance} : {effect}.',
);

/** The commands of one round. Tactics come first, since they may strengthen a spell or a feat. */
export function command(turn: Turn, fray: Fray): void {
  const [attacker, defender] = fray.sides;
  const leaderOf = (side: Combatant, foe: Combatant): Leader[] => {
    const commander = commanderOf(turn, side.army);
    return commander ? [{ side, foe, commander }] : [];
  };
  const leaders = [...leaderOf(attacker, defender), ...leaderOf(defender, attacker)];

  for (const leader of leaders) tryTactics(turn, fray, leader);
  const casters = castSpells(turn, fray);
  for (const side of fray.sides) if (!casters.includes(side)) takeStance(turn, fray, side);
  for (const hero of leaders.filter((leader) => tryFeat(turn, fray, leader))) {
    const rival = leaders.find((leader) => leader !== hero);
    if (rival) challenge(turn, fray, hero, rival);
  }
}

function takeStance(turn: Turn, fray: Fray, { army, name, boosts }: Combatant): void {
  if (army.stance === null) return;
  const { stance, effect } = turn.get(stances, army.stance);
  if (effect.length === 0) return;
  boosts.push({ name: stance, effect });
  const told = { army: name, stance, effect: writeEffect(effect, LEVERS) };
  fray.tell('empire/commands', takesStance(told));
}
