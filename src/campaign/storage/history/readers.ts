/** Who a reader of today was when an entry was written. Its lines are addressed by the names of its day. */
import type { Viewer } from '../../../engine/audience';
import { isGm } from '../../../engine/common/players';
import type { Rulebook } from '../../../engine/rulebook';
import type { Tables } from '../../../engine/tables/store';
import type { HistoryEntry } from './entry';
import { viewerBefore } from './names';
import { printOfNames, seatsIn, typedOver, type PlayerCells } from './typed-over';

type Step = Pick<HistoryEntry, 'action' | 'inputs' | 'result' | 'names'>;

/** The reader as each of these entries knows them. They come oldest first, with every change of roster. */
export function readersOf(
  known: readonly Rulebook[],
  viewer: Viewer,
  entries: readonly Step[],
  today: Tables,
): Viewer[] {
  let [reader, later] = [viewer, today];
  return [...entries]
    .reverse()
    .map(({ action, inputs, result, names = [] }) => {
      const then = beforeEdits(known, reader, result, later);
      reader = viewerBefore(then, [names]);
      // What an undo found was taken back, and does not follow from the entries before it.
      later = action === 'undo' || action === 'undo, new dice' ? result : inputs;
      return then;
    })
    .reverse();
}

/**
 * Across what the GM did by hand. A player is who they were, whatever their side is called now. They
 * come into another side's past only if it was plainly handed to them: they gave up none for it, and
 * nobody who is still in the game lost it. Anything else may be a name that has changed hands.
 */
function beforeEdits(
  known: readonly Rulebook[],
  viewer: Viewer,
  before: Tables,
  after: Tables,
): Viewer {
  if (printOfNames(known, before) === printOfNames(known, after)) return viewer;
  const changes = [typedOver(known, before, after)];
  const [then, now] = [seatsIn(before), seatsIn(after)];
  const formerSeat = ({ player, email }: Pick<PlayerCells, 'player' | 'email'>) => {
    const name = viewerBefore({ player, sides: [] }, changes).player;
    const hasLeft = (seat: PlayerCells) => !now.some((each) => each.player === seat.player);
    return (
      then.find((seat) => seat.player === name) ??
      then.find((seat) => email !== '' && seat.email === email && hasLeft(seat))
    );
  };
  const people = now
    .filter(({ player, autopilot }) => !autopilot && !isGm(player))
    .map((seat) => ({ sides: seat.sides, had: formerSeat(seat)?.sides ?? [] }));
  const formerSides = (sides: readonly string[]) =>
    sides.flatMap((side) =>
      people.some((each) => each.sides.includes(side) && each.had.includes(side))
        ? [side]
        : viewerBefore({ sides: [side] }, changes).sides,
    );

  const { player } = viewer;
  const held = formerSides(viewer.sides);
  if (player === undefined) return { sides: held };
  const was = formerSeat(now.find((seat) => seat.player === player) ?? { player, email: '' });
  const gaveUpOne = was?.sides.some((side) => !held.includes(side));
  const wasTaken = (side: string) =>
    people.some(({ sides, had }) => had.includes(side) && !formerSides(sides).includes(side));
  const handed = gaveUpOne ? [] : held.filter((side) => !wasTaken(side));
  return {
    ...(was && { player: was.player }),
    sides: [...new Set([...(was?.sides ?? []), ...handed])],
  };
}
