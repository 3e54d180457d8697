/** What a copied page is made into. */

/** Why a line is not its author's own present words. */
export type Aside =
  'quoted' | 'struck' | 'hidden' | 'unticked' | 'spoiler' | 'signature' | 'mail' | 'boilerplate';

export interface ThreadLine {
  /** Without markup. A blank line is kept, since it ends the reach of a heading. */
  readonly text: string;
  /** How far it is nested, in a list or by indentation. Absent at the margin. */
  readonly depth?: number;
  readonly aside?: Aside;
  /** The posts that it answers, as `>>12` names them. They may stand on a row of their own above it. */
  readonly anchors?: readonly string[];
}

export interface Post {
  /** As the page spells it. Absent where the text names nobody. */
  readonly author?: string;
  /** Whatever tells it from the other posts of its thread, such as its number or its date. */
  readonly id?: string;
  readonly lines: readonly ThreadLine[];
}

/** What the clipboard holds. */
export interface ThreadPage {
  readonly text: string;
  readonly html?: string | undefined;
}

export interface KnownNames {
  /** Players and sides, with their forum names: one of these alone on a line starts a post. */
  readonly authors: readonly string[];
  /** The game's other names, which keep whatever marks they hold, as `[B] Team` does. */
  readonly names?: readonly string[];
}
