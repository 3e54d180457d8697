/** Fights that the GM can follow, start and weigh up between turns. */
import type { Rejection } from '../orders/order';
import type { Place } from '../problem';
import type { AnyRow, Table } from '../tables/table';
import type { Text, Words } from '../text/language';
import type { Turn } from '../turn/turn';
import type { World } from '../world';
import type { MenuCommand } from './rules';

/** The attacker's, then the defender's. */
export type Pair<T> = readonly [T, T];

export interface Contender {
  /** Unique in its rulebook. It is never stored. */
  readonly id: string;
  readonly name: Text;
  /** How it stands, in a line, for the GM alone. */
  readonly state: Text;
  /** The cells that say how it will fight the next round. */
  readonly commands: {
    readonly table: Table;
    readonly row: AnyRow;
    readonly columns: readonly string[];
  };
  /** The rows of Orders that are meant for its next round. */
  readonly orders?: readonly { readonly text: Text; readonly row: AnyRow | undefined }[];
}

export interface Contest {
  readonly title: Text;
  /** How far it has got. */
  readonly state: Text;
  readonly place: Place;
  /** Two opponents, whose odds can be asked for, then any others in the fight. */
  readonly sides: readonly [...Pair<Contender>, ...Contender[]];
  /** The menu commands that could play it now, without the others. */
  readonly next?: readonly MenuCommand[];
}

export interface Bout {
  /** Without one, it goes on after this turn, or is drawn if it was played to its end. */
  readonly winner: 0 | 1 | undefined;
  readonly losses: Pair<number>;
}

export interface Contests {
  /** One of the rulebook's menu commands. It plays the next round of every open contest. */
  readonly round: MenuCommand;
  /** Another, which begins that round and stops for commands. `round` then finishes it. */
  readonly prelude?: MenuCommand;
  /** Another, which plays them all to their end. Where there is one, `trial` plays that far too. */
  readonly finish?: MenuCommand;
  /** What `Bout.losses` counts, as a heading. */
  readonly losses: Words;
  open(world: World): readonly Contest[];
  /** Whether any has rounds that were left for the GM to play before the next turn. */
  awaitGm?(world: World): boolean;
  /** Those who are in none, and could be. */
  free(world: World): readonly Contender[];
  /** Opens one between two who are free, by their ids, or says why not. */
  start(turn: Turn, between: Pair<string>): Rejection | undefined;
  /** Plays a turn's worth of the open contest between these two. Nothing of it is kept. */
  trial(turn: Turn, between: Pair<string>): Bout;
}
