/** Who may open the shared files. */
import type { Platform, SharedFile } from '../../platform';
import type { Switches } from '../../protocol';
import type { Mishap, PlayerFile, PublishedFile, Register } from '../../storage/sharing/register';
import { mishapIn, UnusableFile } from './mishaps';
import type { Seat } from './seats';

const SHUT = { open: false, delivered: false, printing: undefined, mishap: undefined };

/** Drive may not count a file as the add-on's own: earlier releases made them through Sheets. */
export function setLink(platform: Platform, file: SharedFile, on: boolean): void {
  try {
    file.shareByLink(on);
  } catch (error) {
    throw platform.failureKindOf(error) === 'missing' ? new UnusableFile('unlinkable') : error;
  }
}

export function shutBoard(platform: Platform, register: Register): Mishap | undefined {
  return shut(platform, register.state.board, (changes) => {
    register.updateBoard(changes);
  });
}

/** Turnwright never opens the link of such a file, so one that it cannot see is taken for closed. */
export function shutPlayerFile(platform: Platform, register: Register, file: PlayerFile) {
  return shut(platform, file, (changes) => {
    const isShut = changes.mishap?.kind === 'unlinkable';
    register.updateFile(file, isShut ? SHUT : changes);
  });
}

/**
 * Shuts everyone out, whoever let them in: an editor can invite others, or open the link. Gives
 * what kept it from being sure of that.
 */
function shut(
  platform: Platform,
  published: PublishedFile,
  note: (changes: Partial<PublishedFile>) => void,
): Mishap | undefined {
  if (published.id === undefined) return undefined;
  const file = platform.file(published.id);
  // Noted first, so that nobody is shut out who would not be let in again.
  note({ delivered: false, printing: undefined });
  const byName = mishapIn(platform, published, () => {
    for (const { email } of file.guests()) file.revoke(email);
  });
  const byLink = mishapIn(platform, published, () => {
    setLink(platform, file, false);
  });
  const mishap = byName?.kind === 'gone' ? undefined : (byName ?? byLink);
  note({ open: mishap !== undefined, mishap });
  return mishap;
}

interface LeftOpen {
  readonly way: keyof Switches;
  /** The player, or in an open game their address. The board has none. */
  readonly name?: string;
  readonly published: PublishedFile;
  readonly markShut: () => void;
}

/** All that is open to somebody who is no longer meant to have it. */
export function leftOpen(platform: Platform, register: Register, seats: readonly Seat[]) {
  const { hasBoard, hasPlayerFiles, isOpenGame, board, viewers } = register.state;
  const found: LeftOpen[] = [];
  if (board.open && !hasBoard) {
    const markShut = () => {
      register.updateBoard(SHUT);
    };
    found.push({ way: 'board', published: board, markShut });
  }
  for (const file of register.files.filter(({ open }) => open)) {
    if (hasPlayerFiles && seats.some((seat) => seat.file?.slot === file.slot)) continue;
    const markShut = () => {
      register.updateFile(file, SHUT);
    };
    found.push({ way: 'playerFiles', name: file.player, published: file, markShut });
  }
  for (const email of viewers) {
    if (isOpenGame && seats.some((seat) => seat.email === email)) continue;
    const markShut = () => {
      register.dropViewer(email);
    };
    found.push({ way: 'openGame', name: email, published: { id: platform.fileId() }, markShut });
  }
  return found;
}
