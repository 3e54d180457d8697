import { groupBy, holdingsOf, joined, phrase, sum, words } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { survivorsOf, worthOf, type Fighter } from '../army/battle';
import { bonusesOf } from '../shared/realm';
import { lands } from '../tables/lands';
import { atWar } from '../tables/relations';
import { ARMS, squads } from '../tables/squads';
import { forcesOf, nextOf, type Force, type Party } from './party';

const RULE = 'civilization/battle';

const battle = phrase('Battle at {place}: {first} against {second}.');
const wins = phrase('{nation} wins, with {left} left.');
const bothFall = words('Both are destroyed.');

/** Enemies who would pass through each other fight on the way. The winner stays where it was. */
export function fightHeadOn(turn: Turn, movers: readonly Party[]): void {
  const crossings = groupBy(movers, (party) => [party.at, nextOf(party)].sort().join('–'));
  for (const [place, parties] of crossings) {
    const [first, second] = forcesOf(parties);
    if (first && second && atWar(turn, first.nation, second.nation)) {
      fight(turn, place, armed(turn, first), armed(turn, second));
    }
  }
}

/** Whoever still shares a cell after a step is at war. The two strongest fight until one is left. */
export function fightInCells(turn: Turn, parties: readonly Party[]): void {
  for (const [cell, present] of groupBy(parties, ({ at }) => at)) {
    for (let forces = forcesOf(present); forces.length > 1; forces = forcesOf(present)) {
      const left = forces.map((force) => armed(turn, force, cell));
      const [first, second] = left.length > 2 ? twoStrongest(turn, cell, left) : left;
      if (first && second) fight(turn, cell, first, second);
    }
  }
}

type Armed = Force & Fighter;

/** Defence counts on a nation's own cell, whoever arrived first. */
function armed(turn: Turn, force: Force, cell?: string): Armed {
  const bonus = bonusesOf(holdingsOf(turn, force.nation), cell);
  const isHome = cell !== undefined && turn.find(lands, cell)?.nation === force.nation;
  const factor = (modifier: 'strength' | 'defence') => bonus(modifier).on(1).minus(1);
  return { ...force, bonus: factor('strength').plus(isHome ? factor('defence') : 0) };
}

/** The bonus of a type is left out, since it depends on who is met. */
function twoStrongest(turn: Turn, cell: string, forces: readonly Armed[]): Armed[] {
  const strength = (force: Armed) => worthOf(turn, force).times(force.soldiers);
  const left = [...forces].sort((a, b) => strength(b).compare(strength(a)));
  const chosen: Armed[] = [];
  for (let [best] = left; best && chosen.length < 2; [best] = left) {
    const level = strength(best);
    const tied = left.filter((force) => strength(force).equals(level));
    const occasion = { rule: RULE, subject: [cell], audience: 'public' } as const;
    const next = tied.length > 2 - chosen.length ? turn.dice.draw(tied, occasion) : best;
    chosen.push(...left.splice(left.indexOf(next), 1));
  }
  return chosen;
}

function fight(turn: Turn, place: string, first: Armed, second: Armed): void {
  const described = (force: Armed, enemy: Armed): Text =>
    sum('{nation} ({arm} {soldiers} x {worth})', {
      nation: force.nation,
      arm: ARMS[force.arm],
      soldiers: force.soldiers,
      worth: worthOf(turn, force, enemy),
    });
  const sides = { place, first: described(first, second), second: described(second, first) };
  const cause = { rule: RULE, working: sum('{place}: {first} ↔ {second}', sides) };
  let verdict: Text = bothFall;
  for (const [force, enemy] of [
    [first, second],
    [second, first],
  ] as const) {
    const left = survivorsOf(turn, force, enemy);
    if (left > 0) verdict = wins({ nation: force.nation, left });
    let losses = force.soldiers - left;
    for (const party of force.parties) {
      const fallen = Math.min(losses, party.soldiers);
      turn.add(squads, turn.get(squads, party.origin), 'soldiers', -fallen, cause);
      losses -= fallen;
      party.soldiers -= fallen;
      party.halted = 'fought';
      party.route = [];
    }
  }
  turn.tell(RULE, joined([battle(sides), verdict], ' '), 'public');
}
