import { hasTable, type Table } from '../tables/table';
import type { Term } from '../text/language';
import type { Links } from './links';
import type { Presentation } from './presentation';
import type { RulesOfPlay } from './rules';
import type { Setup } from './setup';

/** A game. The engine runs any object of this shape, and knows none by name. */
export interface Rulebook {
  readonly id: string;
  readonly name: Term;
  readonly tables: readonly Table[];
  /** The table whose rows give orders. Its key is one public column. */
  readonly sides: Table;
  /** What happens in a turn, and between turns. */
  readonly rules: RulesOfPlay;
  /** How a game begins, and how a side joins or leaves it. */
  readonly setup: Setup;
  /** How the game is shown. Nothing here changes a table. */
  readonly presentation: Presentation;
  /** Given by the list of rulebooks. A rulebook knows nothing of them itself. */
  readonly links?: Links | undefined;
}

/** Rules that only add to other rulebooks have none. Their `sides` is then a table with no tab. */
export function hasSides({ tables, sides }: Rulebook): boolean {
  return hasTable(tables, sides);
}
