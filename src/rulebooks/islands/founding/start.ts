import {
  filled,
  phrase,
  type Filled,
  type Newcomer,
  type Rules,
  type SideChange,
  type Turn,
} from '../../../engine';
import { removeCreature } from '../fight/muster';
import { makePeace } from '../island/annex';
import { actionPoints } from '../shared/sums';
import { creatures, items } from '../tables/creatures';
import { startingLevel } from '../tables/house-rules';
import { asteroids, islands } from '../tables/islands';

export const PRINTED: Rules = { rule: (houseRule) => houseRule.default };

const appears = phrase('{side} drifts into the cell {cell}.');
const driftsAway = phrase('{side} drifts away for good.');

/** A cell each, so that nobody is attacked before the GM brings two islands together. */
const cellName = (index: number) => `A${index + 1}`;

/** An island starts empty: making its people is the player's first turn. */
export function start(sides: readonly string[]): Filled[] {
  const level = startingLevel.default;
  return [
    filled(
      islands,
      sides.map((island, index) => ({
        island,
        level,
        cell: cellName(index),
        points: actionPoints(PRINTED, level),
      })),
    ),
  ];
}

/** The details, if any, name its cell. */
export function join(turn: Turn, { side, cause, details }: Newcomer): undefined {
  let index = 0;
  while (turn.where(islands, 'cell', cellName(index)).length > 0) index++;
  const cell = details.trim() || cellName(index);
  const row = turn.insert(islands, { island: side, cell });
  turn.add(islands, row, 'level', turn.rule(startingLevel), cause);
  turn.add(islands, row, 'points', actionPoints(turn, row.level), cause);
  turn.tell(cause.rule, appears({ side, cell }), 'public');
  return undefined;
}

export function leave(turn: Turn, { side, cause }: SideChange): void {
  makePeace(turn, side);
  for (const row of turn.where(creatures, 'island', side)) removeCreature(turn, row, cause);
  for (const row of turn.where(items, 'island', side)) turn.remove(items, row, cause);
  for (const row of turn.where(asteroids, 'island', side)) turn.remove(asteroids, row);
  turn.remove(islands, turn.get(islands, side), cause);
  turn.tell(cause.rule, driftsAway({ side }), 'public');
}
