/** The calls of the Battles page. All but the round's post is for the GM alone. */
import type { Named, ShownTrouble } from './basics';
import type { PostStyle, TextTable } from './views';

type Cell = Pick<ShownTrouble, 'tab' | 'cell'>;

/** Two contenders of one rulebook, by their ids: the attacker, then the defender. */
export interface Matchup {
  readonly rulebook: string;
  readonly between: readonly [string, string];
}

export interface ShownContender extends Named {
  readonly state: string;
  /** `value` is empty for a blank cell. */
  readonly commands: readonly (Cell & { readonly label: string; readonly value: string })[];
  /** The rows of Orders that are meant for its next round, if it has any. */
  readonly orders?: readonly (Cell & { readonly text: string })[];
}

export interface ShownContest {
  readonly title: string;
  readonly state: string;
  readonly row: Cell;
  readonly sides: readonly [ShownContender, ShownContender, ...ShownContender[]];
  /** The menu commands that could play it now without the others, if its rulebook allows that. */
  readonly next?: readonly Named[];
}

export interface Arena {
  readonly rulebook: Named;
  /** The menu command that plays the next round of them all. */
  readonly round: Named;
  /** The one that begins that round and stops for commands, if the rulebook has one. */
  readonly prelude?: Named;
  /** The one that plays them to their end, if the rulebook has one. */
  readonly finish?: Named;
  readonly open: readonly ShownContest[];
  readonly free: readonly ShownContender[];
  /** The public text of the last of those to be run since the turn, in parts. None if none was. */
  readonly post: readonly string[];
}

export interface ContestOdds {
  readonly trials: number;
  /** Each trial was of the whole contest, not of one turn of it. */
  readonly toTheEnd: boolean;
  /** A row for each side, with its chance to win and its mean losses, and one for no verdict. */
  readonly table: TextTable;
}

export interface ContestCalls {
  /** One for each rulebook in play that has fights. */
  contests: {
    request: PostStyle;
    result: { readonly arenas: readonly Arena[]; readonly canUndo: boolean };
  };
  /** Of an open contest or a planned one, on throwaway dice. It writes nothing. */
  odds: { request: Matchup; result: ContestOdds };
}
