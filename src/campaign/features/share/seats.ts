/** Who gets a file, and which. */
import { players } from '../../../engine/common/players';
import type { Language } from '../../../engine/text/language';
import type { World } from '../../../engine/world';
import { isCaretaker } from '../../actions/roster/seats';
import type { PlayerFile } from '../../storage/sharing/register';

export interface Seat {
  readonly player: string;
  readonly sides: readonly string[];
  readonly language: Language;
  /** In lower case, as it was typed. */
  readonly email: string;
  readonly file?: PlayerFile | undefined;
}

export function isAddress(email: string): boolean {
  return /^[^\s@,;<>]+@[^\s@,;<>]+\.[^\s@,;<>]+$/.test(email);
}

/** A file follows its address through a change of name. Namesakes of one address get one each. */
export function seatsIn(world: World, files: readonly PlayerFile[]): Seat[] {
  const seats = world
    .rows(players)
    .filter((row) => !isCaretaker(row) && row.sides.length > 0)
    .map(({ player, sides, email, language }) => ({
      player,
      sides,
      email: email.trim().toLowerCase(),
      language: language ?? world.language,
    }));
  const exact = seats.map(({ player, email }) =>
    files.find((file) => file.email === email && file.player === player),
  );
  const spare = files.filter((file) => !exact.includes(file));
  return seats.map((seat, at) => {
    if (exact[at]) return { ...seat, file: exact[at] };
    const former = spare.findIndex(({ email }) => email === seat.email);
    return { ...seat, file: former < 0 ? undefined : spare.splice(former, 1)[0] };
  });
}
