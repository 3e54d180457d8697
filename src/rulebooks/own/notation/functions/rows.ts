import { cached, exact, Exact, parseFigure, phrase, term, words } from '../../../../engine';
import { bounded } from '../check/arithmetic';
import { byName, stop, type Bound, type Context } from '../check/context';
import { bindRows, inside, valuesAt, where, whereWritten, type BoundRows } from '../check/rows';
import { bindNumber, fit } from '../check/types';
import type { Row } from '../game';
import { assured, refuse } from '../problems';
import { NUMBER, TEXT, type Tab, type Type } from '../scope';
import type { CallNode, Node } from '../syntax/tree';
import type { Run } from '../values';
import { argument, type NotationFunction } from './declare';

const onlyInside = words('ALL goes inside a function over rows, as in SUM(ALL(Regions), Tax).');
const nothingToPick = phrase(
  '“{typed}” has no row to draw. Test first with COUNT, and see that some weight is above 0.',
);
const negativeWeight = phrase(
  'The row {row} has a weight of {weight}, and a weight cannot be below 0.',
);
const notABand = phrase(
  'LOOKUP needs a number as the name of each row of {tab}, and “{name}” is not one.',
);
const belowBands = phrase(
  'No row of {tab} has a name of {value} or less. Add a row for the lowest values.',
);

const all: NotationFunction = {
  name: term('ALL'),
  about: words('Every row of a tab, whatever it names.'),
  example: 'SUM(ALL(Regions), Tax)',
  takes: [1, 1],
  bind: (call) => refuse(call, onlyInside),
};

const ALL = [all];

function rowsIn(call: CallNode, context: Context, every = false): BoundRows {
  const node = argument(call, 0);
  const isAll = node.is === 'call' && byName(ALL).named(node.callee.name).length > 0;
  if (!isAll) return bindRows(node, context, every);
  if (node.args.length !== 1) refuse(node, onlyInside);
  return bindRows(argument(node, 0), context, true);
}

const rowOf = ({ id }: Tab): Type => ({ is: 'row', tab: id });

/** The arguments of `SUM(Regions, Tax, Mine)`. */
function measured(call: CallNode, context: Context) {
  const covered = rowsIn(call, context);
  const value = bindNumber(argument(call, 1), inside(covered, context));
  const { tab, own, run: kept } = whereWritten(covered, call.args[2], context);
  const measure = (run: Run) => {
    const rows = kept(run);
    return { rows, values: valuesAt(tab, rows, value.run, run) };
  };
  return { tab, own, type: value.type, measure };
}

const folding =
  (fold: (values: Exact[], check: (value: Exact) => Exact) => Exact): NotationFunction['bind'] =>
  (call, context) => {
    const { type, measure } = measured(call, context);
    return {
      type,
      run(run) {
        const { values } = measure(run);
        return values.length === 0 ? exact(0) : fold(values, (value) => bounded(value, call, run));
      },
    };
  };

const totalOf = (values: Exact[], check: (value: Exact) => Exact) =>
  Exact.subtotals(values).reduce((sum, value) => check(sum.plus(value)), exact(0));

interface Band {
  readonly from: number;
  readonly row: Row;
}

const bandsOf = new WeakMap<readonly Row[], readonly Band[]>();

function bandFor(value: Exact, tab: Tab, call: Node, run: Run): Row {
  const { game } = run;
  const rows = game.rows(tab.id);
  const band = (row: Row): Band => {
    const name = game.nameOf(tab.id, row);
    const figure = parseFigure(name, '.');
    if (typeof figure !== 'object') stop(run, call, notABand({ tab: tab.name, name }));
    return { from: figure.value, row };
  };
  const bands = cached(bandsOf, rows, () => rows.map(band).sort((a, b) => a.from - b.from));
  let [low, high] = [0, bands.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (value.below(bands[middle]?.from ?? 0)) high = middle;
    else low = middle + 1;
  }
  return bands[low - 1]?.row ?? stop(run, call, belowBands({ tab: tab.name, value }));
}

function drawn(call: CallNode, { tab, run: kept }: BoundRows, weight?: Bound<Exact>) {
  return (run: Run): Row => {
    const rows = kept(run);
    const weights = weight && valuesAt(tab, rows, weight.run, run);
    weights?.forEach((each, at) => {
      if (!each.below(0)) return;
      const row = run.game.nameOf(tab.id, assured(rows[at]));
      stop(run, call, negativeWeight({ row, weight: each }));
    });
    const canDraw = weights ? weights.some((each) => each.above(0)) : rows.length > 0;
    return canDraw ? run.game.pick(rows, weights) : stop(run, call, nothingToPick(call));
  };
}

