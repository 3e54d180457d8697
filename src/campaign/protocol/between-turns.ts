/** The calls between turns: how things stand, and getting orders and answers in. */
import type { Lesson } from '../../engine/orders/read-line';
import type { Stage } from '../../engine/rulebook/phases';
import type { Language } from '../../engine/text/language';
import type { Named, ShownTrouble } from './basics';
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

/** A row of Orders that is not played until the GM says what it means. */
export interface Doubt extends Proposal, Pick<ShownTrouble, 'tab' | 'cell'> {
  readonly doubt: string;
  /** Best first. A row that gives several orders has a line for each. */
  readonly readings: readonly {
    readonly lines: readonly string[];
    readonly lessons: readonly Lesson[];
  }[];
}

/** The phases of the coming turn, and how far it has got. */
export interface TurnGuide {
  readonly stage: Stage;
  /** It was opened, but would no longer begin as was told. */
  readonly changed: boolean;
  /** The last turn left fights for the GM to play. */
  readonly fightsWait: boolean;
  readonly phases: readonly {
    readonly name: string;
    readonly stage: Stage;
    readonly task: string;
    /** The title of the tab in which the GM writes it. */
    readonly tab?: string | undefined;
    /** What the opening told of it, secrets included. */
    readonly told: readonly string[];
  }[];
}

export interface Status {
  readonly started: boolean;
  readonly language: Language;
  readonly name: string;
  readonly turn: number;
  /** In words, or nothing. */
  readonly deadline: string;
  readonly timing: Timing;
  /** Only in a game that is played phase by phase. */
  readonly guide?: TurnGuide;
  /** Every rulebook that Turnwright has, and the GM's own if it has sides. */
  readonly rulebooks: readonly (Named & {
    readonly enabled: boolean;
    readonly errands: readonly Named[];
    readonly hasContests: boolean;
    readonly presets: readonly (Named & { readonly about: string })[];
  })[];
  /** The ready-made games in the GM's own rules. */
  readonly templates: readonly (Named & { readonly about: string })[];
  readonly players: readonly PlayerStatus[];
  readonly sides: readonly {
    readonly name: string;
    readonly rulebook: string;
    readonly inPlay: boolean;
  }[];
  /** The name that stands for the GM in Orders. */
  readonly gm: string;
  /** If a side's name has been typed over: the offer of the action `finishRename`, and its button. */
  readonly typedOver?: { readonly notice: string; readonly button: string } | undefined;
  /** What stops the turn. */
  readonly problems: readonly ShownTrouble[];
  /** Edits that may change the turn by accident. They stop only an automatic turn. */
  readonly cautions?: readonly string[];
  /** Orders that will be rejected, which stop nothing. */
  readonly rejected: readonly ShownTrouble[];
  /** Orders that will be carried out, and may be regretted. */
  readonly warnings: readonly ShownTrouble[];
  readonly decisions: readonly OpenDecision[];
  /** Orders that wait for the GM's approval. Equal votes of a shared side are listed once. */
  readonly proposals: readonly (Proposal & {
    readonly understood: string;
    /** For a side that people share: the From of each vote. */
    readonly supporters?: readonly string[];
    readonly side?: string;
  })[];
  /** Any that the turn would reject are among `rejected` too. */
  readonly doubts: readonly Doubt[];
  readonly canUndo: boolean;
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
  readonly slot: string;
  readonly label: string;
  readonly optional: boolean;
  /** For a dropdown: what each shows, and the words that it puts in the line. None for free text. */
  readonly choices: readonly { readonly label: string; readonly words: string }[];
  /** For free text: something that it would take, to show in the empty box. */
  readonly example?: string;
  /** For free text: a word that the line needs before it, unless it is left blank. */
  readonly lead?: string;
}

export interface BetweenTurnsCalls {
  /** Never fails over the campaign's own problems: it lists them. */
  status: { request: object; result: Status };
  orderForms: {
    request: { readonly from: string };
    result: { readonly forms: readonly OrderForm[] };
  };
  /** Rewrites a doubtful row as the lines of one of its readings, and keeps any words. */
  acceptReading: {
    request: Proposal & { readonly lines: readonly string[]; readonly lessons?: readonly Lesson[] };
    result: object;
  };
  /** Brings Vocabulary to the front, and makes the tab if there is none. */
  openVocabulary: { request: object; result: object };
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
