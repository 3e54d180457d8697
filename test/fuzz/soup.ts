import fc from 'fast-check';

/** What keyboards, forums and clipboards put into a text. */
export const ODDITIES = [
  ...['\u00a0', '²', '−', '５', '\u200b', '\u0301', '\u0336', '\ud83c', '🎲', '\0', '\n', '\t'],
  ...['__proto__', 'constructor', '$&', '{n}', '\\', '(', '«', '"', '’', '=', '->', '…', ';'],
];

export const soupOf = (pieces, most, between = '') =>
  fc.array(fc.constantFrom(...pieces), { maxLength: most }).map((all) => all.join(between));

/** A seeded property: the number of runs, the arbitraries, and then the assertions. */
export function holds(numRuns, ...rest) {
  const assertions = rest.pop();
  const property = fc.property(...rest, (...values) => void assertions(...values));
  fc.assert(property, { seed: 1, numRuns });
}
