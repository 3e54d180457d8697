/** Fights opening, being joined and closing. */
import { drawByWeight, joined } from '../../../engine';
import type { Cause, Pair, Turn, World } from '../../../engine';
import { creatures, items, skills, traits, type Creature } from '../tables/creatures';
import { fighters, type Fighter } from '../tables/fights';
import { cornersIn, isUp, lastRound, rowsIn, subjectOf, type Corner } from './corners';
import { spells } from './spells';
import * as texts from './texts';

const rule = 'islands/fight';

/** How many of a kind are in no open fight. */
export function atLiberty(world: World, { creature, island, count }: Creature): number {
  return (
    count -
    world.where(fighters, 'island', island).filter((row) => row.creature === creature && !row.over)
      .length
  );
}

export function dispel(turn: Turn, { fighter }: Fighter): void {
  for (const row of new Set([
    ...turn.where(spells, 'fighter', fighter),
    ...turn.where(spells, 'caster', fighter),
  ]))
    turn.remove(spells, row);
}

function withdraw(turn: Turn, row: Fighter, cause: Cause = { rule, working: texts.healed }): void {
  dispel(turn, row);
  for (const column of ['target', 'standingTarget'] as const) {
    for (const other of turn.where(fighters, column, row.fighter))
      turn.set(fighters, other, { [column]: null });
  }
  turn.remove(fighters, row, cause);
}

export function clearFinishedFights(turn: Turn): void {
  for (const row of turn.where(fighters, 'over', true)) withdraw(turn, row);
}

/** A second Wolf fights as Wolf 2. */
export function enter(
  turn: Turn,
  fight: number,
  { creature, island }: Creature,
  team: string | null = null,
): Fighter {
  const nameFor = (n: number) => (n > 1 ? `${creature} ${n}` : creature);
  const holder = (n: number) =>
    turn.find(fighters, turn.names(fighters).named(nameFor(n))[0] ?? '');
  let n = 1;
  while (holder(n)?.over === false) n++;
  const [fighter, finished] = [nameFor(n), holder(n)];
  if (finished) withdraw(turn, finished);
  return turn.insert(fighters, {
    fighter,
    fight,
    island,
    creature,
    team,
    round: lastRound(rowsIn(turn, fight)),
  });
}

/** Finished fights keep their numbers until the turn ends, so a rematch has dice of its own. */
export function openFight(turn: Turn, one: Creature, other: Creature): Pair<Fighter> {
  const fight = Math.max(0, ...turn.rows(fighters).map((row) => row.fight)) + 1;
  // Two of one island spar, each on a team of its own name.
  const entered = (each: Creature) =>
    enter(turn, fight, each, one.island === other.island ? each.creature : null);
  const [first, second] = [entered(one), entered(other)];
  const named = ({ fighter, island }: Fighter) => `${fighter} (${island})`;
  turn.tell(rule, texts.begins({ fight, first: named(first), second: named(second) }), 'public');
  rollDeclaring(turn, fight);
  return [first, second];
}

/** The last place is drawn first, by Intellect, then the last but one. */
export function rollDeclaring(turn: Turn, fight: number): void {
  const round = lastRound(rowsIn(turn, fight)) + 1;
  const occasion = {
    rule: 'islands/declare',
    subject: subjectOf(fight, round),
    audience: 'public',
  } as const;
  let waiting = cornersIn(turn, fight).filter(isUp);
  const queue: Corner[] = [];
  while (waiting.length > 1) {
    const { drawn } = drawByWeight(
      turn.dice,
      waiting,
      ({ profile }) => profile.creature.intellect,
      occasion,
    );
    queue.unshift(drawn);
    waiting = waiting.filter((each) => each !== drawn);
  }
  queue.unshift(...waiting);
  queue.forEach(({ row }, at) => {
    turn.set(fighters, row, { declares: at + 1 });
  });
  turn.tell(
    occasion.rule,
    texts.declaring({ round, names: joined(queue.map(({ name }) => name)) }),
    'public',
  );
}

/** Takes a kind out of every tab. What it carried stays with its island. */
export function removeCreature(turn: Turn, row: Creature, cause: Cause): void {
  const { creature, island } = row;
  const isIts = (each: { creature: string }) => each.creature === creature;
  for (const each of turn.where(fighters, 'island', island).filter(isIts))
    withdraw(turn, each, cause);
  for (const each of turn.where(skills, 'island', island).filter(isIts))
    turn.remove(skills, each, cause);
  for (const each of turn.where(traits, 'island', island).filter(isIts)) turn.remove(traits, each);
  for (const each of turn.where(items, 'island', island))
    turn.set(items, each, { holders: each.holders.filter((name) => name !== creature) });
  turn.remove(creatures, row, cause);
}
