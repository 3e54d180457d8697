import { fold, phrase, sum, words, type Exact } from '../../../../engine';
import { LIMITS } from '../limits';
import { refuse } from '../problems';
import { NUMBER, PERCENT, TEXT, YES_NO, type Type } from '../scope';
import { ungrouped, type Arithmetic, type BinaryNode, type Comparison } from '../syntax/tree';
import type { Node } from '../syntax/tree';
import type { Run } from '../values';
import { badPower, bounded, power, stopAtZero } from './arithmetic';
import { stop, type Bound, type Context } from './context';
import { bindName } from './names';
import { bindCondition, bindNumber, converted, describe, fit, inWords } from './types';

const HOLDS: Readonly<Record<Comparison, (order: number) => boolean>> = {
  '=': (order) => order === 0,
  '<>': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

const chained = words('Compare two things at a time, as in: Gold > 5 and Gold < 10');
const unordered = phrase('“{typed}” is {actual}, so it can be compared only with = or <>.');
const longText = phrase('“{typed}” makes a text of more than {most} characters.');
const zeroDivisor = words('Nothing can be divided by 0.');

const isComparison = (operator: string): operator is Comparison => operator in HOLDS;

export function bindBinary(node: BinaryNode, context: Context): Bound {
  const { operator } = node;
  if (isComparison(operator)) return comparison(node, operator, context);
  if (operator === '&') return concatenation(node, context);
  if (operator !== 'and' && operator !== 'or') return arithmetic(node, operator, context);
  const [left, right] = [bindCondition(node.left, context), bindCondition(node.right, context)];
  const decisive = operator === 'or';
  return {
    node,
    type: YES_NO,
    run: (run) => (left.run(run) === decisive ? decisive : right.run(run)),
  };
}

function arithmetic(node: BinaryNode, operator: Arithmetic, context: Context): Bound {
  const [left, right] = [bindNumber(node.left, context), bindNumber(node.right, context)];
  const literal = ungrouped(node.right);
  if (literal.is === 'number') {
    const { value } = literal;
    if (operator === '/' && value === 0) refuse(node, zeroDivisor);
    if (operator === '^' && (!Number.isInteger(value) || value > LIMITS.exponent)) {
      refuse(literal, badPower({ most: LIMITS.exponent, power: value }));
    }
  }
  const work = (a: Exact, b: Exact, run: Run): Exact => {
    switch (operator) {
      case '+':
        return a.plus(b);
      case '-':
        return a.minus(b);
      case '*':
        return a.times(b);
      case '/':
        return b.equals(0) ? stopAtZero(run, node, sum('{a} / {b}', { a, b })) : a.over(b);
      case '^':
        return power(a, b, node, run);
    }
  };
  return {
    node,
    type: operator === '+' || operator === '-' ? numberLike([left, right]) : NUMBER,
    run: (run) => bounded(work(left.run(run), right.run(run), run), node, run),
  };
}

/** A percentage if they all are. */
export function numberLike(parts: readonly Bound[]): Type {
  return parts.every(({ type }) => type.is === 'number' && type.percent) ? PERCENT : NUMBER;
}

function concatenation(node: BinaryNode, context: Context): Bound {
  const side = (part: Node) => inWords(context.bind(part, context, TEXT));
  const [left, right] = [side(node.left), side(node.right)];
  const most = LIMITS.textLength;
  return {
    node,
    type: TEXT,
    run(run) {
      const text = left.run(run) + right.run(run);
      return text.length > most ? stop(run, node, longText({ typed: node.typed, most })) : text;
    },
  };
}

function comparison(node: BinaryNode, operator: Comparison, context: Context): Bound {
  if (node.left.is === 'binary' && isComparison(node.left.operator)) refuse(node, chained);
  const [left, right] = bindPair(node.left, node.right, context);
  const order = orderOf(left, right, context, operator !== '=' && operator !== '<>');
  const holds = HOLDS[operator];
  return { node, type: YES_NO, run: (run) => holds(order(run)) };
}

/** Each gives the other its meaning, as Mood does to the bare word in `Poor = Mood`. */
export function bindPair(a: Node, b: Node, context: Context, wanted?: Type): [Bound, Bound] {
  const named = a.is === 'name' ? bindName(a, context, wanted) : undefined;
  if (a.is === 'name' && !wanted && !named) {
    const right = context.bind(b, context);
    return [context.bind(a, context, right.type), right];
  }
  const left = named ?? context.bind(a, context, wanted);
  return [left, context.bind(b, context, wanted ?? left.type)];
}

/** As one type. Beside a row, a text stays a text, as in `IF(Allied, Ally, "nobody")`. */
export function alike(left: Bound, right: Bound, context: Context): [Bound, Bound] {
  const kinds = [left.type.is, right.type.is];
  if (kinds.includes('row') && kinds.includes('text')) return [inWords(left), inWords(right)];
  const kept = left.type.is === 'text' ? undefined : converted(right, left.type, context);
  if (kept) return [left, kept];
  const turned = converted(left, right.type, context);
  return turned ? [turned, right] : [left, fit(right, left.type, context)];
}

function orderOf(a: Bound, b: Bound, context: Context, isRanked: boolean): (run: Run) => number {
  // A text that names no row is simply unequal to one.
  const kinds = [a.type.is, b.type.is];
  const byName = kinds.includes('row') && (kinds.includes('text') || kinds.includes('ladder'));
  const [left, right] = byName ? [a, b] : alike(a, b, context);
  if (!byName && (left.type.is === 'number' || left.type.is === 'ladder')) {
    return (run) => (left.run(run) as Exact).compare(right.run(run) as Exact);
  }
  if (isRanked)
    refuse(a.node, unordered({ typed: a.node.typed, actual: describe(a.type, context) }));
  const [one, other] = [inWords(left), inWords(right)];
  // Two rows may have names that differ only in an accent.
  const key = left.type.is === 'row' && right.type.is === 'row' ? String : fold;
  return (run) => (key(one.run(run)) === key(other.run(run)) ? 0 : 1);
}
