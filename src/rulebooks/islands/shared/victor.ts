/** The GM names the winner of an attack. A fight between the two islands only suggests one. */
import { decisions, term, type Turn } from '../../../engine';
import { islands } from '../tables/islands';

export const ANNEX = 'islands/annex';

export const VICTORS = {
  attacker: term('attacker'),
  defender: term('defender'),
  nobody: term('nobody', { also: 'draw' }),
};

export function suggestVictor(
  turn: Turn,
  fought: ReadonlySet<string>,
  won: ReadonlySet<string>,
): void {
  for (const island of fought) {
    const { attacking } = turn.get(islands, island);
    const asked = turn.find(decisions, ANNEX, island);
    if (!asked || attacking === null || !fought.has(attacking)) continue;
    const victor =
      won.has(island) === won.has(attacking) ? 'nobody' : won.has(island) ? 'attacker' : 'defender';
    turn.set(decisions, asked, { suggested: VICTORS[victor][turn.language] });
  }
}
