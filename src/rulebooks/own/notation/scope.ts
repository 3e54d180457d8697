/** What a cell of notation may name. */
import type { Term } from '../../../engine';

/** `owner` is the side of the current row. */
export type SeenBy = 'everyone' | 'owner' | 'gm';

export type Type =
  /** `percent` only changes how it is shown. */
  | { readonly is: 'number'; readonly percent?: true }
  | { readonly is: 'text' }
  | { readonly is: 'yes/no' }
  | { readonly is: 'ladder'; readonly rungs: readonly Term[] }
  | { readonly is: 'row'; readonly tab: string };

export const NUMBER: Type = { is: 'number' };
export const PERCENT: Type = { is: 'number', percent: true };
export const TEXT: Type = { is: 'text' };
export const YES_NO: Type = { is: 'yes/no' };

export interface Column {
  readonly id: string;
  readonly name: Term;
  readonly type: Type;
  readonly seenBy: SeenBy;
  readonly writable: boolean;
}

export interface Tab {
  readonly id: string;
  readonly name: Term;
  readonly columns: readonly Column[];
  /** Its one key column. If that holds text, reading it gives the row itself. */
  readonly nameColumn?: string | undefined;
  /** The column that gives a row's side. In a tab of sides it is the name column. */
  readonly owner?: string | undefined;
  /** The columns that `add` must give, which it may even if they are not writable. */
  readonly required: readonly string[];
  /** Whether `add` and `remove` are allowed. */
  readonly growable: boolean;
}

/** A row that the GM added to House rules. Everyone may see it. */
export interface Constant {
  readonly id: string;
  readonly name: Term;
  readonly type: Type;
}

export interface Slot {
  readonly name: string;
  readonly type: Type;
  /** Its row belongs to the current row's side. */
  readonly own?: true | undefined;
}

/** Unlike a slot, it can be changed, and may hold a secret. */
export interface Let extends Slot {
  readonly seenBy: SeenBy;
}

export interface Scope {
  readonly tabs: readonly Tab[];
  readonly constants: readonly Constant[];
  readonly current?: Tab | undefined;
  /** Of two with one name, the later counts. */
  readonly slots?: readonly (Slot | Let)[] | undefined;
  /** Whether anything may be left to chance. */
  readonly dice: boolean;
}

const SECRECY: readonly SeenBy[] = ['everyone', 'owner', 'gm'];

export function isMoreSecret(a: SeenBy, b: SeenBy): boolean {
  return SECRECY.indexOf(a) > SECRECY.indexOf(b);
}

export function mostSecret(things: readonly { readonly seenBy: SeenBy }[]): SeenBy {
  return things.reduce<SeenBy>(
    (most, { seenBy }) => (isMoreSecret(seenBy, most) ? seenBy : most),
    'everyone',
  );
}
