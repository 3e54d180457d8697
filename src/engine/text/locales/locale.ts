/** How a language writes. docs/translating.md tells how to add one. */
export interface Locale {
  readonly decimalMark: '.' | ',';
  readonly thousandsMark: string;
  /** With the space before it, if there is one. */
  readonly percentSign: string;
  /** How many forms `{n|turn|turns}` lists. */
  readonly pluralForms: number;
  /** Which of those forms a count takes. */
  pluralForm(count: number): number;
  /** By its style in a blank, what follows a word: `{name:이/가}`. */
  readonly particles?: Readonly<Record<string, (word: string) => string>>;
  /** What a typed name may end in: cases, particles and plurals. */
  readonly endings: readonly string[];
  /** The end of a name's own form, which gives way to those endings. */
  readonly baseEnding?: RegExp;
  /** Marks the plural between a noun and its ending. */
  readonly pluralInfix?: string;
  /** An order's verb comes after its other parts. */
  readonly verbLast?: true;
  /** An X in a cell answers no. Elsewhere it is how a box is ticked. */
  readonly crossMeansNo?: true;
  /** How a date in figures is read. Without a custom, one that could be two dates is refused. */
  readonly dateOrder?: 'day first' | 'year first';
  /** The day in a written date, if it is not always the bare figure. */
  dayOfMonth?(day: number): string;
  /** Of an average letter in a cell, in pixels. */
  readonly letterWidth: number;
}
