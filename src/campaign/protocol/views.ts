/** The calls that tell what happened, or would: to the GM, or as one player may hear it. */
import type { ShownTrouble } from './basics';

/** A table for display. Every cell is worded, and figures are formatted. */
export interface TextTable {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The columns that hold figures, to be aligned on the right. */
  readonly figures: readonly number[];
}

export interface ReportSection {
  readonly heading: string;
  readonly lines: readonly string[];
}

export interface Outlook {
  readonly turn: number;
  /** What it had to suppose, if anything. */
  readonly notes?: readonly string[];
  /** Each side, then what belongs to none, such as the city's peoples. */
  readonly sides: readonly {
    readonly name: string;
    readonly changes: readonly {
      readonly item: string;
      readonly before: string;
      readonly after: string;
      readonly change: string;
      /** `after` is then one of the ways in which it may fall. */
      readonly byChance: boolean;
    }[];
    readonly rejected: readonly string[];
  }[];
  readonly report: readonly ReportSection[];
}

export interface PostStyle {
  readonly format: 'bbcode' | 'markdown' | 'plain';
  /** The most characters in one part. Without it, nothing is split. */
  readonly limit?: number | undefined;
}

export interface Posts {
  readonly turn: number;
  /** In parts, each ready to paste. */
  readonly public: readonly string[];
  readonly players: readonly { readonly name: string; readonly parts: readonly string[] }[];
}

export interface Explanation {
  readonly cell: Pick<ShownTrouble, 'tab' | 'cell'>;
  /** Whose number, which, and its value. */
  readonly title: string;
  /** Sentences: what the column means, that it was edited by hand since, that nothing changed it. */
  readonly notes: readonly string[];
  readonly ledger: TextTable;
  readonly rolls: TextTable;
  readonly rules: readonly { readonly id: string; readonly text: string }[];
}

export interface PastTurn {
  readonly turn: number;
  /** Every turn that can be shown. */
  readonly turns: readonly number[];
  /** Those who played in it. */
  readonly players: readonly string[];
  readonly report: readonly ReportSection[];
  /** The orders as they were typed, the ledger, the rolls, and the tables as the turn left them. */
  readonly tables: readonly TextTable[];
}

export interface ViewCalls {
  /** Each side's before and after, on throwaway dice. */
  outlook: { request: object; result: Outlook };
  /** Of the last turn that stands. Before the first, of the starting position. */
  posts: { request: PostStyle; result: Posts };
  /** The public post of a turn that has been opened, phase by phase. */
  openingPost: { request: PostStyle; result: { readonly parts: readonly string[] } };
  /** "Still waiting for…", with the deadline. */
  reminder: { request: Pick<PostStyle, 'format'>; result: { readonly text: string } };
  /** Without a cell, of the selected one. */
  explain: { request: Pick<ShownTrouble, 'tab' | 'cell'>; result: Explanation };
  /** By default the last turn, as the GM. `as` is a player, a side or `public`. */
  pastTurn: { request: { readonly turn?: number; readonly as?: string }; result: PastTurn };
  /** The game as it stands, as a player, a side or `public` may see it. */
  viewAs: { request: { readonly as: string }; result: { readonly tables: readonly TextTable[] } };
}
