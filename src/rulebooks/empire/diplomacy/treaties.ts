/** Signing a treaty, and ending one. */
import { houseRule, noteList, order, phrase } from '../../../engine';
import { reject, slot, term, whole, words } from '../../../engine';
import type { Problem, Turn, World } from '../../../engine';
import { factionSlot } from '../shared/slots';
import { TREATIES, treaties, treatyBetween, type TreatyKind } from '../tables/treaties';
import { DIPLOMACY, sway } from './relations';

export const treatySlot = () =>
  slot.keyword(TREATIES, words('TREATY', 'ДОГОВОР', '협정', 'TRAITÉ'));

/** Whether the treaty in force leaves nothing for this one to add. */
export function covers(inForce: TreatyKind | undefined, wanted: TreatyKind): boolean {
  return inForce === wanted || inForce === 'alliance';
}

const signed = phrase(
  '{faction} and {other} sign a treaty: {treaty}.',
  '{faction} и {other} заключают {treaty}.',
  '{faction:와/과} {other:이/가} {treaty:을/를} 맺었습니다.',
  '{faction} et {other} signent un traité : {treaty}.',
);

export function sign(turn: Turn, faction: string, other: string, treaty: TreatyKind): void {
  const inForce = treatyBetween(turn, faction, other);
  if (covers(inForce?.treaty, treaty)) return;
  if (inForce) turn.set(treaties, inForce, { treaty, since: turn.turn });
  else turn.insert(treaties, { faction, other, treaty, since: turn.turn });
  turn.tell(DIPLOMACY, signed({ faction, other, treaty: TREATIES[treaty] }), 'public');
}

export const renouncingOffends = houseRule({
  id: `${DIPLOMACY}.renouncing-offends`,
  kind: whole({ least: 0 }),
  default: 25,
  source: 'turnwright',
  meaning: words(
    'The base opinion that a faction loses with the other party by ending a treaty.',
    'Насколько падает базовое мнение о державе, расторгшей договор, у другой стороны.',
    '협정을 파기한 세력에 대해 상대 세력이 잃는 기본 우호도.',
    'L’opinion de base qu’une faction perd auprès de l’autre en rompant un traité.',
  ),
});

const noTreaty = phrase(
  'You have no such treaty with {other}.',
  'Такого договора с державой {other} у вас нет.',
  '{other:와/과} 맺은 그런 협정이 없습니다.',
  'Vous n’avez pas de tel traité avec {other}.',
);
const willEnd = words(
  'The treaty ends with this turn.',
  'Договор прекращается в конце этого хода.',
  '협정은 이번 턴으로 끝납니다.',
  'Le traité prend fin avec ce tour.',
);
const renounced = phrase(
  '{faction} ends its {treaty} with {other}.',
  '{faction} расторгает {treaty} с державой {other}.',
  '{faction:이/가} {other:와/과}의 {treaty:을/를} 파기했습니다.',
  '{faction} rompt son traité avec {other} : {treaty}.',
);

const notices = noteList<{ faction: string; other: string; treaty: TreatyKind }>();

export const renounce = order({
  rule: DIPLOMACY,
  verb: term('renounce', 'расторгнуть', '파기', 'rompre', 'расторгаю, разорвать, dénoncer'),
  help: words(
    'Ends your treaty with a faction, which will think less of you.',
    'Расторгает договор с державой; её мнение о вас ухудшится.',
    '상대 세력과의 협정을 파기합니다. 우호도가 떨어집니다.',
    'Met fin à votre traité avec une faction, qui vous en voudra.',
  ),
  example: words(
    'renounce alliance with Anatolin',
    'расторгнуть союз с Анатолином',
    '아나톨린과 동맹 파기',
    'rompre alliance avec Anatolin',
  ),
  slots: { treaty: slot.maybe(treatySlot()), other: factionSlot() },
  inKorean: ['other', 'treaty'],
  apply(turn, { treaty: named, other }, { side }) {
    const treaty = treatyBetween(turn, side, other)?.treaty;
    const given = turn.notes(notices).some((each) => each.faction === side && each.other === other);
    if (!treaty || given || (named ?? treaty) !== treaty) return reject(noTreaty({ other }));
    turn.note(notices, { faction: side, other, treaty });
    return willEnd;
  },
});

/** After all orders, so that it does not matter whose were carried out first. */
export function endTreaties(turn: Turn): void {
  for (const { faction, other, treaty } of turn.notes(notices)) {
    const row = treatyBetween(turn, faction, other);
    if (row?.treaty === treaty) turn.remove(treaties, row);
    const told = renounced({ faction, other, treaty: TREATIES[treaty] });
    sway(turn, faction, other, -turn.rule(renouncingOffends), { rule: DIPLOMACY, working: told });
    turn.tell(DIPLOMACY, told, 'public');
  }
}

const twice = phrase(
  '{faction} and {other} have two rows. Keep one.',
  'У держав {faction} и {other} две строки. Оставьте одну.',
  '{faction:와/과} {other}의 행이 둘입니다. 하나만 남기세요.',
  '{faction} et {other} ont deux lignes. N’en gardez qu’une.',
);

export function checkTreaties(world: World): Problem[] {
  return world
    .rows(treaties)
    .filter(({ faction, other }) => faction > other && world.find(treaties, other, faction))
    .map((row) => ({ place: { table: treaties, row, column: 'other' }, text: twice(row) }));
}
