import { exact, groupBy, holdingsOf, joined, only, phrase, sum, words } from '../../../engine';
import type { Cause, Turn } from '../../../engine';
import { receive } from '../economy/research';
import { hasLand } from '../shared/budget';
import { knownBy } from '../shared/realm';
import { buildingKinds } from '../tables/building-kinds';
import { breakChance, captiveShare } from '../tables/house-rules';
import { lands, type Land } from '../tables/lands';
import { nations } from '../tables/nations';
import { atWar, offers, relations } from '../tables/relations';
import { squads } from '../tables/squads';

const [CAPTURE, DAMAGE, CONQUEST] = [
  'civilization/capture',
  'civilization/damage',
  'civilization/conquest',
];

const takes = phrase(
  '{captor} takes {cells} from {owner}. People lost: {lost}, of whom the captor gains {gained}.',
);
const breaks = phrase('The capture of {cell} breaks its building: {building}.');
const falls = phrase(
  '{owner} has lost its last cell, and falls. Its technologies pass to {captors}.',
);
const spoils = phrase('{captor} learns from {owner}: {technologies}.');
const lastCell = words('the last cell');

export function captureCells(turn: Turn): void {
  const taken = turn.rows(squads).flatMap(({ cell, nation: captor }) => {
    const land = turn.find(lands, cell);
    return land && atWar(turn, captor, land.nation) ? [{ land, captor }] : [];
  });
  // Every figure is read before any cell changes hands.
  const losses = [...groupBy(taken, ({ land }) => land.nation)].map(([owner, cells]) => ({
    owner,
    population: turn.get(nations, owner).population,
    held: turn.where(lands, 'nation', owner).length,
    byCaptor: groupBy(cells, ({ captor }) => captor),
    isAll: cells.length === turn.where(lands, 'nation', owner).length,
  }));

  const share = turn.rule(captiveShare);
  const change = (nation: string, people: number, working: Cause['working']) => {
    turn.add(nations, turn.get(nations, nation), 'population', people, { rule: CAPTURE, working });
  };
  for (const { owner, population, held, byCaptor, isAll } of losses) {
    let left = population;
    for (const [captor, cells] of byCaptor) {
      const count = cells.length;
      const lost = exact(population).times(count).over(held).floor();
      const gained = exact(lost).times(share).floor();
      change(owner, -lost, sum('{population} / {held} x {count}', { population, held, count }));
      change(captor, gained, sum('{lost} [{owner}] x {share:%}', { lost, owner, share }));
      left -= lost;
      const names = joined(cells.map(({ land }) => land.cell));
      turn.tell(CAPTURE, takes({ captor, owner, cells: names, lost, gained }), 'public');
    }
    if (isAll) change(owner, -left, lastCell);
  }
  for (const { land, captor } of taken) {
    turn.set(lands, land, { nation: captor });
    damage(turn, land);
  }
  for (const { owner, byCaptor } of losses) {
    if (!hasLand(turn, owner)) conquer(turn, owner, [...byCaptor.keys()]);
  }
}

function damage(turn: Turn, land: Land): void {
  const { cell, building, condition } = land;
  if (!building || condition === 'broken' || turn.get(buildingKinds, building).sturdy) return;
  const occasion = { rule: DAMAGE, subject: [cell], audience: 'public' } as const;
  if (!turn.dice.chance(turn.rule(breakChance), occasion)) return;
  turn.set(lands, land, { condition: 'broken' });
  turn.tell(DAMAGE, breaks({ cell, building }), 'public');
}

function conquer(turn: Turn, owner: string, captors: readonly string[]): void {
  const text = falls({ owner, captors: joined(captors) });
  turn.tell(CONQUEST, text, 'public');
  const theirs = [...knownBy(holdingsOf(turn, owner))];
  for (const captor of captors) {
    const known = knownBy(holdingsOf(turn, captor));
    const gained = theirs.filter((technology) => !known.has(technology));
    for (const technology of gained) receive(turn, captor, technology);
    if (gained.length === 0) continue;
    turn.tell(CONQUEST, spoils({ captor, owner, technologies: joined(gained) }), only(captor));
  }
  withdraw(turn, owner, { rule: CONQUEST, working: lastCell });
}

/** Disbands a nation's squads, and ends its dealings with the others. */
export function withdraw(turn: Turn, side: string, cause: Cause): void {
  for (const squad of turn.where(squads, 'nation', side)) turn.remove(squads, squad, cause);
  for (const row of turn.rows(relations)) {
    if ([row.nation, row.other].includes(side)) turn.remove(relations, row);
  }
  for (const row of turn.rows(offers)) {
    if ([row.to, row.from].includes(side)) turn.remove(offers, row);
  }
}
