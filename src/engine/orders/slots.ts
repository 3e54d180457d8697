import { NOT_A_DIGIT, parseFigure, type ParsedNumber } from '../numbers/parse';
import type { Referent } from '../tables/kinds';
import { writeFigure } from '../tables/number-kinds';
import type { Value } from '../tables/table';
import { didYouMean } from '../tables/texts';
import { splits } from '../text/endings';
import { figure } from '../text/figures';
import {
  inEveryLanguage,
  joined,
  term,
  words,
  type Term,
  type Text,
  type Words,
} from '../text/language';
import { glossary, type Lexicon, type Match } from '../text/lexicon';
import { fold, proseBetween, typedBetween, type Token } from '../text/tokens';
import { isFiller } from './match';
import type { Slot } from './order';
import * as texts from './texts';

type Markers = Pick<Slot, 'after' | 'endings'>;

export function maybe<T extends Value>(slot: Slot<T>): Slot<T | null> {
  return { ...slot, optional: true };
}

/** The name of a row, as its table spells it. */
export function named(of: Referent, label: Words, markers: Markers = {}): Slot<string> {
  return {
    ...markers,
    label,
    family: of === 'side' ? of : of.id,
    field: { type: 'name', of },
    match: (tokens, at, scope) => scope.names(of).matches(tokens, at),
    hint: (typed, scope) => nearestIn(scope.names(of), typed),
    write: (value) => value,
  };
}

/** One of a few fixed words, by its id. */
export function keyword<Id extends string>(
  terms: Readonly<Record<Id, Term>>,
  label: Words,
  markers: Markers = {},
): Slot<Id> {
  const lexicon = glossary(terms);
  return {
    ...markers,
    label,
    family: Object.keys(terms).join(),
    field: { type: 'choice', choices: Object.values(terms) },
    match: (tokens, at) => lexicon().matches(tokens, at),
    hint: (typed) => nearestIn(lexicon(), typed),
    write: (id, language) => terms[id][language],
  };
}

interface Counting extends Markers {
  /** Words that may follow the figure and add nothing to it: coins, families. Folded. */
  readonly units?: readonly string[];
}

/** A whole number, 0 or more. Being whole, `30,000` and `30.000` can only be thousands. */
export function count(label: Words, { units = [], ...markers }: Counting = {}): Slot<number> {
  const read = (text: string) => {
    const found = parseFigure(text, text.includes('.') ? ',' : '.');
    if (typeof found !== 'object' || found.percent || found.signed) return undefined;
    return Number.isSafeInteger(found.value) ? found.value : undefined;
  };
  return {
    ...markers,
    label,
    family: 'figure',
    field: { type: 'text', example: () => '3' },
    match: (tokens, at) => figuresAt(tokens, at, read, units),
    hint: (typed) => (/^[-+−]?\d/.test(typed) ? texts.wholeNumberOnly({ label }) : undefined),
    write: (value, language) => figure(value, language),
  };
}

/** A figure as it was typed, with or without a sign or a percent sign. */
export function anyFigure(label: Words): Slot<ParsedNumber> {
  const read = (text: string) => {
    const found = parseFigure(text);
    return found === 'ambiguous' ? undefined : found;
  };
  return {
    label,
    family: 'figure',
    field: { type: 'text', example: () => '+10' },
    match: (tokens, at) => figuresAt(tokens, at, read, []),
    hint: (typed) => (parseFigure(typed) === 'ambiguous' ? texts.ambiguousFigure : undefined),
    write: writeFigure,
  };
}

const portions = {
  all: term('all', { also: 'everything' }),
  rest: term('the rest', { also: 'rest, remainder' }),
};

/** A count, or `all` or `the rest`, which the order works out when its time comes. */
export function amount(label: Words, counting: Counting = {}): Slot<number | 'all' | 'rest'> {
  const [figures, portion] = [count(label, counting), keyword(portions, label)];
  return {
    ...figures,
    portions: true,
    match: (tokens, at, scope) => [
      ...figures.match(tokens, at, scope),
      ...portion.match(tokens, at, scope).map((match) => {
        // Small words may come between: `all my money`, `the rest of the money`.
        let end = match.end;
        while (isFiller(tokens[end]?.word ?? '')) end++;
        const further = withUnit({ ...match, end }, tokens, counting.units);
        return further.end > end ? further : match;
      }),
    ],
    write: (value, language) =>
      typeof value === 'number' ? figures.write(value, language) : portion.write(value, language),
  };
}

/** Any words, up to the end of the order or to where `stops` says. */
export function freeText(
  label: Words,
  stops: (tokens: readonly Token[], at: number) => boolean = () => false,
): Slot<string> {
  return {
    label,
    family: `text ${label.en}`,
    field: { type: 'text', example: words('festival') },
    greedy: true,
    match: (tokens, at) => {
      let end = at;
      while (end < tokens.length && !stops(tokens, end)) end++;
      return end > at ? [{ value: proseBetween(tokens, at, end), end, ending: '' }] : [];
    },
    write: (value) => value,
  };
}

/** A slot that must follow a word of its own: `chance 60%`. */
export function introduced<T extends Value>(by: Term, slot: Slot<T>, example: Text): Slot<T> {
  const lexicon = glossary({ by });
  return {
    label: inEveryLanguage(joined([by, slot.label], ' ')),
    family: `after ${by.en}`,
    field: { type: 'text', example, lead: by },
    led: { by, slot },
    match: (tokens, at, scope) =>
      lexicon()
        .matches(tokens, at)
        .flatMap(({ end }) => slot.match(tokens, end, scope)),
    write: (value, language) => `${by[language]} ${slot.write(value, language)}`,
  };
}

/** `1 000 000 000` is the longest figure in tokens that anyone types, with room for a multiplier. */
const MOST_TOKENS = 6;

/** Figures of every length that start at a token, less any unit or particle joined to them. */
function figuresAt<T>(
  tokens: readonly Token[],
  at: number,
  read: (text: string) => T | undefined,
  units: readonly string[],
): Match<T>[] {
  const found: Match<T>[] = [];
  if (!/^[-+−–]?([\d.,]|[일이삼사오육칠팔구]?[만천백십억]|$)/.test(tokens[at]?.word ?? 'none'))
    return found;
  for (let end = at + 1; end <= Math.min(tokens.length, at + MOST_TOKENS); end++) {
    const raw = typedBetween(tokens, at, end);
    if (NOT_A_DIGIT.test(raw)) break;
    const typed = fold(raw);
    // Only Korean joins endings to figures; any other letters there are a mistake.
    for (const { stem, ending } of /[가-힣]$/.test(typed)
      ? splits(typed)
      : splits(typed).slice(0, 1)) {
      const unit = units.find((each) => stem.endsWith(each) && !stem.endsWith(` ${each}`)) ?? '';
      const value = read(stem.slice(0, stem.length - unit.length));
      if (value === undefined) continue;
      found.push(withUnit({ value, end, ending }, tokens, units));
      break;
    }
  }
  return found;
}

function withUnit<T>(match: Match<T>, tokens: readonly Token[], units: readonly string[] = []) {
  const unit = splits(tokens[match.end]?.word ?? '').find(({ stem }) => units.includes(stem));
  return unit ? { ...match, end: match.end + 1 } : match;
}

function nearestIn<T>(lexicon: Lexicon<T>, typed: string) {
  const nearest = lexicon.nearest(typed);
  return nearest === undefined ? undefined : didYouMean({ nearest });
}
