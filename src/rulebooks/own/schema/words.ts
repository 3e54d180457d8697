/** Reading the fixed words and the names that stand in the three tabs. */
import { foldHeading, phrase, spellings, tidy, verbatim, words } from '../../../engine';
import type { Term, Text } from '../../../engine';
import type { SeenBy } from '../notation';
import { IS, SEEN_BY } from '../tables/keywords';
import { withNearest, type RowCheck } from './mistakes';

/** Without the brackets or quotes that the notation would put around it. */
export const bare = (typed: string) => tidy(tidy(typed).replace(/^[["«“](.*)[\]"»”]$/, '$1'));

export function isSpelt(known: Term, typed: string): boolean {
  const folded = foldHeading(bare(typed));
  return spellings(known).some((spelling) => foldHeading(spelling) === folded);
}

export function keywordOf<Id extends string>(terms: Readonly<Record<Id, Term>>, typed: string) {
  return (Object.keys(terms) as Id[]).find((id) => isSpelt(terms[id], typed));
}

export function tabNamed<T extends { readonly name: Term }>(tabs: readonly T[], typed: string) {
  return tabs.find(({ name }) => isSpelt(name, typed));
}

export function noSuchTab(tabs: readonly { readonly name: Term }[], typed: string): Text {
  const names = tabs.map(({ name }) => name);
  return withNearest(unknownTab({ typed: bare(typed) }), bare(typed), names);
}

/** Nothing for a blank, or for a mistake. */
export function seenByIn(check: RowCheck<{ readonly seenBy: string }>): SeenBy | undefined {
  const typed = tidy(check.row.seenBy);
  const seenBy = keywordOf(SEEN_BY, typed);
  if (typed && !seenBy) {
    check.complain('seenBy', withNearest(notAnAudience({ typed }), typed, Object.values(SEEN_BY)));
  }
  return seenBy;
}

/** `one of: Poor, Stable, Booming` as its words. Nothing if the text is no such list. */
export function ladderIn(typed: string): { rungs: Term[] } | { fault: Text } | undefined {
  const [head = '', ...rest] = typed.split(/[:：]/);
  if (!isSpelt(IS.oneOf, head)) return undefined;
  const rungs = rest
    .join(':')
    .split(/[,;\n，]/)
    .map(bare)
    .filter(Boolean);
  const folded = rungs.map(foldHeading);
  const repeated = rungs.find((rung, at) => folded.indexOf(foldHeading(rung)) < at);
  if (repeated) return { fault: repeatedRung({ typed: repeated }) };
  return rungs.length < 2 ? { fault: tooFewRungs } : { rungs: rungs.map(verbatim) };
}

const unknownTab = phrase(
  '“{typed}” is neither a tab in Own columns nor one of a rulebook in play.',
);
const notAnAudience = phrase('“{typed}” is not everyone, owner or GM.');
const repeatedRung = phrase('“{typed}” is in the list twice.');
const tooFewRungs = words('List two words at least, as in “one of: Poor, Stable, Booming”.');
