import { exact, parseFigure, phrase, sum, term, words, type Exact } from '../../../../engine';
import { bounded, fitForCell, stopAtZero, wholeWithin } from '../check/arithmetic';
import { byName, stop } from '../check/context';
import { bindName } from '../check/names';
import { numberLike } from '../check/operators';
import { bindAs, bindNumber } from '../check/types';
import { refuse } from '../problems';
import { NUMBER, TEXT } from '../scope';
import type { Run } from '../values';
import { argument, numberAt, type NotationFunction } from './declare';

const MOST_DECIMALS = 15;
const ROOT_DECIMALS = 6;

const overRows = words(
  'Over the rows of a tab, use LARGEST or SMALLEST, as in LARGEST(Regions, Tax).',
);
const badDecimals = phrase(
  'Decimal places must be a whole number from −{most} to {most}, not {places}.',
);
const badStep = phrase('“{typed}” must round to a step above 0, not {step}.');
const noNumber = phrase('“{typed}” finds “{text}”, which is not a number.');
const negativeRoot = phrase('“{typed}” asks for the square root of {value}, which is below 0.');

const extreme =
  (method: 'atLeast' | 'atMost'): NotationFunction['bind'] =>
  (call, context) => {
    const first = argument(call, 0);
    const isTab = first.is === 'name' && byName(context.scope.tabs).named(first.name).length > 0;
    if (isTab && !bindName(first, context)) refuse(call, overRows);
    const parts = call.args.map((node) => bindNumber(node, context));
    return {
      type: numberLike(parts),
      run: (run) => parts.map((part) => part.run(run)).reduce((a, b) => a[method](b)),
    };
  };

const towardsZero = (value: Exact) => (value.below(0) ? value.ceil() : value.floor());

/** `whole` rounds a number of steps, and `second` is what a second argument gives. */
const rounding =
  (whole: (steps: Exact) => number, second: 'step' | 'places'): NotationFunction['bind'] =>
  (call, context) => {
    const value = numberAt(call, 0, context);
    const given = call.args.length > 1 ? numberAt(call, 1, context) : undefined;
    const stepIn = (run: Run, number: Exact): Exact => {
      if (second === 'step') {
        return number.above(0)
          ? number
          : stop(run, call, badStep({ typed: call.typed, step: number }));
      }
      const most = MOST_DECIMALS;
      const places = wholeWithin(number, -most, most);
      if (places === undefined) stop(run, call, badDecimals({ most, places: number }));
      return exact(Number(`1e${-places}`));
    };
    return {
      type: given ? value.type : NUMBER,
      run(run) {
        const number = value.run(run);
        if (!given) return exact(whole(fitForCell(number, call, run)));
        const step = stepIn(run, given.run(run));
        // Counted in hundredths, the whole part of a large number would be too many steps.
        const isInDecimals = second === 'places' && step.below(1);
        const kept = isInDecimals ? towardsZero(fitForCell(number, call, run)) : 0;
        const steps = whole(fitForCell(number.minus(kept).over(step), call, run));
        return bounded(step.times(steps).plus(kept), call, run);
      },
    };
  };

export const NUMBERS: readonly NotationFunction[] = [
  {
    name: term('MIN'),
    about: words('The smallest of the numbers.'),
    example: 'MIN(Gold, 60)',
    takes: [2, Infinity],
    bind: extreme('atMost'),
  },
  {
    name: term('MAX'),
    about: words('The largest of the numbers.'),
    example: 'MAX(Grain - 80, 0)',
    takes: [2, Infinity],
    bind: extreme('atLeast'),
  },
  {
    name: term('ABS'),
    about: words('The number without its sign.'),
    example: 'ABS(Grain - Gold)',
    takes: [1, 1],
    bind(call, context) {
      const value = numberAt(call, 0, context);
      const size = (number: Exact) => number.atLeast(number.negated());
      return { type: value.type, run: (run) => size(value.run(run)) };
    },
  },
  {
    name: term('MOD'),
    about: words('What is left over when the first number is divided by the second.'),
    example: 'MOD(TURN, 2)',
    takes: [2, 2],
    bind(call, context) {
      const [dividend, divisor] = [numberAt(call, 0, context), numberAt(call, 1, context)];
      return {
        type: NUMBER,
        run(run) {
          const [a, b] = [dividend.run(run), divisor.run(run)];
          if (b.equals(0)) stopAtZero(run, call, sum('{a} / {b}', { a, b }));
          return bounded(a.minus(b.times(fitForCell(a.over(b), call, run).floor())), call, run);
        },
      };
    },
  },
  {
    name: term('FLOOR', { also: 'INT' }),
    about: words('Rounds down to a whole number, or to a multiple of a second number.'),
    example: 'FLOOR(Gold / 8)',
    takes: [1, 2],
    bind: rounding((steps) => steps.floor(), 'step'),
  },
  {
    name: term('CEILING', { also: 'CEIL' }),
    about: words('Rounds up to a whole number, or to a multiple of a second number.'),
    example: 'CEILING(Grain, 20)',
    takes: [1, 2],
    bind: rounding((steps) => steps.ceil(), 'step'),
  },
  {
    name: term('ROUND'),
    about: words(
      'Rounds to the nearest, a half away from 0. A second number gives the decimal places.',
    ),
    example: 'ROUND(Gold / 3, 1)',
    takes: [1, 2],
    bind: rounding((steps) => steps.round(), 'places'),
  },
  {
    name: term('ROUNDDOWN', { also: 'TRUNC' }),
    about: words('Rounds towards 0. A second number gives the decimal places.'),
    example: 'ROUNDDOWN(-Gold / 8)',
    takes: [1, 2],
    bind: rounding(towardsZero, 'places'),
  },
  {
    name: term('ROUNDUP'),
    about: words('Rounds away from 0. A second number gives the decimal places.'),
    example: 'ROUNDUP(Gold / 3)',
    takes: [1, 2],
    bind: rounding((steps) => (steps.below(0) ? steps.floor() : steps.ceil()), 'places'),
  },
  {
    name: term('VALUE'),
    about: words('The number that a text, or the name of a row, spells.'),
    example: 'VALUE(LOOKUP(Bands, 11))',
    takes: [1, 1],
    bind(call, context) {
      const written = bindAs(argument(call, 0), context, TEXT);
      return {
        type: NUMBER,
        run(run) {
          const text = written.run(run) as string;
          const figure = parseFigure(text, '.');
          if (typeof figure !== 'object') stop(run, call, noNumber({ typed: call.typed, text }));
          return exact(figure.value);
        },
      };
    },
  },
  {
    name: term('SQRT'),
    about: words('The square root, rounded to six decimal places.'),
    example: 'SQRT(Grain)',
    takes: [1, 1],
    bind(call, context) {
      const square = numberAt(call, 0, context);
      return {
        type: NUMBER,
        run(run) {
          const value = fitForCell(square.run(run), call, run);
          if (value.below(0)) stop(run, call, negativeRoot({ typed: call.typed, value }));
          return exact(exact(Math.sqrt(value.toNumber())).round(ROOT_DECIMALS));
        },
      };
    },
  },
];
