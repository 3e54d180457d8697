/** The calls that start a game and move it on. */
import type { Scalar } from '../../engine/tables/kinds';
import type { Language } from '../../engine/text/language';
import type { Matchup } from './contests';
import type { RosterAction } from './roster';

/** A cell of a file that knows the types of its cells, so that text in it stays text. */
export interface ImportedCell {
  readonly value?: Scalar | undefined;
  readonly formula?: string | undefined;
  readonly format?: 'percent' | undefined;
}

/** A tab of an imported file. Bare text is read as a GM's typing would be; null is a blank cell. */
export interface ImportedTab {
  readonly title: string;
  readonly rows: readonly (readonly (ImportedCell | Scalar | null)[])[];
}

export type Start =
  /** `demo` is `all`, `own`, or the ids of rulebooks separated by commas. */
  | { readonly kind: 'demo'; readonly demo: string; readonly scale?: number }
  | {
      readonly kind: 'game';
      readonly rulebooks: readonly string[];
      readonly players: readonly string[];
    }
  | { readonly kind: 'import'; readonly tabs: readonly ImportedTab[] };

/** Something that changes the game. */
export type Action =
  /** With `rollRest`, Turnwright makes the thread's rolls that have no result yet. */
  | { readonly kind: 'advance'; readonly autopilot?: boolean; readonly rollRest?: boolean }
  /** Rolls and tells the coming turn's opening. `openingPost` then gives the post. */
  | { readonly kind: 'open'; readonly rollRest?: boolean }
  /** Without `turns`, the last action of any kind. */
  | { readonly kind: 'undo'; readonly turns?: number; readonly newDice?: boolean }
  | {
      readonly kind: 'errand';
      readonly rulebook: string;
      readonly errand: string;
      /** Plays one open contest alone: its number in the list, its title, or one of its sides. */
      readonly contest?: string;
      readonly rollRest?: boolean;
    }
  /** Opens a fight. */
  | ({ readonly kind: 'contest' } & Matchup)
  | RosterAction;

export interface Confirmation {
  readonly title: string;
  /** What the GM should know first: who is silent, what is rejected, what will be overwritten. */
  readonly notes: readonly string[];
  /** Stands for the revision and the inputs that were read. `commit` refuses if they change. */
  readonly token: string;
  /** There is nothing to do, and the notes say why. */
  readonly idle?: boolean | undefined;
  /** An undo takes back dice, so the GM has a choice of new ones. */
  readonly offersNewDice?: boolean | undefined;
}

export interface Done {
  readonly title: string;
  /** Plain text, with line breaks. */
  readonly report: string;
}

export interface ShownTab {
  readonly title: string;
  readonly hidden: boolean;
  /** From the header down, without blank rows, as a rectangle. Unformatted; a blank is ''. */
  readonly rows: readonly (readonly Scalar[])[];
  /** Where `rows` holds a fraction that is meant as a percentage, as [row, column]. */
  readonly percents: readonly (readonly [number, number])[];
}

export interface GameCalls {
  newGame: {
    request: {
      readonly start: Start;
      readonly language?: Language;
      readonly name?: string;
      /** The id of a way of playing that one of the rulebooks offers, such as `thread`, or of a template for `own`. */
      readonly preset?: string;
      /** Fixes the campaign's secret, for tests and demos. */
      readonly seed?: string;
    };
    result: Done;
  };
  /** Fails with the problems in the tables, if there are any. */
  check: { request: object; result: Omit<Confirmation, 'token'> };
  preview: { request: object; result: Done };
  /** Two reads. */
  prepare: { request: { readonly action: Action }; result: Confirmation };
  /** Two reads and one write. While the thread has rolls to make, it fails with `dice`. */
  commit: { request: { readonly action: Action; readonly token: string }; result: Done };
  /** Shows the Links tab, after making it if the campaign has none. */
  showLinks: { request: object; result: object };
  /** Shows the tabs for the GM's own rules. `added` tells of making them, if the campaign had none. */
  showOwnRules: { request: object; result: { readonly added?: Done | undefined } };
  /** What a repair cannot bring back. With no notes, there is nothing to confirm. */
  prepareRepair: { request: object; result: Confirmation & { readonly losesCells: boolean } };
  /** A repair that loses cells fails with the same notes, unless it is given their token. */
  repair: { request: { readonly token?: string }; result: Done };
  /**
   * Every tab but History, the GM's own included, or the one named in any language. With `as` (a
   * player, a side or `public`), only what they may see.
   */
  show: {
    request: { readonly tab?: string; readonly as?: string };
    result: { readonly tabs: readonly ShownTab[] };
  };
}
