import {
  fold,
  labelsMeant,
  noteList,
  only,
  order,
  phrase,
  reject,
  slot,
  term,
  words,
} from '../../../engine';
import type { Given, Occasion, QueuedOrder, Roll, Text, Turn, World } from '../../../engine';
import { factions } from '../tables/factions';
import { namesBattleRoll } from './battle-rolls';

export const REROLL = 'empire/reroll';
const EVENT = 'empire/event';

type Named = Pick<Roll, 'label' | 'rule' | 'subject' | 'audience'>;

interface Ticket extends Given {
  readonly isFor: (roll: Named) => boolean;
  readonly made: () => readonly [Roll, Roll] | undefined;
}

const rerolls = noteList<Ticket>();
const redeemed = noteList<Ticket>();

const noTicket = words('You have no reroll ticket left.');
const notRolled = words('No roll of yours had that label this turn, so you keep the ticket.');
const rolledAgain = phrase('{label} was rolled again.');
const rerolled = phrase('{label} came to {first}, and was rolled again: {second}.');

export const reroll = order({
  rule: REROLL,
  verb: term('reroll'),
  help: words(
    'Spends a ticket to roll one of your rolls again, named by its label or, in battle, by a word such as “phase”. Alone, it rerolls this turn’s event.',
  ),
  example: words('reroll'),
  first: true,
  slots: { label: slot.maybe(slot.freeText(words('LABEL'))) },
  apply(turn, { label }, given) {
    const { side } = given;
    const pledged = turn.notes(rerolls).filter((each) => each.side === side).length;
    if (turn.get(factions, side).tickets <= pledged) return reject(noTicket);
    const named = fold(label ?? EVENT);
    const isFor = (roll: Named) =>
      !turn.notes(redeemed).includes(ticket) &&
      isOwn(turn, roll, side) &&
      (labelsMeant(turn, named).includes(fold(roll.label)) ||
        (named === roll.rule && roll.subject.length === 1) ||
        (turn.rulesVersion >= 2 && namesBattleRoll(turn, label ?? '', roll)));
    const ticket: Ticket = { ...given, isFor, made: turn.dice.reroll(isFor) };
    turn.note(rerolls, ticket);
    return notRolled;
  },
});

/**
 * A faction's rolls name it first, but a battle's phase is the defender's too. One that it may not
 * see is not its own to change.
 */
function isOwn(world: World, { rule, subject, audience }: Named, side: string): boolean {
  const sees =
    audience === 'public' ||
    (audience !== 'gm' && 'sides' in audience && audience.sides.includes(side));
  const isShared = rule === 'empire/phase' && world.rulesVersion >= 2;
  return sees && (subject[0] === side || (isShared && subject[2] === side));
}

/**
 * Spends a ticket that names a roll of an earlier action, which the caller then makes again. Gives
 * the tickets that the faction held.
 */
export function redeemTicket(turn: Turn, side: string, occasion: Occasion): number | undefined {
  const { rule, audience = 'gm' } = occasion;
  const subject = occasion.subject.map((part) =>
    typeof part === 'object' ? part.side : String(part),
  );
  const roll = { label: turn.dice.labelOf(occasion), rule, subject, audience };
  const ticket = turn
    .notes(rerolls)
    .find((each) => each.side === side && !each.made() && each.isFor(roll));
  if (!ticket) return undefined;
  const { tickets } = turn.get(factions, side);
  turn.note(redeemed, ticket);
  spend(turn, ticket, rolledAgain(roll));
  return tickets;
}

export const isUnspent = ({ outcome }: QueuedOrder) => outcome === notRolled;

/** The last step, as a ticket is spent only if its roll was made. */
export function spendTickets(turn: Turn): void {
  for (const ticket of turn.notes(rerolls)) {
    const [first, second] = ticket.made() ?? [];
    if (!first || !second) continue;
    spend(turn, ticket, rerolled({ label: first.label, first: first.total, second: second.total }));
  }
}

function spend(turn: Turn, { side, conclude }: Ticket, told: Text): void {
  const faction = turn.find(factions, side);
  if (!faction) return;
  const cause = { rule: REROLL, working: told, audience: only(side) };
  turn.add(factions, faction, 'tickets', -Math.min(1, faction.tickets), cause);
  conclude(told);
}
