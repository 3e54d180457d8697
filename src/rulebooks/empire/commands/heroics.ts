import { dice, exact, houseRule, number, phrase, sum, term, words } from '../../../engine';
import type { Turn, World } from '../../../engine';
import { happens } from '../characters/luck';
import type { Combat, Combatant, Opening } from '../shared/combat';
import { STATS } from '../tables/characters';
import { effect } from '../tables/effect';
import { bonusInRound, leadersIn, type Leader } from './leader';

export const HEROICS = 'empire/heroics';

export const powerPerMartial = houseRule({
  id: `${HEROICS}.power-per-martial`,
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
export function allowsFeats({ battle, sides: [attacker] }: Opening, side: Combatant): boolean {
  if (battle.kind === 'naval' || side.army.service === 'naval') return false;
  return battle.kind !== 'siege' || side !== attacker;
}

export const chanceOfFeat = ({ commander }: Leader) => exact(commander.martial).over(100);

/** The leaders who could have a feat. */
export function hopefulsIn(world: World, opening: Opening): Leader[] {
  return leadersIn(world, opening).filter(({ side }) => allowsFeats(opening, side));
}

/** Gives the sides that have one. */
export function rollFeats(turn: Turn, opening: Opening): Combatant[] {
  return hopefulsIn(turn, opening)
    .filter((leader) => happens(turn, chanceOfFeat(leader), opening.occasion(HEROICS, leader.side)))
    .map(({ side }) => side);
}

export function foreseeFeats(turn: Turn, opening: Opening): void {
  for (const {
    side,
    commander: { martial },
  } of hopefulsIn(turn, opening)) {
    if (martial <= 0 || martial >= 100) continue;
    turn.dice.foresee(dice(1, 100), opening.occasion(HEROICS, side), { threshold: martial });
  }
}

export function performFeat(turn: Turn, combat: Combat, leader: Leader): void {
  const { side, commander } = leader;
  const { character: name, martial } = commander;
  const chance = chanceOfFeat(leader).atMost(1);
  const [each, bonus] = [turn.rule(powerPerMartial), bonusInRound(side, 'heroics')];
  const power = bonus.on(exact(martial).times(each)).floor();
  const base = sum('{martial} [{stat}] x {each}', { martial, stat: STATS.martial, each });
  side.boosts.push({ name: feat, effect: effect({ power }) });
  combat.tell(HEROICS, performs({ name, chance, power, working: bonus.working(base) }));
}
