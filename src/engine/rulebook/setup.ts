import type { Random } from '../dice/random';
import type { Intent, Rejection } from '../orders/order';
import type { HouseRule } from '../tables/house-rule';
import {
  rowOf,
  type AnyRow,
  type Columns,
  type Row,
  type Table,
  type Value,
} from '../tables/table';
import type { Language, Words } from '../text/language';
import type { Cause } from '../turn/ledger';
import type { Turn } from '../turn/turn';
import type { World } from '../world';

export interface Setup {
  /** A playable start for these sides. A content tab that is left out gets its printed rows. */
  start(sides: readonly string[], founding: Founding): readonly Filled[];
  /** `scale` is a multiple of the usual size; without it the demo is small. */
  demo(founding: Founding, scale?: number): Demo;

  /** For sides that came from the GM's files: the part of a start that the files lack. */
  complete?(sides: readonly string[], founding: Founding): readonly Filled[];
  /** The turn length that a new game starts with, if the rules set one. */
  readonly daysPerTurn?: number;
  readonly presets?: readonly Preset[];
  /** Founds a side between turns, or says why not. The confirmation shows all that it tells. */
  join?(turn: Turn, newcomer: Newcomer): Rejection | undefined;
  /** Takes a side out of play. If it removes the side, it sees to its own tables' references. */
  leave?(turn: Turn, leaver: SideChange): void;
}

export interface Filled {
  readonly table: Table;
  readonly rows: readonly AnyRow[];
}

/** Starting rows for a table. A column left out is blank. */
export function filled<C extends Columns>(
  table: Table<C>,
  rows: readonly Partial<Row<NoInfer<C>>>[],
): Filled {
  return { table, rows: rows.map((row) => rowOf(table, row)) };
}

export interface Founding {
  readonly language: Language;
  readonly random: Random;
  /** What the GM had in the spreadsheet beforehand. A table that has rows there keeps them. */
  readonly typed?: World;
}

/** A side that enters or leaves a game under way. */
export interface SideChange {
  readonly side: string;
  /** For the ledger lines of the stocks that it brings or takes away. */
  readonly cause: Cause;
}

export interface Newcomer extends SideChange {
  /** What the GM typed for the rulebook, such as a place to start. It may be blank. */
  readonly details: string;
  /** The same in the confirmation as in the action, so that the GM gets what they were shown. */
  readonly random: Random;
}

export interface Demo {
  readonly tables: readonly Filled[];
  /** The orders waiting, by side. */
  readonly orders: readonly (readonly [side: string, intent: Intent])[];
  /** The sides that play themselves. Each of the others gets a player. */
  readonly onAutopilot?: readonly string[];
}

/** A way of playing that New game can set up. Its house rules can each be changed afterwards. */
export interface Preset {
  readonly id: string;
  readonly name: Words;
  readonly about: Words;
  readonly houseRules: readonly (readonly [HouseRule, Value])[];
  /** The one player, who takes the first side. The other sides are the GM's, on autopilot. */
  readonly player: Words;
}