const OVER_ROWS = { walks: true, showsResult: true } as const;

export const ROWS: readonly NotationFunction[] = [
  {
    ...OVER_ROWS,
    name: term('SUM', { also: 'SUMIF' }),
    about: words(
      'The total of a value over the rows that name this one. A condition may come last.',
    ),
    example: 'SUM(Regions, Tax)',
    takes: [2, 3],
    bind: folding(totalOf),
  },
  {
    ...OVER_ROWS,
    name: term('COUNT', { also: 'COUNTIF' }),
    about: words('How many rows name this one. A condition may come last.'),
    example: 'COUNT(Regions, Mine)',
    takes: [1, 2],
    bind(call, context) {
      const rows = whereWritten(rowsIn(call, context), call.args[1], context);
      return { type: NUMBER, run: (run) => exact(rows.run(run).length) };
    },
  },
  {
    ...OVER_ROWS,
    name: term('LARGEST', { also: 'LARGE' }),
    about: words('The largest value among the rows that name this one, or 0 if none does.'),
    example: 'LARGEST(Regions, Tax)',
    takes: [2, 3],
    bind: folding((values) => values.reduce((a, b) => a.atLeast(b))),
  },
  {
    ...OVER_ROWS,
    name: term('SMALLEST', { also: 'SMALL' }),
    about: words('The smallest value among the rows that name this one, or 0 if none does.'),
    example: 'SMALLEST(Regions, Tax, Farms > 1)',
    takes: [2, 3],
    bind: folding((values) => values.reduce((a, b) => a.atMost(b))),
  },
  {
    ...OVER_ROWS,
    name: term('AVERAGE'),
    about: words('The average value of the rows that name this one, or 0 if none does.'),
    example: 'AVERAGE(Regions, Farms)',
    takes: [2, 3],
    bind: folding((values, check) => totalOf(values, check).over(values.length)),
  },
  all,
  {
    ...OVER_ROWS,
    name: term('FIND'),
    about: words('The first row by name that names this one and meets the condition, or a blank.'),
    example: 'FIND(Regions, NOT(Mine))',
    takes: [1, 2],
    bind(call, context) {
      const { tab, own, run } = whereWritten(rowsIn(call, context), call.args[1], context);
      return { type: rowOf(tab), own, run: (now) => run(now)[0] ?? null };
    },
  },
  {
    ...OVER_ROWS,
    name: term('TOP'),
    about: words(
      'Of the rows that name this one, that with the largest value, or a blank. A tie goes to the first by name.',
    ),
    example: 'TOP(ALL(Regions), Tax)',
    takes: [2, 3],
    bind(call, context) {
      const { tab, own, measure } = measured(call, context);
      return {
        type: rowOf(tab),
        own,
        run(run) {
          const { rows, values } = measure(run);
          const top = values.reduce((a, b) => a.atLeast(b), values[0] ?? exact(0));
          return rows[values.findIndex((value) => value.equals(top))] ?? null;
        },
      };
    },
  },
  {
    name: term('LOOKUP', { also: 'VLOOKUP' }),
    about: words(
      'The row whose name is the greatest number that is at most this one. Given a text, the row of that name.',
    ),
    example: 'LOOKUP(Bands, 11).Result',
    takes: [2, 2],
    showsResult: true,
    bind(call, context) {
      const { tab } = rowsIn(call, context, true);
      const key = context.bind(argument(call, 1), context);
      const type = rowOf(tab);
      if (key.type.is !== 'number') return fit(fit(key, TEXT, context), type, context);
      return { type, run: (run) => bandFor(key.run(run) as Exact, tab, call, run) };
    },
  },
  {
    ...OVER_ROWS,
    name: term('PICK'),
    about: words('Draws any row of a tab. A weight, a condition or both may follow.'),
    example: 'PICK(Events, Weight)',
    takes: [1, 3],
    rolls: true,
    bind(call, context) {
      const covered = rowsIn(call, context, true);
      const within = inside(covered, context);
      const [, second, third] = call.args;
      const given = second && context.bind(second, within);
      const isTest = given?.type.is === 'yes/no' && !third;
      const weight = given && !isTest ? (fit(given, NUMBER, within) as Bound<Exact>) : undefined;
      const rows = isTest ? where(covered, given) : whereWritten(covered, third, context);
      return { type: rowOf(rows.tab), own: rows.own, run: drawn(call, rows, weight) };
    },
  },
];
