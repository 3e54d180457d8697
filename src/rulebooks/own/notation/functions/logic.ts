import { exact, phrase, term, words, type Exact } from '../../../../engine';
import type { Bound } from '../check/context';
import { alike, bindPair, numberLike } from '../check/operators';
import { bindCondition, converted, describe, fit } from '../check/types';
import { refuse } from '../problems';
import { NUMBER, TEXT, YES_NO } from '../scope';
import { argument, type NotationFunction } from './declare';

const notALadder = phrase('“{typed}” is {actual}, but a ladder of words is needed here.');

const junction =
  (method: 'every' | 'some'): NotationFunction['bind'] =>
  ({ args }, context) => {
    const tests = args.map((node) => bindCondition(node, context));
    return { type: YES_NO, run: (run) => tests[method]((test) => test.run(run)) };
  };

export const LOGIC: readonly NotationFunction[] = [
  {
    name: term('IF'),
    about: words('The second value if the condition holds, or else the third.'),
    example: 'IF(Gold > 50, 10, 0)',
    takes: [3, 3],
    bind(call, context, wanted) {
      const test = bindCondition(argument(call, 0), context);
      const pair = bindPair(argument(call, 1), argument(call, 2), context, wanted);
      const fitted = (bound: Bound) =>
        wanted?.is === 'ladder' || wanted?.is === 'row'
          ? (converted(bound, wanted, context) ?? bound)
          : bound;
      const [then, otherwise] = alike(fitted(pair[0]), fitted(pair[1]), context);
      return {
        type: then.type.is === 'number' ? numberLike([then, otherwise]) : then.type,
        own: then.own && otherwise.own,
        run: (run) => (test.run(run) ? then : otherwise).run(run),
      };
    },
  },
  {
    name: term('AND'),
    about: words('Whether all the conditions hold. It stops at the first that does not.'),
    example: 'AND(Gold > 50, Grain > 50)',
    takes: [1, Infinity],
    bind: junction('every'),
  },
  {
    name: term('OR'),
    about: words('Whether any of the conditions holds. It stops at the first that does.'),
    example: 'OR(Gold > 50, Grain > 50)',
    takes: [1, Infinity],
    bind: junction('some'),
  },
  {
    name: term('NOT'),
    about: words('Whether the condition fails.'),
    example: 'NOT(Gold > 50)',
    takes: [1, 1],
    bind(call, context) {
      const test = bindCondition(argument(call, 0), context);
      return { type: YES_NO, run: (run) => !test.run(run) };
    },
  },
  {
    name: term('ISBLANK'),
    about: words('Whether a text is empty, or a column that should name a row names none.'),
    example: 'ISBLANK(Ally)',
    takes: [1, 1],
    bind(call, context) {
      const text = fit(context.bind(argument(call, 0), context), TEXT, context);
      return { type: YES_NO, run: (run) => text.run(run) === '' };
    },
  },
  {
    name: term('RUNG'),
    about: words('The place of a word on its ladder, counting from 1.'),
    example: 'RUNG(Mood)',
    takes: [1, 1],
    bind(call, context) {
      const { node, type, run } = context.bind(argument(call, 0), context);
      if (type.is !== 'ladder') {
        refuse(node, notALadder({ typed: node.typed, actual: describe(type, context) }));
      }
      return { type: NUMBER, run: (now) => (run(now) as Exact).plus(1) };
    },
  },
  {
    name: term('TRUE'),
    about: words('Yes.'),
    example: 'TRUE',
    takes: [0, 0],
    bind: () => ({ type: YES_NO, run: () => true }),
  },
  {
    name: term('FALSE'),
    about: words('No.'),
    example: 'FALSE',
    takes: [0, 0],
    bind: () => ({ type: YES_NO, run: () => false }),
  },
  {
    name: term('TURN'),
    about: words('The number of the turn that is being played.'),
    example: 'TURN',
    takes: [0, 0],
    showsResult: true,
    bind: () => ({ type: NUMBER, run: ({ game }) => exact(game.turn) }),
  },
];
