import type { View } from './view';
import type { World } from './world';

/** What a side knows of itself. A view is one, so autopilots can use the rules' own sums. */
export type Holdings = Pick<
  View,
  'side' | 'turn' | 'rulesVersion' | 'rulebook' | 'rule' | 'all' | 'own'
>;

/** For the rules. Unlike a view it follows the world as that changes, and only its type hides secrets. */
export function holdingsOf(world: World, side: string): Holdings {
  return {
    side,
    turn: world.turn,
    rulesVersion: world.rulesVersion,
    rulebook: world.rulebookOf(side),
    rule: (houseRule) => world.rule(houseRule),
    all: (table) => world.rows(table),
    own: (table) => world.where(table, table.owner ?? '', side as never),
  };
}
