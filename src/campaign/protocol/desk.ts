/** The calls between turns: how things stand, and getting orders and answers in. */
import type { Language } from '../../engine/text/language';
import type { Named, Trouble } from './basics';
import type { Timing } from './deadline';

export interface PlayerStatus {
  readonly name: string;
  readonly sides: readonly string[];
  /** For the coming turn. Absent for the GM, and for a player with no side in play. */
  readonly answer?: 'submitted' | 'passed' | 'silent' | 'autopilot' | undefined;
  /** Rows of Orders that are theirs and due. */
  readonly orders: number;
  readonly missed: number;
  /** They have spent their points or said so. Absent unless a rulebook of theirs can tell. */
  readonly done?: boolean;
}

export interface OpenDecision {
  readonly rule: string;
  readonly subject: string;
  readonly question: string;
  readonly suggested: string;
  /** What the GM has answered so far, or nothing. */
  readonly answer: string;
  /** The only answers that it takes, or none if it takes free text. */
  readonly choices: readonly string[];
  /** What the next turn does without an answer, as a sentence. */
  readonly otherwise: string;
}

/** As its row of Orders has it. */
export interface Proposal {
  readonly from: string;
  readonly typed: string;
}

export interface Status {
  readonly started: boolean;
  readonly language: Language;
  readonly name: string;
  readonly turn: number;
  /** In words, or nothing. */
  readonly deadline: string;
  readonly timing: Timing;
  /** Every rulebook that Turnwright has. */
  readonly rulebooks: readonly (Named & {
    readonly enabled: boolean;
    readonly errands: readonly Named[];
    readonly hasContests: boolean;
    readonly presets: readonly (Named & { readonly about: string })[];
  })[];
  readonly players: readonly PlayerStatus[];
  readonly sides: readonly {
    readonly name: string;
    readonly rulebook: string;
    readonly inPlay: boolean;
  }[];
  /** The name that stands for the GM in Orders. */
  readonly gm: string;
  /** What stops the turn. */
  readonly problems: readonly Trouble[];
  /** Orders that will be rejected, which stop nothing. */
  readonly rejected: readonly Trouble[];
  /** Orders that will be carried out, and may be regretted. */
  readonly warnings: readonly Trouble[];
  readonly decisions: readonly OpenDecision[];
  /** Orders that wait for the GM's approval. */
  readonly proposals: readonly (Proposal & { readonly understood: string })[];
  readonly canUndo: boolean;
}

export interface PastedLine {
  /** One order, or one line that is none, without its markup. */
  readonly typed: string;
  /**
   * - `understood`: it will be filed, and is expected to be carried out
   * - `rejected`: it will be filed, but as things stand the turn will refuse it
   * - `unreadable`: it is no order that we know, and will not be filed
   * - `skipped`: a quotation or the like
   */
  readonly state: 'understood' | 'rejected' | 'unreadable' | 'skipped';
  /** The order as it was understood, or nothing. */
  readonly understood: string;
  /** The reason, with any suggestion; or that it depends on dice; or nothing. */
  readonly remark: string;
  /** What it costs, and what is left after it: `Money -30,000 (20,000 left)`. */
  readonly cost: string;
}

export interface Paste {
  /** A player, a side or the GM. */
  readonly from: string;
  readonly text: string;
  /** What becomes of the orders that they already have for this turn. */
  readonly mode: 'add' | 'replace';
}

export interface PasteReading {
  readonly turn: number;
  readonly lines: readonly PastedLine[];
  /** The orders that they already have for this turn, as typed. With any, ask "replace or add?". */
  readonly existing: readonly string[];
  /** "Received, understood as…", in the player's language, safe to post as plain text. */
  readonly reply: string;
  /** What the GM should know before filing, such as why there are no costs. */
  readonly warning?: string | undefined;
}

export interface OrderForm {
  readonly side: string;
  readonly verb: string;
  readonly help: string;
  readonly example: string;
  /** The line is these parts joined by spaces, without the optional fields that were left blank. */
  readonly parts: readonly (string | FormField)[];
}

export interface FormField {
  readonly label: string;
  readonly optional: boolean;
  /** For a dropdown: what each shows, and the words that it puts in the line. None for free text. */
  readonly choices: readonly { readonly label: string; readonly words: string }[];
  /** For free text: something that it would take, to show in the empty box. */
  readonly example?: string;
  /** For free text: a word that the line needs before it, unless it is left blank. */
  readonly lead?: string;
}

export interface DeskCalls {
  /** Never fails over the campaign's own problems: it lists them. */
  status: { request: object; result: Status };
  readPost: { request: Paste; result: PasteReading };
  /** Writes the orders. Refused if `turn`, from the reading, is no longer the coming one. */
  filePost: { request: Paste & { readonly turn: number }; result: PasteReading };
  orderForms: {
    request: { readonly from: string };
    result: { readonly forms: readonly OrderForm[] };
  };
  /** Marks proposals as approved, or as struck out. */
  judge: {
    request: { readonly proposals: readonly Proposal[]; readonly approved: boolean };
    result: object;
  };
  /** Writes an answer, or clears it. One that cannot be read is refused with the reason. */
  decide: {
    request: { readonly rule: string; readonly subject: string; readonly answer: string };
    result: object;
  };
}
