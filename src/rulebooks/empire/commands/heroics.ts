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
  meaning: words(
    'The power that a heroic feat adds for each point of martial.',
    'Сколько мощи подвиг прибавляет за очко доблести.',
    '무쌍이 무력 1마다 더하는 전력.',
    'La puissance qu’un exploit ajoute par point de prouesse.',
  ),
});

const feat = term('heroic feat', 'подвиг', '무쌍', 'exploit');
const performs = phrase(
  '{name} performs a heroic feat ({chance:%} chance): power +{power} = {working}.',
  '{name} совершает подвиг (шанс {chance:%}): мощь +{power} = {working}.',
  '{name}의 무쌍 발동(확률 {chance:%}): 전력 +{power} = {working}.',
  '{name} accomplit un exploit ({chance:%} de chances) : puissance +{power} = {working}.',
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
