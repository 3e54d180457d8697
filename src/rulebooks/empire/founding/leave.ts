import {
  holdingsOf,
  phrase,
  sameTable,
  type Cause,
  type RowOf,
  type SideChange,
  type Table,
  type Turn,
} from '../../../engine';
import { liftBlockades } from '../navy/blockade';
import { followOwners } from '../shared/colony';
import { agents } from '../tables/agents';
import { battles } from '../tables/battles';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { enemiesOf } from '../tables/wars';
import { callOff, ceaseFire, evacuate } from '../war/ceasefire';

const abandons = phrase('The regions of {side} now belong to nobody.');

/** The land stays on the map for whoever comes next, and foreign agents and armies go home. */
export function leave(turn: Turn, { side, cause }: SideChange): void {
  const tables = turn.rulebookOf(side)?.tables ?? [];
  for (const guest of turn.where(agents, 'host', side)) turn.remove(agents, guest);
  stopFighting(turn, side);
  strikeOut(turn, tables, factions, turn.get(factions, side), cause);
  liftBlockades(turn);
  followOwners(turn);
  turn.tell(cause.rule, abandons({ side }), 'public');
}

/** The GM may have typed a battle or an occupation that belongs to no war. */
function stopFighting(turn: Turn, side: string): void {
  for (const enemy of enemiesOf(holdingsOf(turn, side))) ceaseFire(turn, side, enemy);
  for (const battle of turn.rows(battles)) {
    if ([battle.attacker, battle.defender].includes(side)) callOff(turn, battle);
  }
  for (const region of turn.rows(regions)) {
    const { faction, occupier } = region;
    if (occupier !== null && [faction, occupier].includes(side)) evacuate(turn, region);
  }
}

/** Removes a row. A cell that named it is cleared, or, if it cannot be blank, its row goes too. */
function strikeOut(
  turn: Turn,
  tables: readonly Table[],
  home: Table,
  gone: RowOf<Table>,
  cause: Cause,
): void {
  turn.remove(home, gone, cause);
  const name = gone[home.key[0] ?? ''];
  for (const table of tables) {
    for (const [column, { kind }] of Object.entries(table.columns)) {
      if (!sameTable(kind.refers, home)) continue;
      for (const row of turn.rows(table)) {
        const named = [row[column]].flat();
        if (!named.includes(name)) continue;
        const rest = kind.several ? named.filter((each) => each !== name) : null;
        if (kind.blank === undefined) strikeOut(turn, tables, table, row, cause);
        else turn.set(table, row, { [column]: rest });
      }
    }
  }
}
