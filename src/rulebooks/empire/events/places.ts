/** Finding the regions that a `special` order names. */
import { glossary, isFiller, termsIn, tokenise, typedBetween } from '../../../engine';
import type { Token, World } from '../../../engine';
import { regionHeader } from '../tables/columns';
import { regions } from '../tables/regions';

export interface PlacedTerm {
  /** Empty for a region that stands alone, as in `wealth +1, in Oakvale`. */
  readonly text: string;
  readonly region?: string;
}

const regionWord = glossary({ region: regionHeader });

/** An effect's terms, each parted from the region that is written before or after it. */
export function placedTerms(
  world: World,
  effect: string,
  isTerm: (text: string) => boolean,
): PlacedTerm[] {
  const terms = termsIn(effect).map((text) => {
    if (isTerm(text)) return { text };
    const ways = waysToPlace(world, tokenise(text));
    // Failing a good one, the mistake is looked for in what is left beside the region.
    return ways.find((each) => isTerm(each.text)) ?? ways[0] ?? { text };
  });
  // Regions alone are no effect.
  return terms.some(({ text }) => text) ? terms : [{ text: effect }];
}

function waysToPlace(world: World, tokens: readonly Token[]): PlacedTerm[] {
  const isSmall = (at: number) =>
    isFiller(tokens[at]?.word ?? '') || regionWord().matches(tokens, at).length > 0;
  return mentions(world, tokens).flatMap(({ region, start, end }) => {
    let [from, to] = [start, end];
    while (from > 0 && isSmall(from - 1)) from--;
    while (to < tokens.length && isSmall(to)) to++;
    const before = from > 0 ? typedBetween(tokens, 0, from) : '';
    const after = typedBetween(tokens, to, tokens.length);
    return { region, text: `${before} ${after}`.trim() };
  });
}

/** Those in a deed's name, such as “Roads in Oakvale”. */
export function regionsNamedIn(world: World, text: string): string[] {
  const found = mentions(world, tokenise(text));
  const outermost = found.filter((each) =>
    found.every(
      (other) => other.start > each.start || other.end < each.end || span(other) === span(each),
    ),
  );
  return [...new Set(outermost.map(({ region }) => region))];
}

const span = ({ start, end }: { start: number; end: number }) => end - start;

/** The longest first, so that `New Oakvale` is not taken for Oakvale. */
function mentions(world: World, tokens: readonly Token[]) {
  return tokens
    .flatMap((_, start) =>
      world
        .names(regions)
        .matches(tokens, start)
        .map(({ value: region, end }) => ({ region, start, end })),
    )
    .sort((a, b) => span(b) - span(a));
}
