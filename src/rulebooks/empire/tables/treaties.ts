/** What binds two factions, in public. A pair has one treaty at most. */
import {
  choice,
  optional,
  reference,
  table,
  term,
  whole,
  words,
  type RowOf,
  type World,
} from '../../../engine';
import { factionHeader } from './columns';
import { factions } from './factions';
import type { Holdings } from './holdings';
import { parties } from './relations';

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
