/**
 * An order form of the hand in Players, such as two cells swapped, would send one player another's
 * secrets, and that cannot be taken back. So such a file waits for the GM's word.
 */
import { hashOf } from '../../../engine/dice/hash';
import type { Mishap, PlayerFile, Register } from '../../storage/sharing/register';
import type { Seat } from './seats';

/**
 * Why the seat's file must wait, if it must. A side that is plainly handed over is no reason: one
 * given to a newcomer, or added to a player's own while nobody who is still in the game loses it.
 */
export function reassignment(
  seat: Seat,
  seats: readonly Seat[],
  files: readonly PlayerFile[],
): Mishap | undefined {
  // Earlier releases noted only the player's name.
  const shownIn = (file: PlayerFile) =>
    file.sides ?? (file.id ? seats.find(({ player }) => player === file.player)?.sides : []) ?? [];
  const shownTo = (email: string) => files.filter((file) => file.email === email).flatMap(shownIn);
  const playedBy = (email: string) =>
    seats.filter((each) => each.email === email).flatMap(({ sides }) => sides);

  const { email, file } = seat;
  const known = shownTo(email);
  const gaveUpOne = known.some((side) => !playedBy(email).includes(side));
  const isSecondFile = known.length > 0 && !file?.id;
  const waiting = file?.mishap?.kind === 'reassigned' ? file.mishap.sides : [];
  const sides = seat.sides.filter((side) => {
    if (known.includes(side)) return false;
    const readers = files.filter((each) => shownIn(each).includes(side));
    const isTaken = readers
      .map((each) => playedBy(each.email))
      .some((theirs) => theirs.length > 0 && !theirs.includes(side));
    return waiting.includes(side) || isTaken || (readers.length > 0 && (gaveUpOne || isSecondFile));
  });
  return sides.length > 0 ? { kind: 'reassigned', email, sides } : undefined;
}

/** Stands for what the GM is asked, so that a yes does not cover an edit made since. */
export function tokenOf(seats: readonly Seat[]): string {
  return hashOf(JSON.stringify(seats.map(({ email, sides }) => [email, sides]))).slice(0, 12);
}

export function acceptSides(register: Register, seats: readonly Seat[]): void {
  for (const { file, sides } of seats) {
    if (file?.mishap?.kind !== 'reassigned') continue;
    register.updateFile(file, { sides, mishap: undefined });
  }
}
