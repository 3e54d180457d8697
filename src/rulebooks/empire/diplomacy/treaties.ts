/** What binds two factions, in public. A pair has one treaty at most. */
import { choice, houseRule, notebook, optional, order, phrase, reference } from '../../../engine';
import { reject, slot, table, term, whole, words } from '../../../engine';
import type { Problem, RowOf, Turn, World } from '../../../engine';
import { factionHeader } from '../realm/columns';
import { factions } from '../realm/factions';
import type { Holdings } from '../realm/holdings';
import { factionSlot } from '../realm/slots';
import { DIPLOMACY, parties, sway } from './relations';

export const TREATIES = {
  pact: term(
    'non-aggression pact',
    'пакт о ненападении',
    '불가침 협정',
    'pacte de non-agression',
    'pact, non-aggression, nap, пакт, ненападение, 불가침, 불가침 조약, pacte, non-agression',
  ),
  alliance: term('alliance', 'союз', '동맹 협정', 'alliance', 'an alliance, альянс, 동맹'),
};
export type TreatyKind = keyof typeof TREATIES;

export const treatyHeader = term('Treaty', 'Договор', '협정', 'Traité');
export const treatySlot = () =>
  slot.keyword(TREATIES, words('TREATY', 'ДОГОВОР', '협정', 'TRAITÉ'));

const eitherWay = words(
  'One of the two; it does not matter which.',
  'Одна из двух держав, в любом порядке.',
  '두 세력 중 하나. 순서는 상관없습니다.',
  'L’une des deux, peu importe laquelle.',
);

export const treaties = table({
  id: 'empire.treaties',
  name: term('Treaties', 'Договоры', '협정', 'Traités'),
  about: words(
    'The treaties in force, a row for each pair of factions. Everyone knows of them.',
    'Действующие договоры, по строке на пару держав. Они известны всем.',
    '유효한 협정. 두 세력마다 한 행이며 모두에게 공개됩니다.',
    'Les traités en vigueur, une ligne par paire de factions. Tous les connaissent.',
  ),
  key: ['faction', 'other'],
  hidden: 'when empty',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: eitherWay,
      audience: 'public',
    },
    other: { ...parties.other, note: eitherWay, audience: 'public' },
    treaty: {
      kind: choice(TREATIES),
      header: treatyHeader,
      note: words(
        'An alliance includes non-aggression.',
        'Союз включает ненападение.',
        '동맹은 불가침을 포함합니다.',
        'Une alliance comprend la non-agression.',
      ),
      audience: 'public',
      role: 'state',
    },
    since: {
      kind: optional(whole({ least: 0 })),
      header: term('Since turn', 'С хода', '체결 턴', 'Depuis le tour'),
      note: words(
        'When it was made.',
        'Когда заключён.',
        '협정을 맺은 턴.',
        'Quand il a été conclu.',
      ),
      audience: 'public',
      role: 'state',
    },
  },
});
export type Treaty = RowOf<typeof treaties>;

export function treatyBetween(world: World, one: string, other: string): Treaty | undefined {
  return world.find(treaties, one, other) ?? world.find(treaties, other, one);
}

export function treatyWith(holdings: Holdings, other: string): TreatyKind | undefined {
  const pair = [holdings.side, other];
  return holdings
    .all(treaties)
    .find((row) => pair.includes(row.faction) && pair.includes(row.other))?.treaty;
}

export function alliesOf(holdings: Holdings): string[] {
  return holdings.all(treaties).flatMap(({ faction, other, treaty }) => {
    if (treaty !== 'alliance' || ![faction, other].includes(holdings.side)) return [];
    return faction === holdings.side ? other : faction;
  });
}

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

const notices = notebook<{ faction: string; other: string; treaty: TreatyKind }>();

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
