/** Growth, crowding, unrest and revolution. */
import { dice, exact, groupBy, holdingsOf, noteList } from '../../../engine';
import { only, phrase, risk, sum, words } from '../../../engine';
import type { Exact, Holdings, Rules, Turn } from '../../../engine';
import { events } from '../events/event-table';
import { befall } from '../events/events';
import { REVOLUTION as revolutionName } from '../events/starter-events';
import { headcount, openings, standingNations } from '../shared/budget';
import { bonusesOf } from '../shared/realm';
import { levied } from '../shared/soldiers';
import { calmRate, crowdingUnrest, growthRate, levyShare } from '../tables/house-rules';
import { peoplePerCell, revolutionDie, soldierPeople } from '../tables/house-rules';
import { lands } from '../tables/lands';
import { nations } from '../tables/nations';

const [UNREST, REVOLUTION] = ['civilization/unrest', 'civilization/revolution'];

const areCrowded = phrase('Crowded, so with no growth and unrest {more} higher: {names}.');
const revolts = phrase('Revolution in {nation}!');
const revolution = words('revolution');
const quiet = words('quiet');

/** The most people that a nation holds without being crowded. */
export function roomIn(realm: Holdings): number {
  const base = realm.own(lands).length * realm.rule(peoplePerCell);
  return bonusesOf(realm)('housing').on(base).atLeast(0).floor();
}

export const birthsAmong = (rules: Rules, people: number): Exact =>
  exact(people).times(rules.rule(growthRate));

export const revolutionChance = (rules: Rules, unrest: number): Exact =>
  exact(Math.floor(unrest)).over(rules.rule(revolutionDie)).atLeast(0).atMost(1);

/** The share is of the population with which the turn began. */
export function resentLevies(turn: Turn): void {
  const raised = groupBy(turn.notes(levied), ({ nation }) => nation);
  const share = turn.rule(levyShare);
  for (const { nation, population } of turn.notes(openings)) {
    const people = headcount(raised.get(nation) ?? []) * turn.rule(soldierPeople);
    if (people === 0 || population === 0) continue;
    const unrest = exact(people).over(population).over(share).floor();
    const working = sum('{people} / ({population} x {share:%})', { people, population, share });
    turn.add(nations, turn.get(nations, nation), 'unrest', unrest, { rule: UNREST, working });
  }
}

const crowded = noteList<string>();

export function grow(turn: Turn): void {
  for (const row of standingNations(turn)) {
    const { nation, population } = row;
    const realm = holdingsOf(turn, nation);
    if (population > roomIn(realm)) {
      turn.note(crowded, nation);
      continue;
    }
    const bonus = bonusesOf(realm)('growth');
    const births = bonus.on(birthsAmong(turn, population)).atLeast(0).floor();
    const base = sum('{population} x {rate:%}', { population, rate: turn.rule(growthRate) });
    // The bonuses would show what the nation has researched.
    const audience = bonus.applies ? only(nation) : 'public';
    const cause = { rule: 'civilization/growth', working: bonus.working(base), audience } as const;
    turn.add(nations, row, 'population', births, cause);
  }
  if (turn.notes(crowded).length === 0) return;
  const text = areCrowded({
    names: turn.notes(crowded).join(', '),
    more: turn.rule(crowdingUnrest),
  });
  turn.tell('civilization/crowding', text, 'public');
}

export function rollForRevolutions(turn: Turn): void {
  for (const row of standingNations(turn)) {
    const { nation } = row;
    const unrest =
      row.unrest + (turn.notes(crowded).includes(nation) ? turn.rule(crowdingUnrest) : 0);
    if (unrest === 0) continue;
    const occasion = { rule: REVOLUTION, subject: [nation], audience: 'public' } as const;
    const roll = turn.dice.roll(dice(1, turn.rule(revolutionDie)), occasion);
    roll.threshold = unrest;
    roll.outcome = roll.total <= unrest ? revolution : quiet;
    if (roll.total > unrest) continue;
    turn.tell(REVOLUTION, revolts({ nation }), 'public');
    for (const event of turn.where(events, 'revolution', true))
      befall(turn, row, event, REVOLUTION);
  }
}

export const chances = [risk(REVOLUTION, revolutionName)];

export function calmDown(turn: Turn): void {
  for (const row of turn.rows(nations).filter(({ unrest }) => unrest > 0)) {
    const bonus = bonusesOf(holdingsOf(turn, row.nation))('calm');
    const rate = turn.rule(calmRate);
    const fall = bonus.on(rate).atLeast(0).atMost(row.unrest).floor();
    const working = sum('-({rate})', { rate: bonus.working(sum('{rate}', { rate })) });
    const audience = bonus.applies ? only(row.nation) : 'public';
    turn.add(nations, row, 'unrest', -fall, { rule: UNREST, working, audience });
  }
}
