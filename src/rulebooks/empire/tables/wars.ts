import {
  optional,
  reference,
  table,
  term,
  whole,
  words,
  type RowOf,
  type World,
} from '../../../engine';
import { factions } from './factions';
import type { Holdings } from './holdings';

export const WAR = 'empire/war';

export const wars = table({
  id: 'empire.wars',
  name: term('Wars', 'Войны', '전쟁', 'Guerres'),
  about: words(
    'Who is at war with whom.',
    'Кто с кем воюет.',
    '전쟁 중인 세력들.',
    'Qui est en guerre contre qui.',
  ),
  key: ['attacker', 'defender'],
  hidden: 'when empty',
  columns: {
    attacker: {
      kind: reference(factions),
      header: term('Attacker', 'Нападающий', '공격측', 'Assaillant'),
      note: words(
        'Who declared it.',
        'Кто объявил войну.',
        '선전포고한 세력.',
        'Qui l’a déclarée.',
      ),
      audience: 'public',
    },
    defender: {
      kind: reference(factions),
      header: term('Defender', 'Защитник', '방어측', 'Défenseur'),
      note: words('On whom.', 'Кому объявлена.', '선전포고를 받은 세력.', 'À qui.'),
      audience: 'public',
    },
    since: {
      kind: optional(whole({ least: 0 })),
      header: term('Since turn', 'С хода', '개전 턴', 'Depuis le tour'),
      note: words(
        'When it began.',
        'Когда началась.',
        '전쟁이 시작된 턴.',
        'Quand elle a commencé.',
      ),
      audience: 'public',
    },
  },
});

export type War = RowOf<typeof wars>;

export function enemiesOf(holdings: Holdings): string[] {
  return holdings.all(wars).flatMap(({ attacker, defender }) => {
    if (attacker === holdings.side) return defender;
    return defender === holdings.side ? attacker : [];
  });
}

export function atWar(world: World, one: string, other: string): boolean {
  return (world.find(wars, one, other) ?? world.find(wars, other, one)) !== undefined;
}

/** A war with no starting turn counts from the start of the game. */
export function turnsAtWar(holdings: Holdings, other: string): number {
  const pair = [holdings.side, other];
  const war = holdings
    .all(wars)
    .find((it) => pair.includes(it.attacker) && pair.includes(it.defender));
  return holdings.turn - (war?.since ?? 0);
}
