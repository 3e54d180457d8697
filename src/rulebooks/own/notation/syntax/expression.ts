/**
 * jsep works out what binds to what. It is given an outline of the tokens, in which each value is
 * `_` and its index, and each operator is the one of JavaScript's that binds as tightly.
 */
import jsep from 'jsep';
import { dice, phrase, words } from '../../../../engine';
import { LIMITS } from '../limits';
import { assured, refuse, type Span } from '../problems';
import { pairBrackets } from './brackets';
import { withDecimalCommas, type ArityOf } from './commas';
import { checkSequence, withWordsRead } from './sequence';
import { isSign, writtenAcross, type Token } from './tokens';
import type { BinaryNode, NameNode, Node, Operator } from './tree';

/** A cell's text, and what its parser must know of the functions. */
export interface Source {
  readonly text: string;
  readonly arityOf: ArityOf;
}

const IN_OUTLINE: Readonly<Record<string, string>> = {
  '^': '**',
  '&': '<<',
  '=': '==',
  '<>': '==',
  '<': '==',
  '<=': '==',
  '>': '==',
  '>=': '==',
  ';': ',',
};
const SHOWN: Readonly<Record<string, string>> = {
  '-': '−',
  '*': '×',
  '<>': '≠',
  '<=': '≤',
  '>=': '≥',
};
const IN_WORDS: Readonly<Record<string, Operator>> = { '&&': 'and', '||': 'or' };

const nothing = words('A number or a name is missing here.');
const tooDeep = phrase(
  'One calculation may have {most} steps. Work out a part first, with “let” or in a computed column.',
);

/** `place` is blamed if there are no tokens. */
export function parseExpression(source: Source, typed: readonly Token[], place: Span): Node {
  const { text, arityOf } = source;
  const onOneLine = typed.filter((token) => !isSign(token, '\n'));
  const named = withWordsRead(text, onOneLine, (name) => arityOf(name) !== undefined);
  const tokens = withDecimalCommas(text, named, arityOf);
  if (tokens.length === 0) refuse(place, nothing);
  checkSequence(tokens);
  return treeOf(text, tokens, jsep(tokens.map(outline).join(' ')));
}

function outline(token: Token, at: number, tokens: readonly Token[]): string {
  if (token.is !== 'sign') return `_${at}`;
  // jsep drops brackets, so a pair that only groups is passed off as a call of nothing.
  if (token.sign === '(' && tokens[at - 1]?.is !== 'name') return `_${at}(`;
  // Its prefixes bind tightest of all, and `not` must take in a whole comparison.
  if (token.sign === 'not') return `_${at} |`;
  return IN_OUTLINE[token.sign] ?? token.sign;
}

/** Walks the outline's tree and the tokens in step, which gives each node its place in the text. */
function treeOf(text: string, tokens: readonly Token[], root: jsep.Expression): Node {
  const pairs = pairBrackets(tokens);
  let at = 0;
  const take = () => tokens[at++] as Token & { sign: string };
  const upToHere = (first: Span) => writtenAcross(text, first, tokens[at - 1] ?? first);

  function read(outlined: jsep.Expression, depth: number): Node {
    const first = assured(tokens[at]);
    if (depth > LIMITS.depth) refuse(first, tooDeep({ most: LIMITS.depth }));
    const node = outlined as jsep.CoreExpression;
    const below = (child: jsep.Expression) => read(child, depth + 1);
    const prefixed = (child: jsep.Expression): Node => {
      const { sign, typed } = take();
      const inner = below(child);
      const operator = sign as '+' | '-' | 'not';
      const shown = sign === 'not' ? `${typed} ` : (SHOWN[sign] ?? sign);
      return { ...upToHere(first), is: 'prefix', operator, sign: shown, inner };
    };

    switch (node.type) {
      case 'UnaryExpression':
        return prefixed(node.argument);
      case 'BinaryExpression': {
        if (node.operator === '|') return prefixed(node.right);
        const [left, { sign, typed }, right] = [below(node.left), take(), below(node.right)];
        const operator = IN_WORDS[sign] ?? (sign as Operator);
        const shown = sign in IN_WORDS ? typed : (SHOWN[sign] ?? sign);
        return asOneRoll({ ...upToHere(first), is: 'binary', operator, sign: shown, left, right });
      }
      case 'MemberExpression': {
        const of = below(node.object);
        take();
        const column = take() as NameNode;
        return { ...upToHere(first), is: 'member', of, column };
      }
      case 'CallExpression': {
        const callee = first.is === 'name' ? (take() as NameNode) : undefined;
        const close = pairs.get(at) ?? at;
        const args = node.arguments.map((argument) => {
          take();
          return below(argument);
        });
        at = close + 1;
        return callee
          ? { ...upToHere(first), is: 'call', callee, args }
          : { ...upToHere(first), is: 'group', inner: assured(args[0]) };
      }
      default:
        return take() as Node;
    }
  }

  return read(root, 0);
}

/** `2d6+1` is one roll, as it is for a forum's dice and in Table dice. */
function asOneRoll(node: BinaryNode): Node {
  const { operator, left, right, from, to, typed } = node;
  if (left.is !== 'dice' || left.spec.range || left.spec.add !== 0) return node;
  if (right.is !== 'number' || !/^\d{1,9}$/.test(right.typed)) return node;
  if (operator !== '+' && operator !== '-') return node;
  const add = operator === '+' ? right.value : 0 - right.value;
  return { is: 'dice', spec: dice(left.spec.count, left.spec.sides, add), from, to, typed };
}
