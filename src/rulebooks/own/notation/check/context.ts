/** What the checker knows at one place in a cell, and what it makes of an expression. */
import { cached, joined, Lexicon, phrase, say, type Term, type Text } from '../../../../engine';
import type { Value } from '../game';
import { keywords } from '../keywords';
import { Fault, type Span } from '../problems';
import { mostSecret, type Column, type Let, type Scope, type SeenBy } from '../scope';
import type { Slot, Tab, Type } from '../scope';
import type { Source } from '../syntax/expression';
import type { Node } from '../syntax/tree';
import { show, type Run } from '../values';

/** An expression whose names have their meanings, ready to be run. */
export interface Bound<T extends Value = Value> {
  readonly node: Node;
  readonly type: Type;
  /** It is a row that is known to belong to the current row's side. */
  readonly own?: boolean | undefined;
  /** The row that it names, if it is a name column that holds something other than text. */
  readonly itself?: Bound | undefined;
  readonly run: (run: Run) => T;
}

export interface Read {
  readonly span: Span;
  readonly name: Text | string;
  /** Here, which for another side's row is stricter than its column says. */
  readonly seenBy: SeenBy;
  /** None for a let. */
  readonly of?: { readonly tab: Tab; readonly column: Column };
}

export interface Context {
  readonly source: Source;
  readonly scope: Scope;
  readonly locals: readonly (Slot | Let)[];
  /** The folded names of the lets whose `if` has ended. */
  readonly ended: Set<string>;
  /** The tabs of the enclosing SUMs and the like, outermost first. */
  readonly walking: readonly { readonly tab: Tab; readonly own: boolean }[];
  /** What the whole cell has been found to use so far. */
  readonly found: { readonly reads: Read[]; dice: boolean };
  /** `wanted` gives a bare word its meaning. It is not enforced. */
  readonly bind: (node: Node, context: Context, wanted?: Type) => Bound;
}

/** Checks a part, and says who may see all that it reads. */
export function watching<T>({ found }: Context, check: () => T) {
  const start = found.reads.length;
  const result = check();
  const reads = found.reads.slice(start);
  return { result, reads, seenBy: mostSecret(reads) };
}

/** Its value stands for it in a working. */
export function shownAsValue(bound: Bound): Bound {
  const { node, type } = bound;
  return {
    ...bound,
    run(run) {
      const value = bound.run(run);
      if (run.shown) {
        const text = show(value, type, run.game);
        run.shown.set(node, type.is === 'text' ? joined(['"', text, '"'], '') : text);
      }
      return value;
    },
  };
}

const atRow = phrase('This was at the row {row}.');

export function stop(run: Run, { from, to }: Span, text: Text): never {
  const rows = run.walking.map(({ tab, row }) => atRow({ row: run.game.nameOf(tab, row) }));
  throw new Fault({ from, to }, joined([text, ...rows], ' '));
}

const lexicons = new WeakMap<object, Lexicon<unknown>>();

export function byName<T extends { readonly name: Term }>(things: readonly T[]): Lexicon<T> {
  const build = () =>
    things.reduce((all, thing) => all.addTerm(thing.name, thing), new Lexicon<unknown>());
  return cached(lexicons, things, build) as Lexicon<T>;
}

export function tabWithId({ scope }: Context, id: string): Tab {
  const tab = scope.tabs.find((each) => each.id === id);
  if (!tab) throw new Error(`The scope has no tab ${id}`);
  return tab;
}

/** A name as it must be typed: `Gold`, `[Food income]`. */
export function inNotation(name: string): string {
  const isWord = /^[\p{L}_][\p{L}\p{M}\p{Nd}_]*$/u.test(name) && !/^[dкд]\d+$/i.test(name);
  const isReserved = /^(then|else|not)$/.test(keywords().named(name)[0] ?? '');
  return isWord && !isReserved ? name : `[${name}]`;
}

export function asTyped(name: Text): Text {
  return (language) => inNotation(say(name, language));
}
