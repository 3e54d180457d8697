/** An open game: the players may view the campaign's own file. */
import { openGame } from '../../../engine/common/house-rules';
import { worldOf } from '../../../engine/world';
import type { Request } from '../../../workbook/requests';
import type { Platform } from '../../platform';
import type { Campaign } from '../../storage/campaign';
import type { Mishap, Register } from '../../storage/sharing/register';
import { mishapIn } from './mishaps';
import { protection, protectionId } from './rewrite-tabs';
import { isAddress, seatsIn } from './seats';

export function isOpen({ position, rulebooks }: Campaign): boolean {
  return worldOf(position, rulebooks).rule(openGame);
}

/**
 * Lets the players in and shuts out those who have left, or everyone once the game is no longer
 * open. Whoever the GM let in by hand is left alone. Gives what failed, by e-mail address.
 */
export function keepOpenGame(campaign: Campaign, register: Register): Map<string, Mishap> {
  const { platform, position, rulebooks } = campaign;
  const failures = new Map<string, Mishap>();
  const { isOpenGame, viewers, guarded } = register.state;
  if (!isOpenGame && viewers.length + guarded.length === 0) return failures;

  const on = isOpenGame && isOpen(campaign);
  if (on !== isOpenGame) register.update({ isOpenGame: on });
  const file = platform.file(platform.fileId());
  const attempt = (email: string, work: () => void) => {
    const mishap = mishapIn(platform, {}, work);
    if (mishap) failures.set(email, mishap);
  };
  const seats = on ? seatsIn(worldOf(position, rulebooks), []) : [];
  const wanted = new Set(seats.map(({ email }) => email).filter(isAddress));
  for (const email of viewers.filter((each) => !wanted.has(each))) {
    attempt(email, () => {
      file.revoke(email);
      register.dropViewer(email);
    });
  }

  if (!on) {
    guard(campaign, register);
    return failures;
  }
  const guests = file.guests();
  const editors = guests.filter(({ role }) => role === 'editor').map(({ email }) => email);
  // A protection has been seen to stop even the owner, if it does not name them.
  const gms = [...new Set([platform.account(), file.owner() ?? platform.account(), ...editors])];
  guard(campaign, register, gms);
  const inside = new Set([...gms, ...guests.map(({ email }) => email)]);
  for (const email of [...wanted].filter((each) => !inside.has(each))) {
    attempt(email, () => {
      // Noted first, so that nobody is let in who would not be shut out again.
      register.update({ viewers: [...new Set([...register.state.viewers, email])] });
      file.grant(email, 'viewer');
    });
  }
  return failures;
}

/** Protects every tab from all but these editors, or without any, lifts the protections. */
function guard({ platform, tabs }: Campaign, register: Register, editors?: string[]): void {
  const ids = tabs.map(({ id }) => id);
  const isGuarded = (id: number) => register.state.guarded.includes(id);
  const lifting = (id: number) => ({
    deleteProtectedRange: { protectedRangeId: protectionId(id) },
  });
  const requests = editors
    ? ids.filter((id) => !isGuarded(id)).map((id) => protection(id, editors))
    : ids.filter(isGuarded).map(lifting);
  writeWhatCanBe(platform, requests);
  register.update({ guarded: editors ? ids : [] });
}

/** The GM may have protected a tab or lifted a protection by hand, which spoils a whole batch. */
function writeWhatCanBe(platform: Platform, requests: readonly Request[]): void {
  try {
    if (requests.length > 0) platform.write(requests);
    return;
  } catch (error) {
    if (!platform.isInvalid(error)) throw error;
  }
  if (requests.length === 1) return;
  const half = Math.ceil(requests.length / 2);
  writeWhatCanBe(platform, requests.slice(0, half));
  writeWhatCanBe(platform, requests.slice(half));
}
