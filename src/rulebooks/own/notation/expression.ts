/** Gives an expression's names their meanings, checks its types, and makes it ready to run. */
import { exact, phrase, words, type Text } from '../../../engine';
import { byName, shownAsValue, type Bound, type Context } from './check/context';
import { bindName, cellAt, readCell, refuseName } from './check/names';
import { bindBinary } from './check/operators';
import { bindCondition, bindNumber } from './check/types';
import { arityOf, functionNamed, FUNCTIONS } from './functions';
import { noteDice, type NotationFunction } from './functions/declare';
import { refuse, suggestion } from './problems';
import { NUMBER, PERCENT, TEXT, YES_NO, type Scope, type Type } from './scope';
import type { CallNode, NameNode, Node } from './syntax/tree';

const noSuchFunction = phrase('There is no function {name}.');
const useDice = words('Write dice such as 1d100, or CHANCE(30%).');
const timesBracket = phrase('To multiply, write * after “{name}”.');
const takesExactly = phrase('{name} takes {least} {least|argument|arguments}, not {count}.');
const takesAtLeast = phrase('{name} takes {least} or more arguments, not {count}.');
const takesBetween = phrase('{name} takes {least} to {most} arguments, not {count}.');
const needsBrackets = phrase('{name} is a function, so its arguments follow it in brackets.');
const forExample = phrase('For example: {example}');

export function contextFor(text: string, scope: Scope): Context {
  return {
    source: { text, arityOf },
    scope,
    locals: scope.slots ?? [],
    ended: new Set(),
    walking: [],
    found: { reads: [], dice: false },
    bind,
  };
}

function bind(node: Node, context: Context, wanted?: Type): Bound {
  switch (node.is) {
    case 'number': {
      const value = exact(node.value);
      return { node, type: node.percent ? PERCENT : NUMBER, run: () => value };
    }
    case 'text':
      return { node, type: TEXT, run: () => node.value };
    case 'dice':
      noteDice(node, context);
      return shownAsValue({ node, type: NUMBER, run: ({ game }) => exact(game.roll(node.spec)) });
    case 'name':
      return bindName(node, context, wanted) ?? bareFunction(node, context, wanted);
    case 'member':
      return readCell(node, cellAt(node, context), context);
    case 'group':
      return { ...bind(node.inner, context, wanted), node };
    case 'binary':
      return bindBinary(node, context);
    case 'call':
      return bindCall(node, context, wanted);
    case 'prefix': {
      if (node.operator === 'not') {
        const test = bindCondition(node.inner, context);
        return { node, type: YES_NO, run: (run) => !test.run(run) };
      }
      const { type, run } = bindNumber(node.inner, context);
      return { node, type, run: node.operator === '-' ? (now) => run(now).negated() : run };
    }
  }
}

/** TURN, TRUE and FALSE need no brackets. */
function bareFunction(node: NameNode, context: Context, wanted?: Type): Bound {
  const { name } = node;
  const declared = functionNamed(name);
  if (!declared) {
    const isWords = wanted?.is === 'text' || wanted?.is === 'row';
    const bare = FUNCTIONS.filter(({ takes }) => takes[1] === 0 && !isWords).map(
      (each) => each.name,
    );
    refuseName(node, context, wanted, bare);
  }
  if (declared.takes[1] > 0) refuse(node, needsBrackets({ name }), forExample(declared));
  return applied(declared, { ...node, is: 'call', callee: node, args: [] }, node, context);
}

function bindCall(call: CallNode, context: Context, wanted?: Type): Bound {
  const { callee, args } = call;
  const { name } = callee;
  const declared = functionNamed(name);
  if (!declared) {
    if (/^(rand|random|слчис|alea)$/i.test(name)) refuse(callee, noSuchFunction({ name }), useDice);
    const advice = bindName(callee, context)
      ? timesBracket({ name })
      : suggestion(byName(FUNCTIONS).nearest(name));
    refuse(callee, noSuchFunction({ name }), advice);
  }
  const [least, most] = declared.takes;
  const count = args.length;
  if (count < least || count > most) {
    refuse(call, howManyItTakes(name, least, most, count), forExample(declared));
  }
  return applied(declared, call, call, context, wanted);
}

function howManyItTakes(name: string, least: number, most: number, count: number): Text {
  if (least === most) return takesExactly({ name, least, count });
  if (most === Infinity) return takesAtLeast({ name, least, count });
  return takesBetween({ name, least, most, count });
}

function applied(
  declared: NotationFunction,
  call: CallNode,
  node: Node,
  context: Context,
  wanted?: Type,
): Bound {
  if (declared.rolls) noteDice(call, context);
  const bound = { ...declared.bind(call, context, wanted), node };
  return declared.showsResult ? shownAsValue(bound) : bound;
}
