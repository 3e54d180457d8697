import { phrase, words, type Turn } from '../../../engine';
import { loseCommander } from '../forces/commander';
import { fallBack } from '../forces/movement';
import { dissolve } from '../forces/muster';
import { loseUnitsAboard } from '../forces/shipwreck';
import { ranksOf } from '../forces/strength';
import { takePrizes } from '../navy/capture';
import { foeOf, type Combatant, type Opening, type BattleResult } from '../shared/combat';
import { canOccupy, endSiege } from '../siege/siege';
import { armies, type Army } from '../tables/armies';
import { BATTLE, battles } from '../tables/battles';
import { rewardVictory } from './discipline';
import { fortOf } from './power';

export interface Defeat {
  readonly loser: Combatant;
  readonly how: BattleResult['how'];
}

const ENDS = {
  retreated: phrase('{region}: {winner} is left holding the field, as {loser} withdraws.'),
  broken: phrase('{region}: {loser} breaks, its morale gone. {winner} wins.'),
  destroyed: phrase('{region}: {loser} has no unit left. {winner} wins.'),
};
const pyrrhic = phrase('{army} has won with its last unit, and is no more.');
const wipedOut = words('destroyed');

function hasUnits({ realm, army }: Combatant): boolean {
  return ranksOf(realm, army).length > 0;
}

/** A side loses at 0 morale or with no units, though a fort holds without any. */
export function defeatIn(turn: Turn, opening: Opening, stronger: Combatant): Defeat | undefined {
  const { battle, sides } = opening;
  const defeat = (loser: Combatant): Defeat | undefined => {
    if (!hasUnits(loser) && !fortOf(turn, battle, loser)) return { loser, how: 'destroyed' };
    return loser.army.morale <= 0 ? { loser, how: 'broken' } : undefined;
  };
  // If both break the stronger holds, but it takes a unit and some morale to occupy a region.
  const isSpent = !hasUnits(sides[0]) || !canOccupy(turn, sides[0].army);
  if (battle.kind === 'siege' && isSpent) return defeat(sides[0]);
  return defeat(foeOf(opening, stronger)) ?? defeat(stronger);
}

/** Ends the battle, and sees to what is left of both armies. */
export function conclude(turn: Turn, opening: Opening, { loser, how }: Defeat): BattleResult {
  const { battle, tell } = opening;
  const winner = foeOf(opening, loser);
  const verdict = { battle, winner: winner.army, loser: loser.army, how };
  tell(BATTLE, ENDS[how]({ region: battle.region, winner: winner.name, loser: loser.name }));
  turn.remove(battles, battle);

  const wasFought = how !== 'retreated' && battle.rounds > 0;
  if (wasFought && hasUnits(winner) && !winner.army.garrison) rewardVictory(turn, winner.army);
  if (battle.kind === 'naval' && hasUnits(winner)) takePrizes(turn, verdict);
  if (battle.kind === 'naval') loseUnitsAboard(turn, verdict);
  if (battle.kind === 'siege') endSiege(turn, verdict);

  for (const side of [loser, winner]) {
    const { army } = side;
    if (!stands(turn, army)) continue;
    if (!hasUnits(side)) {
      if (side === winner) tell(BATTLE, pyrrhic({ army: side.name }));
      loseCommander(turn, army, foeOf(opening, side).army.faction);
      dissolve(turn, army, { rule: BATTLE, working: wipedOut });
    } else if (side === loser && army.region === battle.region) {
      // In a battle that the GM has staged, the armies may be anywhere, and then stay there.
      fallBack(turn, army);
    }
  }
  return verdict;
}

function stands(turn: Turn, army: Army): boolean {
  return turn.find(armies, army.faction, army.army) === army;
}
