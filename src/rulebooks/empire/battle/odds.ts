import { total, type Bout, type Turn } from '../../../engine';
import { CAPTURE } from '../navy/capture';
import { troops, type Army } from '../tables/armies';
import { armiesIn, battles, type Battle } from '../tables/battles';
import { CLASH } from './damage';
import { fightToTheEnd, hasRoundsLeft } from './fight';

/** Fights the rounds left in this turn, or the next turn's if there are none. For throwaway dice. */
export function tryBattle(turn: Turn, battle: Battle): Bout {
  const [attacker, defender] = armiesIn(turn, battle);
  if (!hasRoundsLeft(turn, battle)) turn.set(battles, battle, { rounds: 0 });
  const { verdict } = fightToTheEnd(turn, battle, 1);
  return {
    winner: verdict && (verdict.winner === attacker ? 0 : 1),
    losses: [unitsLost(turn, attacker), unitsLost(turn, defender)],
  };
}

/** Destroyed or captured. The survivors of an army that is dissolved have only gone home. */
function unitsLost({ postings }: Turn, { faction }: Army): number {
  const lost = postings.filter(
    ({ table, key, rule, change }) =>
      table === troops.id && key[0] === faction && change < 0 && [CLASH, CAPTURE].includes(rule),
  );
  return total(lost.map(({ change }) => -change)).toNumber();
}
