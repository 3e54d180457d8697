import { holdingsOf, noteList, order, phrase, reject } from '../../../engine';
import { Rejection, slot, term, words } from '../../../engine';
import type { Given, Turn } from '../../../engine';
import { pick } from '../army/army';
import { hasDeclared } from '../diplomacy/diplomacy';
import { armSlot, offMap, originSlot, pathSlot, soldiersSlot } from '../shared/slots';
import { engaged } from '../shared/soldiers';
import { lands } from '../tables/lands';
import { movementMapOf, pathAlong, type MovementMap } from './paths';

const whereTo = words('Name the squad’s cell, then where it goes.');
const isWater = phrase('{cell} is water, which needs seafaring.');
const tooSteep = phrase('Your squads are too slow to enter the mountains of {cell}.');
const isForeign = phrase(
  '{cell} belongs to {owner}, and you are at peace. Declare war to enter it.',
);
export const noPath = words('No path leads there: water, mountains or foreign land bar the way.');
const setsOut = words('On its way.');

interface March {
  readonly given: Given;
  readonly cell: string;
  readonly soldiers: number;
  readonly route: readonly string[];
}

export const marches = noteList<March>();

export const move = order({
  rule: 'civilization/move',
  verb: term('move', { also: 'march, go' }),
  help: words(
    'Moves a squad, or some of it, to a cell or through several. A long march goes on by itself; a move to its own cell halts it.',
  ),
  example: words('move 5 from C3 to D4'),
  slots: {
    soldiers: slot.maybe(soldiersSlot),
    arm: slot.maybe(armSlot),
    from: originSlot,
    to: slot.maybe(pathSlot),
  },
  inKorean: ['from', 'to', 'arm', 'soldiers'],
  apply(turn, args, given) {
    const { side } = given;
    const cells = [...args.from, ...(args.to ?? [])];
    const [cell] = cells;
    if (!cell || cells.length < 2) return reject(whereTo);
    const picked = pick(turn, side, cell, args);
    if (picked instanceof Rejection) return picked;

    const route = cells.filter((each, at) => at > 0 && each !== cells[at - 1]);
    const movementMap = movementMapOf(holdingsOf(turn, side), (other) =>
      hasDeclared(turn, side, other),
    );
    const [refusal] = route.flatMap((each) => barred(turn, movementMap, each) ?? []);
    if (refusal) return refusal;
    if (!pathAlong(movementMap, cell, route)) return reject(noPath);
    turn.note(engaged, { cell, nation: side, soldiers: picked.soldiers, leaves: route.length > 0 });
    turn.note(marches, { given, cell, soldiers: picked.soldiers, route });
    return setsOut;
  },
});

function barred(turn: Turn, movementMap: MovementMap, cell: string): Rejection | undefined {
  switch (movementMap.barrierAt(cell)) {
    case 'water':
      return reject(isWater({ cell }));
    case 'mountain':
      return reject(tooSteep({ cell }));
    case 'border':
      return reject(isForeign({ cell, owner: turn.get(lands, cell).nation }));
    default:
      return offMap(turn, cell);
  }
}
