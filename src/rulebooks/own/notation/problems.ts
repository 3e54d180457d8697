import { joined, phrase, say, type Text } from '../../../engine';

/** Offsets in a cell's text. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What can be known to be wrong before a turn. */
export interface Mistake {
  readonly span: Span;
  readonly text: Text;
}

export type Checked<T> = { readonly ok: T } | { readonly mistakes: readonly Mistake[] };

/** What only a turn can find, such as a division by 0. */
export class Fault extends Error {
  constructor(
    readonly span: Span,
    readonly text: Text,
  ) {
    super(say(text, 'en'));
  }
}

/** Carries mistakes out of the parser and the checker, and no further. */
class Mistaken extends Error {
  constructor(readonly mistakes: readonly Mistake[]) {
    super();
  }
}

export function refuse({ from, to }: Span, ...sentences: (Text | undefined)[]): never {
  const said = sentences.filter((each) => each !== undefined);
  throw new Mistaken([{ span: { from, to }, text: joined(said, ' ') }]);
}

export function attempt<T>(work: () => T): Checked<T> {
  try {
    return { ok: work() };
  } catch (error) {
    if (error instanceof Mistaken) return { mistakes: error.mistakes };
    throw error;
  }
}

/** Like `map`, but it goes on after a mistake, so that the GM hears of them all at once. */
export function checkEach<T, R>(items: readonly T[], check: (item: T) => R): R[] {
  const results = items.map((item) => attempt(() => check(item)));
  const mistakes = results.flatMap((result) => ('ok' in result ? [] : result.mistakes));
  if (mistakes.length > 0) throw new Mistaken(mistakes);
  return results.flatMap((result) => ('ok' in result ? [result.ok] : []));
}

/** For what an earlier check has made sure of. */
export function assured<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('The notation let something through unchecked');
  return value;
}

export function across(first: Span, last: Span): Span {
  return { from: first.from, to: last.to };
}

const didYouMean = phrase('Did you mean “{nearest}”?');

export function suggestion(nearest: string | undefined): Text | undefined {
  return nearest === undefined ? undefined : didYouMean({ nearest });
}
