/** What a word or a phrase can mean. */
import type { Value } from '../tables/table';

/** Something that a slot can take. */
export interface Thing {
  readonly is: 'thing';
  /** The family of the slots that take it. */
  readonly type: string;
  readonly value: Value;
  /** What the GM would call it. */
  readonly name: string;
  /** The word is only one of the words of its name. */
  readonly inPart?: true;
}

/** A word that points to the orders with this English verb. */
export interface Cue {
  readonly is: 'cue';
  readonly verb: string;
  /** A weak one needs the order's things beside it, and may be there for other reasons. */
  readonly strength: 'strong' | 'weak';
  /** It is one half of a cue, whose other half may stand anywhere in the clause. */
  readonly pair?: { readonly id: string; readonly half: number };
}

export type Sense =
  | Thing
  | Cue
  | { readonly is: 'group'; readonly group: string }
  | { readonly is: 'number'; readonly value: number };

/** Groups of words that keep a clause from being an order for now, the gravest first. */
export const MOODS = [
  'condition',
  'question',
  'negation',
  'later',
  'past',
  'other',
  'hedge',
  'state',
  'or',
  'instead',
  'retract',
] as const;
export type Mood = (typeof MOODS)[number];

/** Groups of prepositions and particles, which say what part a thing or a figure plays. */
export const RELATIONS = [
  'from',
  'to',
  'at',
  'of',
  'by',
  'for',
  'with',
  'via',
  'against',
  'subject',
] as const;
export type WordRelation = (typeof RELATIONS)[number];

/** Groups whose words can be left out of any order without changing it. */
export const HARMLESS: ReadonlySet<string> = new Set([
  ...RELATIONS,
  ...'neutral doing article and because purpose we now it called'.split(' '),
  ...'price cost left level each turn orders keep evenly upto'.split(' '),
]);
