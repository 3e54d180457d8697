import { phrase, writeEffect, type Turn } from '../../../engine';
import type { Combat, Combatant } from '../shared/combat';
import { stances } from '../tables/commands';
import { MODIFIERS } from '../tables/modifiers';
import { challengeIn, settleChallenge } from './duel';
import { performFeat, rollFeats } from './heroics';
import { leadersIn } from './leader';
import { castSpells } from './spells';
import { tryTactics } from './tactics';

const takesStance = phrase('{army}, stance {stance}: {effect}.');

/** The commands of one round. Tactics come first, since they may strengthen a spell or a feat. */
export function command(turn: Turn, combat: Combat): void {
  const leaders = leadersIn(turn, combat);
  for (const leader of leaders) tryTactics(turn, combat, leader);
  const casters = castSpells(turn, combat);
  for (const side of combat.sides) if (!casters.includes(side)) takeStance(turn, combat, side);

  const heroes = combat.heroes ?? rollFeats(turn, combat);
  for (const hero of leaders.filter(({ side }) => heroes.includes(side)))
    performFeat(turn, combat, hero);
  const challenge = challengeIn(turn, { ...combat, heroes });
  if (challenge) settleChallenge(turn, combat, challenge);
}

function takeStance(turn: Turn, combat: Combat, { army, name, boosts }: Combatant): void {
  if (army.stance === null) return;
  const { stance, effect } = turn.get(stances, army.stance);
  if (effect.length === 0) return;
  boosts.push({ name: stance, effect });
  const told = { army: name, stance, effect: writeEffect(effect, MODIFIERS) };
  combat.tell('empire/commands', takesStance(told));
}
