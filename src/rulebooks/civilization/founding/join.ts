import { exact, freeHue, holdingsOf, only, phrase, reject, Rejection } from '../../../engine';
import type { Newcomer, Rules, SideChange, Turn } from '../../../engine';
import { withdraw } from '../army/capture';
import { birthsAmong } from '../economy/people';
import { budgetOf, taxOn } from '../shared/budget';
import { mapOf } from '../shared/realm';
import { spread } from '../tables/board';
import { readCell } from '../tables/cells';
import {
  firstPeople,
  peoplePerCell,
  pointsPerResource,
  researchShare,
} from '../tables/house-rules';
import { lands } from '../tables/lands';
import { nations } from '../tables/nations';
import { squads } from '../tables/squads';
import { knowledge } from '../tables/technologies';
import { growMap } from './size';

const RULE = 'civilization/late-join';

const notFree = phrase(
  '“{typed}” is not a free land cell. Name one with no owner and no squad, such as K12, or leave the details blank.',
);
const doesNotFit = phrase(
  '{side} does not fit. Turns simulated: {turns}. It needs at least {cells} connected free {cells|cell|cells}, and finds {found}.',
);
const arrives = phrase(
  'After {turns} simulated {turns|turn|turns}, {side} has {population} people, and these cells: {cells}.',
);
const hasPoints = phrase('Research points of {side}: {points}.');
const abandons = phrase('The cells of {side} now belong to nobody.');

/** A nation that is given cells as it needs them, and so never stops growing. It gives up past `most` cells. */
function simulate(rules: Rules, turns: number, most: number) {
  let [population, income] = [rules.rule(firstPeople), exact(0)];
  const cells = () => Math.ceil(population / rules.rule(peoplePerCell));
  for (let turn = 0; turn < turns && cells() <= most; turn++) {
    income = income.plus(taxOn(rules, population));
    population += birthsAmong(rules, population).floor();
  }
  const points = income.times(rules.rule(researchShare)).times(rules.rule(pointsPerResource));
  return { population, points, cells: cells() };
}

export function join(turn: Turn, { side, details, cause }: Newcomer): Rejection | undefined {
  growMap(turn);
  const turns = turn.turn - 1;
  const { population, points, cells } = simulate(turn, turns, mapOf(turn).cells.length);
  const free = freeLand(turn, details.trim(), cells);
  if (free instanceof Rejection) return free;
  if (free.length < cells) return reject(doesNotFit({ side, turns, cells, found: free.length }));

  const colour = freeHue(turn.rows(nations).map((each) => each.colour));
  const nation = turn.insert(nations, { nation: side, colour });
  turn.add(nations, nation, 'population', population, cause);
  turn.add(nations, nation, 'points', points, cause);
  const home = free.slice(0, cells);
  for (const cell of home) turn.insert(lands, { cell, nation: side });
  turn.set(nations, nation, { budget: budgetOf(holdingsOf(turn, side)).left.toNumber() });
  turn.tell(RULE, arrives({ side, turns, population, cells: home.join(', ') }), 'public');
  turn.tell(RULE, hasPoints({ side, points }), only(side));
  return undefined;
}

/** The free land connected to a cell, nearest first. With no cell named, the remotest that has room. */
function freeLand(turn: Turn, typed: string, wanted: number): string[] | Rejection {
  const board = mapOf(turn);
  const isFree = (cell: string) =>
    (board.terrainAt(cell) ?? 'water') !== 'water' &&
    !turn.find(lands, cell) &&
    !turn.find(squads, cell);
  if (typed) {
    const first = readCell(typed);
    return first && isFree(first)
      ? [...spread(board, [first], isFree)]
      : reject(notFree({ typed }));
  }
  const owned = turn.rows(lands).map(({ cell }) => cell);
  const remotestFirst = [
    ...spread(board, owned.length ? owned : board.cells, () => true),
  ].reverse();
  const tried = new Set<string>();
  let largest: string[] = [];
  for (const first of remotestFirst.filter(isFree)) {
    if (tried.has(first) || largest.length >= wanted) continue;
    const stretch = [...spread(board, [first], isFree)];
    for (const cell of stretch) tried.add(cell);
    if (stretch.length > largest.length) largest = stretch;
  }
  return largest;
}

export function leave(turn: Turn, { side, cause }: SideChange): void {
  withdraw(turn, side, cause);
  for (const land of turn.where(lands, 'nation', side)) turn.remove(lands, land);
  for (const row of turn.where(knowledge, 'nation', side)) turn.remove(knowledge, row, cause);
  turn.remove(nations, turn.get(nations, side), cause);
  turn.tell(cause.rule, abandons({ side }), 'public');
}
