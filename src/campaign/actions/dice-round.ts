/** An action stops for the thread's dice, a round at a time. */
import {
  DICE_SYNTAXES,
  diceSyntax,
  threadDice,
  type DiceSyntax,
} from '../../engine/common/house-rules';
import { threadSees } from '../../engine/common/thread-dice';
import type { Roll } from '../../engine/dice/roller';
import { seededDice } from '../../engine/dice/seeds';
import { awaitedIn, wantedRolls, type Trial, type WantedRoll } from '../../engine/dice/wanted';
import type { Text } from '../../engine/text/language';
import { worldOf } from '../../engine/world';
import type { DiceWanted } from '../protocol';
import { Refusal } from '../refusal';
import type { Campaign } from '../storage/campaign';
import type { Secret } from '../storage/secret';
import type { Procedure } from './procedure';
import { linesFor } from './thread-dice/lines';
import { SYNTAXES } from './thread-dice/syntax';
import * as texts from './thread-dice/texts';

export function wantedFor(campaign: Campaign, { thread }: Procedure, secret: Secret): WantedRoll[] {
  const { position, rulebooks, head } = campaign;
  const world = worldOf(position, rulebooks);
  if (!thread || world.rule(threadDice).length === 0) return [];
  // Where each roll takes a message of its own, a spare one saves nothing.
  const trial: Trial = SYNTAXES[world.rule(diceSyntax)].oneAtATime
    ? (dice) => thread.trial(dice).filter(({ spare }) => !spare)
    : thread.trial;
  return wantedRolls(trial, seededDice(secret.seeds(head, position.turn)));
}

/** The rolls of the action that have their results in Table dice already. */
export function keptFor(
  { position, head }: Campaign,
  { thread }: Procedure,
  secret: Secret,
): Roll[] {
  const rolls = thread?.trial(seededDice(secret.seeds(head, position.turn))) ?? [];
  return rolls.filter(({ fromTable }) => fromTable);
}

export function everySyntax(): DiceSyntax[] {
  return Object.keys(DICE_SYNTAXES) as DiceSyntax[];
}

export class DiceAwaited extends Refusal {
  readonly dice: DiceWanted;

  constructor({ position, rulebooks }: Campaign, wanted: readonly WantedRoll[]) {
    super(texts.threadMustRoll({ n: wanted.length }));
    const world = worldOf(position, rulebooks);
    this.dice = {
      count: wanted.length,
      lines: linesFor(world, wanted),
      syntax: world.rule(diceSyntax),
      syntaxes: everySyntax().map((value) => ({
        value,
        label: DICE_SYNTAXES[value][world.language],
      })),
    };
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
