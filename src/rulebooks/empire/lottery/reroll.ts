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
import type { Given, Roll, Turn } from '../../../engine';
import { factions } from '../tables/factions';

const RULE = 'empire/reroll';
const EVENT = 'empire/event';

const rerolls = noteList<Given & { readonly made: () => readonly [Roll, Roll] | undefined }>();

const noTicket = words('You have no reroll ticket left.');
const notRolled = words('No roll of yours had that label this turn, so you keep the ticket.');
const rerolled = phrase('{label} came to {first}, and was rolled again: {second}.');

export const reroll = order({
  rule: RULE,
  verb: term('reroll'),
  help: words(
    'Spends a ticket to roll one of your rolls again, named by its label. Alone, it rerolls this turn’s event.',
  ),
  example: words('reroll'),
  first: true,
  slots: { label: slot.maybe(slot.freeText(words('LABEL'))) },
  apply(turn, { label }, given) {
    const { side } = given;
    const pledged = turn.notes(rerolls).filter((each) => each.side === side).length;
    if (turn.get(factions, side).tickets <= pledged) return reject(noTicket);
    const named = fold(label ?? EVENT);
    const made = turn.dice.reroll(
      (roll) =>
        isOwn(roll, side) &&
        (labelsMeant(turn, named).includes(fold(roll.label)) ||
          (named === roll.rule && roll.subject.length === 1)),
    );
    turn.note(rerolls, { ...given, made });
    return notRolled;
  },
});

/** A faction's rolls name it first. One that it may not see is not its own to change. */
function isOwn({ subject, audience }: Roll, side: string): boolean {
  const sees =
    audience === 'public' ||
    (audience !== 'gm' && 'sides' in audience && audience.sides.includes(side));
  return sees && subject[0] === side;
}

/** The last step, as a ticket is spent only if its roll was made. */
export function spendTickets(turn: Turn): void {
  for (const { side, made, conclude } of turn.notes(rerolls)) {
    const [first, second] = made() ?? [];
    const faction = turn.find(factions, side);
    if (!first || !second || !faction) continue;
    const told = rerolled({ label: first.label, first: first.total, second: second.total });
    const cause = { rule: RULE, working: told, audience: only(side) };
    turn.add(factions, faction, 'tickets', -Math.min(1, faction.tickets), cause);
    conclude(told);
  }
}
