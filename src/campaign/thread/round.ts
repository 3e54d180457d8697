/** An action stops for the thread's dice, a round at a time. */
import { threadDice } from '../../engine/desk/house-rules';
import { threadSees } from '../../engine/desk/thread';
import type { Roll } from '../../engine/dice/roller';
import { seededDice } from '../../engine/dice/seeds';
import { awaitedIn, wantedRolls, type WantedRoll } from '../../engine/dice/wanted';
import type { Text } from '../../engine/text/language';
import { worldOf } from '../../engine/world';
import type { Procedure } from '../actions/procedure';
import type { Campaign } from '../campaign';
import type { DiceWanted } from '../protocol';
import { Refusal } from '../refusal';
import type { Secret } from '../secret';
import { linesFor } from './lines';
import * as texts from './texts';

export function wantedFor(campaign: Campaign, { thread }: Procedure, secret: Secret): WantedRoll[] {
  const { position, rulebooks, head } = campaign;
  if (!thread || worldOf(position, rulebooks).rule(threadDice).length === 0) return [];
  return wantedRolls(thread.trial, seededDice(secret.seeds(head, position.turn)));
}

export class DiceAwaited extends Refusal {
  readonly dice: DiceWanted;

  constructor({ position, rulebooks }: Campaign, wanted: readonly WantedRoll[]) {
    super(texts.threadMustRoll({ n: wanted.length }));
    this.dice = { count: wanted.length, lines: linesFor(worldOf(position, rulebooks), wanted) };
  }
}

/** For the confirmation, from the rolls of a rehearsal. */
export function threadNotes({ position, rulebooks }: Campaign, rolls: readonly Roll[]): Text[] {
  const world = worldOf(position, rulebooks);
  const kept = world
    .rule(threadDice)
    .filter((id) =>
      rolls.some(({ rule, audience }) => rule === id && !threadSees(world, audience)),
    );
  return [
    ...(awaitedIn(rolls).length ? [texts.willAsk] : []),
    ...(kept.length ? [texts.keptFromThread({ names: kept.join(', ') })] : []),
  ];
}
