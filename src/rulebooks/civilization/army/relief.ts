/** Recruits on a cell that their nation's squad is leaving. They take its place once it has moved. */
import { noteList, phrase, words, type Cause, type Given, type Turn } from '../../../engine';
import { headcount } from '../shared/budget';
import { engaged, recruits } from '../shared/soldiers';
import { nations } from '../tables/nations';
import { squads, type Arm, type Squad } from '../tables/squads';

interface Relief extends Pick<Squad, 'cell' | 'nation' | 'soldiers'> {
  readonly arm: Arm;
  readonly cost: number;
  readonly people: number;
  readonly cause: Cause;
  readonly given: Given;
}

export const reliefs = noteList<Relief>();

/** Whether all of a squad is to march off, by the orders so far or by the march that it is on. */
export function isLeaving(turn: Turn, { cell, soldiers, route }: Squad): boolean {
  const ordered = turn.notes(engaged).filter((each) => each.cell === cell);
  if (ordered.length > 0) return headcount(ordered.filter(({ leaves }) => leaves)) === soldiers;
  return route.length > 0 && !turn.notes(recruits).some((each) => each.cell === cell);
}

export function raiseReliefs(turn: Turn): void {
  for (const { cell, nation, arm, soldiers, cost, people, cause, given } of turn.notes(reliefs)) {
    const squad = turn.find(squads, cell) ?? turn.insert(squads, { cell, nation, arm });
    if (squad.nation === nation && squad.arm === arm) {
      turn.add(squads, squad, 'soldiers', soldiers, cause);
      continue;
    }
    const [row, back] = [turn.get(nations, nation), { rule: cause.rule, working: refund }];
    turn.add(nations, row, 'population', people, back);
    turn.add(nations, row, 'resource', cost, back);
    given.conclude(stillHeld({ cell, cost }));
  }
}

const refund = words('refund');
const stillHeld = phrase(
  'After movement {cell} holds another squad, so nobody is raised. The people go home, and the {cost} paid joins your next budget.',
);
