/** What checked notation runs on. */
import type { DiceSpec, Exact, Language, Text } from '../../../engine';
import type { SeenBy } from './scope';

/** Only the game looks inside one. */
export type Row = object;

/** A ladder's value is the index of its rung, from 0. `null` is a blank where a row is named. */
export type Value = Exact | string | boolean | Row | null;

export interface Why {
  readonly working: Text;
  /** Who may see every value in the working. */
  readonly seenBy: SeenBy;
}

export interface Game {
  readonly turn: number;
  readonly language: Language;
  constant(id: string): Value;
  cell(tab: string, row: Row, column: string): Value;
  nameOf(tab: string, row: Row): string;
  /** By name. It is the same array until a row is added or removed. */
  rows(tab: string): readonly Row[];
  /** The rows whose column names another row. */
  related(tab: string, column: string, to: { tab: string; row: Row }): readonly Row[];
  named(tab: string, name: string): Row | undefined;
  roll(spec: DiceSpec): number;
  chance(probability: Exact): boolean;
  /** There is always a row, and a weight above 0. */
  pick(rows: readonly Row[], weights?: readonly Exact[]): Row;
  /** Is told of work ahead, in rows walked, so that it can stop a runaway. */
  spend(steps: number): void;
  /** Adds to a number, or climbs a ladder. */
  change(tab: string, row: Row, column: string, by: Exact, why: Why): void;
  set(tab: string, row: Row, column: string, value: Value, why: Why): void;
  add(tab: string, cells: readonly { column: string; value: Value; why: Why }[]): void;
  remove(tab: string, row: Row): void;
  ask(question: Text): void;
}

export interface Frame {
  readonly game: Game;
  readonly row: Row | undefined;
  /** By the name of each slot. Statements put their lets here too. */
  readonly values: Map<string, Value>;
}
