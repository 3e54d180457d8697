import { cached, remembering } from '../collections';
import { LARGEST } from '../numbers/exact';
import { parseAmount } from '../numbers/units';
import type { Rulebook } from '../rulebook';
import { Misread } from '../tables/kinds';
import { writeFigure } from '../tables/number-kinds';
import { columnOf } from '../tables/table';
import { didYouMean, tooLarge, unclearMark } from '../tables/texts';
import { joined, spellings, type Term, type Text } from '../text/language';
import { glossary, type Lexicon } from '../text/lexicon';
import { phrase } from '../text/phrase';
import { foldHeading, tidy, tokenise } from '../text/tokens';
import { stocksOf } from '../turn/turn';

/** One term of an effect: `funds income +25%`. A percentage is held as a fraction. */
export interface Change {
  readonly target: string;
  readonly value: number;
  readonly percent: boolean;
  /** Of a stock that the campaign has added, for which the rulebook has no word. */
  readonly name?: Term;
}

export type Effect = readonly Change[];

/** What an effect can name, by id. */
export type Targets = Readonly<Record<string, Term>>;

const targetsByRulebook = new WeakMap<Rulebook, Targets>();
const readers = new WeakMap<Targets, (typed: string) => Change | Misread>();

/** A side's stocks, and the rulebook's modifiers. */
export function targetsOf(rulebook: Rulebook): Targets {
  return cached(targetsByRulebook, rulebook, () => ({
    ...stockTargetsOf(rulebook),
    ...rulebook.rules.modifiers,
  }));
}

export function stockTargetsOf({ sides }: Pick<Rulebook, 'sides'>): Targets {
  return Object.fromEntries(stocksOf(sides).map((id) => [id, columnOf(sides, id).header]));
}

const noFigure = phrase('“{typed}” is not a word and a figure, such as “{example} +10”.');
const unknownTarget = phrase('“{typed}” is nothing that an effect can change.');
const knownTargets = phrase('It can change: {targets}.');

const LONGEST_TERM = 120;
/** A comma or a full stop parts terms too, unless it is within a figure or an abbreviation. */
const BETWEEN_TERMS = /[;\n]|,\s|,(?=[-+−]?\p{L})|(?<=[\d%가-힣])\.(?=\s*(?:[가-힣]|$))/u;
/** As in `자금생산+25%증가` and `군사유지비3%씩 추가 감소`: the last word tells which way. */
const DIRECTION =
  /(?<=[\d%])(?:씩|만큼)? ?(?:추가 ?)?(증가|상승|보너스|감소|하락|[페패]널티|생산|[과와])$/;
const DOWNWARD = /감소|하락|널티/;

export function termsIn(text: string): string[] {
  return text.split(BETWEEN_TERMS).map(tidy).filter(Boolean);
}

/** Reads `funds income +25%; stability +1`, in any language, with the figure on either side. */
export function parseEffect(text: string, targets: Targets): Effect | Misread {
  const read = cached(readers, targets, () => {
    const lexicon = glossary(targets)();
    return remembering((typed) => parseChange(typed, targets, lexicon));
  });
  const changes = termsIn(text).map((typed) => read(typed));
  return changes.find((change) => change instanceof Misread) ?? (changes as Change[]);
}

function parseChange(typed: string, targets: Targets, lexicon: Lexicon<string>): Change | Misread {
  const [ending = '', direction = ''] = DIRECTION.exec(typed) ?? [];
  const ways = waysToPart(typed.slice(0, Math.min(LONGEST_TERM, typed.length - ending.length)));
  const [likeliest] = ways;
  if (!likeliest || typed.length > LONGEST_TERM) {
    return new Misread(noFigure({ typed, example: Object.values(targets)[0] ?? '' }));
  }
  for (const { name, figure } of ways) {
    // `군사력+10생산` is ten more of its production, not of the stock.
    const target = targetNamed(direction === '생산' ? `${name} 생산` : name, targets, lexicon);
    if (target === undefined) continue;
    if (typeof figure !== 'object') return new Misread(unclearMark);
    if (Math.abs(figure.value) > LARGEST) return new Misread(tooLarge);
    const value = DOWNWARD.test(direction) && figure.value > 0 ? -figure.value : figure.value;
    return { target, value, percent: figure.percent };
  }
  const nearest = lexicon.nearest(likeliest.name);
  const help = nearest
    ? didYouMean({ nearest })
    : knownTargets({ targets: joined(Object.values(targets)) });
  return new Misread(joined([unknownTarget({ typed: likeliest.name }), help], ' '));
}

/** Every way to read a term as a name and a figure, on either side of it. */
function waysToPart(typed: string) {
  const parts = typed.replace(/(?<=\p{L})(?=[-+−]\d)|^\D*\p{L}(?=\d)/u, '$& ').split(' ');
  // The longest figure comes first, so that `+1 000 food` is not one of `000 food`.
  return parts.slice(1).flatMap((_, index) => {
    const [head, tail] = [index + 1, parts.length - index - 1];
    return [
      { name: parts.slice(0, head).join(' '), figure: parseAmount(parts.slice(head).join(' ')) },
      { name: parts.slice(tail).join(' '), figure: parseAmount(parts.slice(0, tail).join(' ')) },
    ].filter(({ figure }) => figure);
  });
}

/** Korean is spaced as its writer pleases, so `식량생산` is `식량 생산`. */
function targetNamed(name: string, targets: Targets, lexicon: Lexicon<string>): string | undefined {
  const tokens = tokenise(name);
  const worded = lexicon.matches(tokens, 0).filter(({ end }) => end === tokens.length);
  const isSpelt = (known: Term) => spellings(known).map(foldHeading).includes(foldHeading(name));
  const [target, rival] = worded.length
    ? worded.map(({ value }) => value)
    : Object.entries(targets).flatMap(([id, known]) => (isSpelt(known) ? id : []));
  return rival === undefined ? target : undefined;
}

export function writeEffect(effect: Effect, targets: Targets): Text {
  return (language) =>
    effect
      .map(({ target, name, ...change }) => {
        const shown = writeFigure({ ...change, signed: true }, language);
        return `${(targets[target] ?? name)?.[language] ?? target} ${shown}`;
      })
      .join('; ');
}
