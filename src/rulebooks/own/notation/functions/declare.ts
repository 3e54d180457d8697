import { words, type Exact, type Term, type Words } from '../../../../engine';
import type { Bound, Context } from '../check/context';
import { bindNumber } from '../check/types';
import { assured, refuse, type Span } from '../problems';
import type { Type } from '../scope';
import type { CallNode, Node } from '../syntax/tree';

/** All that the checker, the rule editor and the reference know of a function. */
export interface NotationFunction {
  readonly name: Term;
  readonly about: Words;
  /** A call that works in the reference's sample game. */
  readonly example: string;
  readonly takes: readonly [least: number, most: number];
  /** Its first argument is a tab, whose columns come first in the others. */
  readonly walks?: true;
  readonly rolls?: true;
  /** The call has as many arguments as it takes. */
  readonly bind: (call: CallNode, context: Context, wanted?: Type) => Omit<Bound, 'node'>;
  /** A working shows its result, and not its arguments' values. */
  readonly showsResult?: true;
}

export function argument({ args }: CallNode, index: number): Node {
  return assured(args[index]);
}

export function numberAt(call: CallNode, index: number, context: Context): Bound<Exact> {
  return bindNumber(argument(call, index), context);
}

const noDice = words(
  'Nothing can be left to chance here, as this is worked out afresh each time. Roll in a rule, and keep the result in a column.',
);

export function noteDice(span: Span, { scope, found }: Context): void {
  if (!scope.dice) refuse(span, noDice);
  found.dice = true;
}
