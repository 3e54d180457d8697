import { exact, houseRule, number, phrase, sum, term, words, type Turn } from '../../../engine';
import { happens } from '../characters/luck';
import type { Combat, Combatant } from '../shared/combat';
import { STATS } from '../tables/characters';
import { effect } from '../tables/effect';
import { bonusInRound, type Leader } from './leader';

const rule = 'empire/heroics';

export const powerPerMartial = houseRule({
  id: `${rule}.power-per-martial`,
  kind: number({ least: 0 }),
  default: 0.5,
  source: 'turnwright',
  meaning: words('The power that a heroic feat adds for each point of martial.'),
});

const feat = term('heroic feat');
const performs = phrase(
  '{name} performs a heroic feat ({chance:%} chance): power +{power} = {working}.',
);

/** Never at sea, nor for besiegers, who are the attackers of a siege. */
export function allowsFeats({ battle, sides: [attacker] }: Combat, side: Combatant): boolean {
  if (battle.kind === 'naval' || side.army.service === 'naval') return false;
  return battle.kind !== 'siege' || side !== attacker;
}

/** Returns whether there was one. */
export function tryFeat(turn: Turn, combat: Combat, { side, commander }: Leader): boolean {
  const { character: name, martial } = commander;
  const chance = exact(martial).over(100);
  if (!allowsFeats(combat, side) || !happens(turn, chance, combat.occasion(rule, side)))
    return false;

  const [each, bonus] = [turn.rule(powerPerMartial), bonusInRound(side, 'heroics')];
  const power = bonus.on(exact(martial).times(each)).floor();
  const base = sum('{martial} [{stat}] x {each}', { martial, stat: STATS.martial, each });
  side.boosts.push({ name: feat, effect: effect({ power }) });
  combat.tell(rule, performs({ name, chance, power, working: bonus.working(base) }));
  return true;
}
