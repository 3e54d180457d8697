import type { Random } from '../dice/random';
import type { Source } from '../effects/bonus';
import type { Holdings } from '../holdings';
import type { Decision } from '../orders/decisions';
import type { Intent, Order } from '../orders/order';
import type { SpecialEffects } from '../orders/special-effects';
import type { Problem } from '../problem';
import type { Reading } from '../reading/idiom';
import type { HouseRule } from '../tables/house-rule';
import type { Table } from '../tables/table';
import type { Term, Text, Words } from '../text/language';
import type { Turn } from '../turn/turn';
import type { View } from '../view';
import type { World } from '../world';
import type { Contests } from './contests';
import type { NamedStep, Step } from './steps';

export interface RulesOfPlay {
  /** Whether anything is rolled, and whether any roll is public. */
  readonly dice: 'none' | 'sealed' | 'public';
  readonly houseRules: readonly HouseRule[];
  readonly orders: readonly Order[];
  /** The sequence of play. One of its entries is `step('orders', carryOutOrders)`. */
  readonly steps: readonly NamedStep[];
  /** The orders of a side that plays itself. */
  autopilot(view: View, random: Random): readonly Intent[];

  /** How players give the orders. Without it, only the orders' own words are known. */
  readonly reading?: Reading;
  /** What an effect can modify while it lasts, besides changing a side's stocks. */
  readonly modifiers?: Readonly<Record<string, Term>>;
  /** Reads the effect of a `special` order, if it can do more than change stocks and modifiers. */
  readonly special?: SpecialEffects;
  readonly content?: Content;
  readonly decisions?: readonly Decision[];
  /** Rolls that are shown at the end of the turn before, and applied first in their own. */
  readonly opening?: Step | undefined;
  readonly lookAhead?: LookAhead | undefined;
  /** Works out its computed columns between turns: in a new game, and for whatever is sent. */
  readonly recompute?: Step;
  readonly menuCommands?: readonly MenuCommand[];
  readonly contests?: Contests;
  /** Mistakes that no single cell shows. Rows that could not be read are missing from `world`. */
  check?(world: World): Problem[];
  /** What a side can pay before the steps have run, if that is not what the stock holds. */
  spendable?(world: World, side: string, stock: string): number | undefined;
  /** Why a side can no longer give orders, if it cannot. */
  outOfPlay?(world: World, side: string): Text | undefined;
  /**
   * Whether a side has no more to order this turn. `world` is a rehearsal that has stopped just
   * after the orders, and `given` are those of the side's that were carried out in it.
   */
  isDone?(world: World, side: string, given: readonly Intent[]): boolean;
}

/** Where a stock that the GM adds to the sides can be named, besides `adjust`, `special` and Effects. */
export interface Content {
  /** The tabs whose effects and prices reach a side's stocks. */
  readonly tables: readonly Table[];
  /** What a side holds from turn to turn, such as its buildings, each with its effect. */
  heldBy(holdings: Holdings): readonly Source[];
}

/** Something that the GM does between turns, from the rulebook's submenu. */
export interface MenuCommand {
  readonly id: string;
  readonly name: Words;
  readonly run: Step;
  /** Said when the menu command finds nothing to do. */
  readonly idle: Words;
  /** What the GM should know before agreeing to it. */
  notes?(world: World): readonly Text[];
  /** The same command for one open contest alone, by the id of its first contender. */
  only?(contender: string): MenuCommand;
  /** A command of its own on the command line, which is in English. `run` does it without one. */
  readonly commandLine?: { readonly name: string; readonly help: string };
}

/**
 * Output tabs that tell of the coming turn. They are rewritten after a turn, a menu command or a
 * setup.
 */
export interface LookAhead {
  /** The coming turn is tried out with no orders, from its opening up to the step with this id. */
  readonly until: string;
  /** The ids of steps to leave out, since what they roll must not show before it has happened. */
  readonly without?: readonly string[];
  /** `ahead` is the world as that step will find it. Only changes to output tabs are kept. */
  write(turn: Turn, ahead: World): void;
}
