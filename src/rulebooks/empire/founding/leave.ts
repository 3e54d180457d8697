import {
  phrase,
  type Cause,
  type Passage,
  type RowOf,
  type Table,
  type Turn,
} from '../../../engine';
import { agents } from '../agents/tables';
import { factions } from '../realm/factions';

const abandons = phrase(
  'The regions of {side} now belong to nobody.',
  'Регионы державы «{side}» теперь ничьи.',
  '{side}의 지역은 이제 주인이 없습니다.',
  'Les régions de {side} ne sont plus à personne.',
);

/** The land stays on the map for whoever comes next, and foreign agents go home. */
export function leave(turn: Turn, { side, cause }: Passage): void {
  const tables = turn.rulebookOf(side)?.tables ?? [];
  for (const guest of turn.where(agents, 'host', side)) turn.remove(agents, guest);
  strikeOut(turn, tables, factions, turn.get(factions, side), cause);
  turn.tell(cause.rule, abandons({ side }), 'public');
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
      if (kind.refers !== home) continue;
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
