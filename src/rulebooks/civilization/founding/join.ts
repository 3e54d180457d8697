import { exact, only, phrase, reject, Rejection, freeHue } from '../../../engine';
import type { Newcomer, Rules, SideChange, Turn } from '../../../engine';
import { withdraw } from '../army/capture';
import { birthsAmong } from '../economy/people';
import { budgetOf, taxOn } from '../shared/budget';
import { mapOf, realmOf } from '../shared/realm';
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
  '«{typed}» — не свободная клетка суши. Укажите клетку без владельца и отряда, например K12, или оставьте поле пустым.',
  '“{typed}”: 빈 육지 칸이 아닙니다. K12처럼 주인도 부대도 없는 칸을 적거나 비워 두세요.',
  '« {typed} » n’est pas une case de terre libre. Nommez-en une sans maître ni escouade, comme K12, ou ne précisez rien.',
);
const doesNotFit = phrase(
  '{side} does not fit. Turns simulated: {turns}. It needs at least {cells} connected free {cells|cell|cells}, and finds {found}.',
  'Страна «{side}» не помещается. Ходов в симуляции: {turns}. Нужно смежных свободных клеток: не меньше {cells}, а найдено {found}.',
  '{side:이/가} 들어갈 자리가 없습니다. {turns}턴을 시뮬레이션하면 이어진 빈 칸이 {cells}개 이상 필요한데 {found}개뿐입니다.',
  '{side} ne tient pas sur la carte. Tours simulés : {turns}. Il lui faut au moins {cells} {cells|case libre|cases libres} d’un seul tenant, et il y en a {found}.',
);
const arrives = phrase(
  'After {turns} simulated {turns|turn|turns}, {side} has {population} people, and these cells: {cells}.',
  'Ходов в симуляции: {turns}. Население страны «{side}» — {population}, её клетки: {cells}.',
  '{turns}턴을 시뮬레이션한 결과 {side}의 인구는 {population}명이고 칸은 다음과 같습니다: {cells}.',
  'Après {turns} {turns|tour simulé|tours simulés}, {side} a {population} habitants, et ces cases : {cells}.',
);
const hasPoints = phrase(
  'Research points of {side}: {points}.',
  'Очки исследования страны «{side}»: {points}.',
  '{side}의 연구 점수: {points}.',
  'Points de recherche de {side} : {points}.',
);
const abandons = phrase(
  'The cells of {side} now belong to nobody.',
  'Клетки страны «{side}» теперь ничьи.',
  '{side}의 칸은 이제 주인이 없습니다.',
  'Les cases de {side} ne sont plus à personne.',
);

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
  turn.set(nations, nation, { budget: budgetOf(realmOf(turn, side)).left.toNumber() });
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
