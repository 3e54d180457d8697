/** A word or a phrase of a line, with all that it can mean there. */
import type { View } from '../view';
import type { WordClass } from './languages/grammar';
import { HARMLESS, type Cue, type WordRelation, type Thing } from './senses';

export interface Figure {
  readonly value: number;
  readonly sign: '+' | '-' | '';
  /** In `11 -> 13`, the 11. */
  readonly from?: number;
  /** What it counts, if not the things of an order. A `remark` is a sum done aloud, or a balance. */
  readonly kind: 'plain' | 'percent' | 'price' | 'remark' | 'times' | 'level' | 'kept';
  /** The word for its currency. */
  readonly unit?: Mark;
}

export interface Mark {
  readonly text: string;
  readonly folded: string;
  readonly start: number;
  readonly end: number;
  readonly isSign: boolean;
  /** No space stands before it. */
  readonly glued: boolean;
  /** A particle or a verb ending that is glued to it. */
  readonly ending: string;
  readonly things: readonly Thing[];
  readonly cues: readonly Cue[];
  readonly groups: ReadonlySet<string>;
  /** It is written as the dictionary has it. */
  readonly exact: boolean;
  /** Its things and cues are those of the word that it seems to be a typo for. */
  readonly misspelt?: true | undefined;
  figure?: Figure | undefined;
  forms: readonly WordClass[];
  /** The preposition before it, and what that and its own particle say of it. */
  lead: string;
  relations: ReadonlySet<WordRelation>;
  /** Which stretch of the line, between commas and the like, it stands in. */
  chunk: number;
  /** Its chunk is joined on by “and” or “then”. */
  isConjoined: boolean;
  inBrackets: boolean;
  inQuotes: boolean;
}

export function isUnknown({ isSign, things, cues, groups, figure, forms }: Mark): boolean {
  const isKnown = things.length + cues.length + groups.size > 0 || forms.includes('ornament');
  return !isSign && !figure && !isKnown;
}

/** It could be left out of any order without changing it. */
export function isHarmless({ isSign, groups, forms, figure }: Mark): boolean {
  if (figure) return false;
  for (const group of groups) if (HARMLESS.has(group)) return true;
  return isSign || forms.includes('ornament');
}

export const thingOf = ({ things }: Mark, type: string) =>
  things.find((thing) => thing.type === type);

export const isStrong = ({ strength, pair }: Cue) => strength === 'strong' && !pair;

export const isVerb = ({ cues, groups }: Mark) => cues.length > 0 || groups.has('doing');

export const namesAnotherSide = ({ things }: Mark, { side, rulebook }: View) =>
  things.some(({ type, value }) => type === rulebook?.sides.id && value !== side);
