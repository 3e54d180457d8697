import { cached, range as span } from '../../engine/collections';
import { LARGEST } from '../../engine/numbers/exact';
import { Halt, type Problem } from '../../engine/problem';
import type { Rulebook } from '../../engine/rulebook';
import type { Formula } from '../../engine/rulebook/formula';
import type { Kind, Scalar } from '../../engine/tables/kinds';
import type { Value } from '../../engine/tables/table';
import { joined, LANGUAGES, say, type Text } from '../../engine/text/language';
import type { World } from '../../engine/world';
import { readArgument } from './argument';
import { printedWorld } from './printed';
import {
  cellAt,
  commonShape,
  isBlank,
  isEmpty,
  isOneCell,
  rangeOf,
  shapeOf,
  whereIn,
} from './ranges';
import type { ArgumentCell, ArgumentRange, Shape, RangePosition } from './ranges';
import { takeTabs } from './tabs';
import * as texts from './texts';

export type FormulaResult = Scalar | Scalar[][];

/** A parameter with what the call gave for it. */
interface Argument {
  readonly name: string;
  readonly kind: Kind<Value>;
  readonly range: ArgumentRange;
  /** A long column is mostly the same few names. */
  readonly known: Map<ArgumentCell, Value>;
}

/** One call from a cell. It cannot know the campaign's language, so it refuses in all of them. */
export function evaluate(
  rulebook: Rulebook,
  formula: Formula,
  given: readonly unknown[],
  installed: () => readonly Rulebook[],
): FormulaResult {
  try {
    const ranges = withoutOmitted(given).map(rangeOf);
    // Recognising a tab loads every rulebook, and a single cell cannot be one.
    const { world, rest } = ranges.every(isOneCell)
      ? { world: printedWorld(rulebook), rest: ranges }
      : takeTabs(rulebook, installed(), ranges);
    return fill(formula, argumentsOf(formula, rest), world);
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    const call = texts.aRightCall({ call: `=${formula.name}(${formula.example})` });
    const text = joined([...error.problems.map((problem) => problem.text), call], ' ');
    const message = LANGUAGES.map((language) => say(text, language)).join('\n\n');
    throw Object.assign(error, { message });
  }
}

function withoutOmitted(given: readonly unknown[]): unknown[] {
  const args = [...given];
  while (args.length > 0 && args[args.length - 1] === undefined) args.pop();
  return args;
}

function argumentsOf({ parameters }: Formula, ranges: readonly ArgumentRange[]): Argument[] {
  const declared = Object.entries(parameters);
  const surplus = ranges.findIndex((range, index) => index >= declared.length && !isEmpty(range));
  if (surplus >= 0) {
    const names = Object.keys(parameters).join(', ');
    throw new Halt({ text: texts.tooMany({ position: surplus + 1, names }) });
  }
  return declared.map(([name, { kind }], index) => {
    const range = ranges[index];
    if (!range && kind.blank === undefined) {
      throw new Halt({ text: texts.missing({ name, expected: kind.expected }) });
    }
    return { name, kind, range: range ?? [['']], known: new Map() };
  });
}

/** Several results lie side by side, and a blank takes as much room as they do. */
function fill(formula: Formula, args: readonly Argument[], world: World): FormulaResult {
  const shape = commonShape(new Map(args.map(({ name, range }) => [name, range])));
  const results = span(0, shape.rows - 1).map((row) =>
    span(0, shape.columns - 1).map((column) =>
      resultAt(formula, args, world, shape, { row, column }),
    ),
  );
  const width = results.flat().reduce((widest, { length }) => Math.max(widest, length), 1);
  const cells = results.map((row) =>
    row.flatMap((result) => span(0, width - 1).map((index) => result[index] ?? '')),
  );
  return shape.rows * shape.columns * width > 1 ? cells : (cells[0]?.[0] ?? '');
}

function resultAt(
  formula: Formula,
  args: readonly Argument[],
  world: World,
  shape: Shape,
  spot: RangePosition,
): readonly Scalar[] {
  const lacking = ({ kind, range }: Argument) =>
    kind.blank === undefined && isBlank(cellAt(range, spot));
  if (args.some(lacking)) return [];

  const values = args.map((argument) => [argument.name, valueAt(argument, world, spot)] as const);
  const refusal = (problems: readonly Problem[]) =>
    new Halt(...problems.map(({ text }) => located(whereIn(shape, spot), text)));
  try {
    const result = [formula.calculate(Object.fromEntries(values), world)].flat();
    if (result.every(fitsACell)) return result;
  } catch (error) {
    if (error instanceof Halt) throw refusal(error.problems);
    // Exact arithmetic throws this where floating point would give NaN or infinity.
    if (!(error instanceof RangeError)) throw error;
  }
  throw refusal([{ text: texts.noResult({ names: args.map(({ name }) => name).join(', ') }) }]);
}

function valueAt({ name, kind, range, known }: Argument, world: World, spot: RangePosition): Value {
  const cell = cellAt(range, spot);
  return cached(known, cell, () => {
    const reading = readArgument(cell, kind, world, !isOneCell(range));
    if ('value' in reading) return reading.value;
    throw new Halt(located([name, ...whereIn(shapeOf(range), spot)], reading.fault));
  });
}

function fitsACell(result: Scalar): boolean {
  return typeof result !== 'number' || Math.abs(result) <= LARGEST;
}

function located(where: readonly (Text | string)[], what: Text): { text: Text } {
  return { text: where.length > 0 ? texts.at({ where: joined(where), what }) : what };
}
