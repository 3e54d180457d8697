import type { Random } from '../dice/random';
import type { Picture, Squares } from '../maps/picture';
import type { Decision } from '../orders/decisions';
import type { Intent, Order, Rejection } from '../orders/order';
import type { Problem } from '../problem';
import type { Reading } from '../reading/idiom';
import type { HouseRule } from '../tables/house-rule';
import {
  rowOf,
  type AnyRow,
  type Columns,
  type Row,
  type Table,
  type Value,
} from '../tables/table';
import type { Language, Term, Text, Words } from '../text/language';
import type { Cause } from '../turn/ledger';
import type { Turn } from '../turn/turn';
import type { View } from '../view';
import type { World } from '../world';
import type { Chance } from './chances';
import type { Contests } from './contests';
import type { Formula } from './formula';
import type { Links } from './links';
import type { Series } from './series';

export type Step = (turn: Turn) => void;

/** Something that the GM does between turns, from the rulebook's submenu. */
export interface MenuCommand {
  readonly id: string;
  readonly name: Words;
  readonly run: Step;
  /** Said when the menu command finds nothing to do. */
  readonly idle: Words;
}

/**
 * Output tabs that tell of the coming turn. They are rewritten after a turn, a menu command or a
 * setup.
 */
export interface LookAhead {
  /** The coming turn is tried out with no orders, from its opening up to this step. */
  readonly until: Step;
  /** Steps to leave out, since what they roll must not show before it has happened. */
  readonly without?: readonly Step[];
  /** `ahead` is the world as that step will find it. Only changes to output tabs are kept. */
  write(turn: Turn, ahead: World): void;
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

/** A small table for a post. A post leaves out one that is too long to read there. */
export interface SummaryTable {
  readonly title: Text;
  readonly header: readonly Text[];
  /** The first cell names the row. */
  readonly rows: readonly (readonly (Text | string | number)[])[];
}

/** A game. The engine runs any object of this shape, and knows none by name. */
export interface Rulebook {
  readonly id: string;
  readonly name: Term;
  /** Of its tabs, as #rrggbb: dark enough to carry white text. */
  readonly colour: string;
  /** Each rule in a sentence, by id. */
  readonly rules: Readonly<Record<string, Words>>;
  readonly tables: readonly Table[];
  /** The table whose rows give orders. Its key is one public column. */
  readonly sides: Table;
  readonly houseRules: readonly HouseRule[];
  readonly orders: readonly Order[];
  /** How players give those orders. Without it, only the orders' own words are known. */
  readonly reading?: Reading;
  /** What an effect can modify while it lasts, besides changing a side's stocks. */
  readonly modifiers: Readonly<Record<string, Term>>;
  readonly decisions?: readonly Decision[];
  readonly formulas: readonly Formula[];
  /** Whether anything is rolled, and whether any roll is public. */
  readonly dice: 'none' | 'sealed' | 'public';
  /** For labels that are posted: a short name for each rule that rolls, and the ids in rolls' subjects. */
  readonly rollWords?: Readonly<Record<string, Words>>;

  /** Rolls that are shown at the end of the turn before, and applied first in their own. */
  readonly opening?: Step;
  /** The sequence of play. `carryOutOrders` is one of the steps. */
  readonly steps: readonly Step[];
  /** The turn length that a new game starts with, if the rules set one. */
  readonly daysPerTurn?: number;
  readonly presets?: readonly Preset[];
  readonly lookAhead?: LookAhead | undefined;
  readonly menuCommands?: readonly MenuCommand[];
  readonly contests?: Contests;
  /** Given by the list of rulebooks. A rulebook knows nothing of them itself. */
  readonly links?: Links | undefined;
  /** Its main figures, the most telling first. The dashboard and Forecast chart them. */
  readonly series?: readonly Series[];
  /** What Forecast gives the odds of, besides a side leaving play. */
  readonly chances?: readonly Chance[];

  /** Mistakes that no single cell shows. Rows that could not be read are missing from `world`. */
  check?(world: World): Problem[];
  /** Why a side can no longer give orders, if it cannot. */
  outOfPlay?(world: World, side: string): Text | undefined;
  /**
   * Whether a side has no more to order this turn. `world` is a rehearsal that has stopped just
   * after the orders, and `given` are those of the side's that were carried out in it.
   */
  isDone?(world: World, side: string, given: readonly Intent[]): boolean;
  /** A playable start for these sides. A content tab that is left out gets its printed rows. */
  start(sides: readonly string[], founding: Founding): readonly Filled[];
  /** For sides that came from the GM's files: the part of a start that the files lack. */
  complete?(sides: readonly string[], founding: Founding): readonly Filled[];
  /** Works out its computed columns between turns: in a new game, and for whatever is sent. */
  readonly recompute?: Step;
  /** Founds a side between turns, or says why not. The confirmation shows all that it tells. */
  join?(turn: Turn, newcomer: Newcomer): Rejection | undefined;
  /** Takes a side out of play. If it removes the side, it sees to its own tables' references. */
  leave?(turn: Turn, leaver: SideChange): void;
  /** `scale` is a multiple of the usual size; without it the demo is small. */
  demo(founding: Founding, scale?: number): Demo;
  autopilot(view: View, random: Random): readonly Intent[];
  /** For the public post, from the public's view. Without it, the sides' public stocks. */
  standings?(view: View): readonly SummaryTable[];
  /** The board, for the Map tab and the console. It must draw whatever the GM may have typed. */
  map?(view: View): Squares;
  /** Maps that only the console draws. */
  atlas?(view: View): readonly Picture[];
  /** What a side has, for its private message. Without it, the side's stocks. */
  statusSheet?(view: View): readonly SummaryTable[];
}
