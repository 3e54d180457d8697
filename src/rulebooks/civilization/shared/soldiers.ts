/** Soldiers as the steps of a turn share them: who is new, who is busy, and taking some away. */
import { noteList, type Cause, type Turn } from '../../../engine';
import { squads, type Squad } from '../tables/squads';

interface Detachment {
  readonly cell: string;
  readonly nation: string;
  readonly soldiers: number;
}

export const recruits = noteList<Detachment>();
/** Recruits who are raised after movement count as a levy all the same. */
export const levied = noteList<Detachment>();
/** Soldiers who have been given a move this turn. One to their own cell halts them. */
export const engaged = noteList<Detachment & { readonly leaves: boolean }>();

export function takeSoldiers(turn: Turn, squad: Squad, soldiers: number, cause: Cause): void {
  turn.add(squads, squad, 'soldiers', -soldiers, cause);
  if (squad.soldiers === 0) turn.remove(squads, squad);
}
