import type { Column, Table, View, World } from '../../../engine';

/** What a faction knows of itself. A view is one, so autopilots can use the rules' own sums. */
export type Holdings = Pick<View, 'side' | 'turn' | 'rulebook' | 'rule' | 'all' | 'own'>;

/** Unlike a view, it follows the world as that changes. */
export function holdingsOf(world: World, side: string): Holdings {
  type Columns = Readonly<Record<string, Column>>;
  return {
    side,
    turn: world.turn,
    rulebook: world.rulebookOf(side),
    rule: (houseRule) => world.rule(houseRule),
    all: (table) => world.rows(table),
    own: <C extends Columns>(table: Table<C>) =>
      world.where(table as Table, table.owner ?? '', side) as ReturnType<typeof world.rows<C>>,
  };
}
