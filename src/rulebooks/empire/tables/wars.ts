import {
  optional,
  reference,
  table,
  term,
  whole,
  words,
  type Holdings,
  type RowOf,
  type World,
} from '../../../engine';
import { factions } from './factions';

export const WAR = 'empire/war';

export const wars = table({
  id: 'empire.wars',
  name: term('Wars'),
  about: words('Who is at war with whom.'),
  key: ['attacker', 'defender'],
  hidden: 'when empty',
  columns: {
    attacker: {
      kind: reference(factions),
      header: term('Attacker'),
      note: words('Who declared it.'),
      audience: 'public',
    },
    defender: {
      kind: reference(factions),
      header: term('Defender'),
      note: words('On whom.'),
      audience: 'public',
    },
    since: {
      kind: optional(whole({ least: 0 })),
      header: term('Since turn', { context: 'war' }),
      note: words('When it began.'),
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
