/** Whether a turn may be played with nobody watching. */
import { players } from '../../../engine/common/players';
import { answers } from '../../../engine/play/bookkeeping';
import { readiness } from '../../../engine/play/forecast';
import { writtenOrders } from '../../../engine/play/order-queue';
import { joined, type Text } from '../../../engine/text/language';
import { worldOf } from '../../../engine/world';
import { withAnnounced } from '../../actions/announced';
import { cautionsOf } from '../../actions/cautions';
import { clockOf } from '../../actions/clock/clock';
import { deadlineIn, faultIn } from '../../actions/clock/reading';
import { isKnownZone } from '../../actions/clock/zone';
import { fightsWait } from '../../actions/open-turn';
import { renameNotice } from '../../actions/roster/by-hand';
import type { Campaign } from '../../storage/campaign';
import { throwawayDice } from '../../storage/secret';
import * as texts from './texts';

/** What keeps the clock from telling when a turn is due, or from moving on after one. */
export function clockFault(campaign: Campaign): Text | undefined {
  const { platform, settings } = campaign;
  const { turnLength, timeZone: zone = '' } = settings;
  if (!turnLength) return texts.needsLength;
  if (!isKnownZone(platform, zone)) return texts.unknownZone({ zone });
  const reading = deadlineIn(campaign);
  return reading.kind === 'date' ? undefined : (faultIn(reading) ?? texts.needsDate);
}

export interface Readiness {
  readonly awaited: readonly string[];
  readonly allDone: boolean;
}

/**
 * To have sent an order is not to have finished. `ticked` are the players who have said in their
 * own file that they have.
 */
export function progressOf(campaign: Campaign, ticked: readonly string[]): Readiness {
  const { platform, position, rulebooks } = campaign;
  const world = worldOf(position, rulebooks);
  const ready = readiness(withAnnounced(campaign), rulebooks, throwawayDice(platform));
  const items = writtenOrders(world);
  const typed = items.filter(({ source }) => source === 'typed');
  const rested = (side: string) => {
    const rulebook = world.rulebookOf(side);
    const passed = typed.some(({ sides, frames }) => sides.includes(side) && frames?.has('pass'));
    return (
      passed || ready.get(side) === true || rulebook?.rules.outOfPlay?.(world, side) !== undefined
    );
  };
  const answered = answers(world, items);
  const people = world.rows(players).filter((row) => answered.has(row.player) && !row.autopilot);
  // Or a game of autopilots and standing orders would play a turn every hour.
  const stirred = people.some(
    ({ player, sides }) =>
      ticked.includes(player) || typed.some((item) => item.sides.some((s) => sides.includes(s))),
  );
  const awaited = people
    .filter(({ player, sides }) => !ticked.includes(player) && !sides.every(rested))
    .map(({ player }) => player);
  return { awaited, allDone: stirred && awaited.length === 0 };
}

/** Why a sound turn must wait for the GM. Thread dice are found by trying to play it. */
export function waitsForGm(campaign: Campaign): Text | undefined {
  const { position, rulebooks, head } = campaign;
  if (clockOf(campaign).paused) return texts.paused;
  const cautions = cautionsOf(campaign);
  if (cautions.length > 0) return joined(cautions, ' ');
  // Its deadline has usually passed, and it was undone for a reason.
  if (head.undone.some(({ turn }) => turn === position.turn)) return texts.wasUndone;
  return fightsWait(worldOf(position, rulebooks)) ? texts.battlesWait : renameNotice(campaign);
}
