import { exact, houseRule, percent, phrase, words, writeEffect, type Turn } from '../../../engine';
import { happens } from '../characters/luck';
import type { Combat } from '../shared/combat';
import { MODIFIERS } from '../tables/modifiers';
import { tactics } from '../tables/tactics';
import { allowsFeats } from './heroics';
import type { Leader } from './leader';

const rule = 'empire/commands';

export const tacticPerMilitary = houseRule({
  id: `${rule}.tactic-per-military`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.05,
  source: 'rulebook',
  meaning: words('The chance that a tactic fires, for each point of the commander’s military.'),
});

const fires = phrase('{name} uses the tactic {tactic} ({chance:%} chance): {effect}.');

/** Each tactic that suits the round has its own roll. */
export function tryTactics(turn: Turn, combat: Combat, { side, commander }: Leader): void {
  const chance = exact(turn.rule(tacticPerMilitary)).times(commander.military).atMost(1);
  for (const tactic of commander.tactics) {
    const { phase, heroic, effect } = turn.get(tactics, tactic);
    const suits =
      phase === 'environment'
        ? combat.favoured !== undefined
        : [combat.phase, 'any'].includes(phase);
    if (!suits || (heroic && !allowsFeats(combat, side))) continue;
    if (!happens(turn, chance, combat.occasion(rule, side, tactic))) continue;
    side.boosts.push({ name: tactic, effect });
    const name = commander.character;
    combat.tell(rule, fires({ name, tactic, chance, effect: writeEffect(effect, MODIFIERS) }));
  }
}
