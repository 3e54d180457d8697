/** The calls of Paste orders: one post or a whole thread, read and then filed. */
import type { Lesson } from '../../engine/orders/read-line';

export type { Lesson };

/**
 * What becomes of a line.
 * - `now`, `later`: it is filed, for the coming turn or the one after
 * - `free`, `note`: it goes to Decisions, as a free action to price or as a note
 * - `never`: it is left out, and not offered again
 */
export type Fate = 'now' | 'later' | 'free' | 'note' | 'never';

/** One way to take a line. */
export interface LineReading {
  readonly side: string;
  /** In the documented syntax, as it would be stored. */
  readonly line: string;
}

/** What the GM has said of one line. Without it, a sure line is filed and any other is left. */
export interface LineChoice {
  /** Read in place of what the author wrote. */
  readonly rewrite?: string | undefined;
  readonly fate?: Fate | undefined;
  /** The first, unless stated. If the line no longer has this reading, it is not filed. */
  readonly reading?: LineReading | undefined;
}

export type PasteMode = 'add' | 'replace';

export interface Paste {
  /** The sender of any text that has no author of its own: a player, a side or the GM. */
  readonly from: string;
  readonly text: string;
  /** The same page as the clipboard's HTML has it, with the marks of quotations and the like. */
  readonly html?: string | undefined;
  /** What becomes of the orders that a sender already has for this turn. */
  readonly mode: PasteMode;
  /** The senders for whom it is otherwise. */
  readonly modes?: readonly { readonly name: string; readonly mode: PasteMode }[] | undefined;
  /** Who the strangers are: a player, a side, the GM, or blank for none. Filing remembers it. */
  readonly authors?: readonly { readonly author: string; readonly sender: string }[] | undefined;
  /** By the `key` of a line. */
  readonly choices?: Readonly<Record<string, LineChoice>> | undefined;
  /** The `key` of each vote that the GM has ticked. */
  readonly winners?: readonly string[] | undefined;
  /** Words that filing adds to Vocabulary. */
  readonly lessons?: readonly Lesson[] | undefined;
  /** Whose `reply` is wanted, of a paste with several senders. Otherwise it is for `from`. */
  readonly replyTo?: string | undefined;
}

export interface PastedLine {
  /** It stays the same from one reading of the paste to the next. */
  readonly key: string;
  /** Its sender. Blank for a stranger, and for someone who does not play. */
  readonly from: string;
  /** As the page spells it, if the page names one. */
  readonly author?: string | undefined;
  /** One order, or one line that is none, without its markup. */
  readonly typed: string;
  /**
   * - `understood`: it will be filed, and is expected to be carried out
   * - `rejected`: it will be filed, but as things stand the turn will refuse it
   * - `suggested`: it has a likely reading, which is filed only if the GM accepts it
   * - `unreadable`: it looks like an order, has no reading, and will not be filed
   * - `skipped`: a greeting, a quotation, a post that was pasted before or the like
   */
  readonly state: 'understood' | 'rejected' | 'suggested' | 'unreadable' | 'skipped';
  /** The order as it was understood, the best reading of a suggested line, or nothing. */
  readonly understood: string;
  /** The reason or the doubt; or that it depends on dice; or nothing. */
  readonly remark: string;
  /** What it costs, and what is left after it: `Money -30,000 (20,000 left)`. */
  readonly cost: string;
  /** Best first, each with the words that would make it sure. A skipped line may have one too. */
  readonly readings: readonly (LineReading & { readonly lessons: readonly Lesson[] })[];
  /** It is filed without the GM's click. */
  readonly isSure: boolean;
  /** The author noted a price, and the real one differs. `remark` gives both. */
  readonly mispriced?: boolean;
  /** It is not meant for now. */
  readonly deferred?: 'condition' | 'plan' | undefined;
  /** What was recognised, to open an order's form with. `values` are by slot. */
  readonly draft?:
    | {
        readonly side: string;
        readonly verb: string;
        readonly values: Readonly<Record<string, string>>;
      }
    | undefined;
  /** The line that the GM rewrote to get this one. */
  readonly original?: { readonly key: string; readonly typed: string } | undefined;
}

/** An order that people who share a side have asked for, in this paste or earlier. */
export interface Vote extends LineReading {
  readonly key: string;
  /** The From of each vote. */
  readonly supporters: readonly string[];
}

export interface PasteReading {
  readonly turn: number;
  readonly lines: readonly PastedLine[];
  /** The orders that the senders already have for this turn. With any, ask "replace or add?". */
  readonly existing: readonly string[];
  /** "Received, understood as…", in one player's language, safe to post as plain text. */
  readonly reply: string;
  /** What the GM should know before filing, such as why there are no costs. */
  readonly warning?: string | undefined;
  /** Everyone who has a line that looks like an order, each with their part of `existing`. */
  readonly senders: readonly { readonly name: string; readonly existing: readonly string[] }[];
  /** The authors whom no tab knows. `sender` is whom they are taken for, if anyone. */
  readonly strangers: readonly { readonly author: string; readonly sender?: string | undefined }[];
  /** The most supported first. */
  readonly votes: readonly Vote[];
  /** A sentence for each row that leaves Orders because its author has had second thoughts. */
  readonly withdrawn: readonly string[];
  /** Why filing would change nothing, if so. `filePost` is refused with it. */
  readonly idle?: string | undefined;
}

export interface PasteCalls {
  readPost: { request: Paste; result: PasteReading };
  /** One write. Refused if `turn`, from the reading, is no longer the coming one. */
  filePost: { request: Paste & { readonly turn: number }; result: PasteReading };
  /** Keeps what the page holds until it is next opened. It reads and writes no cells. */
  keepDraft: { request: { readonly draft: string }; result: { readonly kept: boolean } };
  draft: { request: object; result: { readonly draft: string } };
}
