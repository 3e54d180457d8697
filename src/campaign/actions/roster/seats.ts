/** Changes to the rows of Players. */
import { isGm, players } from '../../../engine/common/players';
import { revised } from '../../../engine/tables/store';
import { rowOf } from '../../../engine/tables/table';
import { spellings } from '../../../engine/text/language';
import type { Player } from './plan';

/** The name of the row that holds the sides which retired players have left to the autopilot. */
export const autopilotName = players.columns.autopilot.header;

export function isAutopilot({ player, autopilot }: Player): boolean {
  return autopilot && spellings(autopilotName).includes(player);
}

/** The GM and the autopilot only look after a side until somebody plays it. */
export function isCaretaker(row: Player): boolean {
  return isGm(row.player) || isAutopilot(row);
}

/** Gives a player more sides, and a row if they have none. */
export function seated(
  rows: readonly Player[],
  seat: Pick<Player, 'player' | 'sides'> & Partial<Player>,
): Player[] {
  if (!rows.some(({ player }) => player === seat.player)) return [...rows, rowOf(players, seat)];
  return rows.map((row) =>
    row.player === seat.player
      ? revised(row, { ...seat, sides: [...new Set([...row.sides, ...seat.sides])] })
      : row,
  );
}

export function takenFromCaretakers(rows: readonly Player[], side: string): Player[] {
  return rows.flatMap((row) => {
    if (!isCaretaker(row) || !row.sides.includes(side)) return row;
    const sides = row.sides.filter((each) => each !== side);
    return sides.length === 0 && isAutopilot(row) ? [] : revised(row, { sides });
  });
}
