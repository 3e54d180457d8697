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

const noTicket = words(
  'You have no reroll ticket left.',
  'Билетов на переброс не осталось.',
  '남은 리롤권이 없습니다.',
  'Il ne vous reste aucun ticket de relance.',
);
const notRolled = words(
  'No roll of yours had that label this turn, so you keep the ticket.',
  'В этот ход у вас не было броска с такой меткой, поэтому билет остаётся у вас.',
  '이번 턴에는 그런 라벨의 굴림이 없어 리롤권은 그대로 남습니다.',
  'Aucun de vos jets n’a porté ce libellé à ce tour : vous gardez le ticket.',
);
const rerolled = phrase(
  '{label} came to {first}, and was rolled again: {second}.',
  '{label}: выпало {first}, после переброса — {second}.',
  '{label}: {first}에서 다시 굴려 {second}.',
  '{label} a donné {first}, puis {second} à la relance.',
);

export const reroll = order({
  rule: RULE,
  verb: term('reroll', 'перебросить', '리롤', 'relancer', 'переброс, перебрасываю, relance'),
  help: words(
    'Spends a ticket to roll one of your rolls again, named by its label. Alone, it rerolls this turn’s event.',
    'Тратит билет на переброс одного вашего броска, названного по метке. Без метки перебрасывает событие этого хода.',
    '리롤권을 써서 라벨로 지정한 자세력의 굴림 하나를 다시 굴립니다. 라벨이 없으면 이번 턴의 이벤트를 다시 굴립니다.',
    'Dépense un ticket pour relancer un de vos jets, désigné par son libellé. Seul, il relance l’événement du tour.',
  ),
  example: words('reroll', 'перебросить', '리롤', 'relancer'),
  first: true,
  slots: { label: slot.maybe(slot.freeText(words('LABEL', 'МЕТКА', '라벨', 'LIBELLÉ'))) },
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
