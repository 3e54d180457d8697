export const LIMITS = {
  /** In one cell of notation. */
  characters: 2000,
  /** Brackets, and `if` statements, inside one another. */
  nesting: 20,
  /** Operators and functions that each work on the result of the next. */
  depth: 100,
  /** In an exact result on the way, above and below its fraction bar together. */
  digits: 1000,
  exponent: 1000,
  /** In a text that `&` makes. */
  textLength: 2000,
} as const;
