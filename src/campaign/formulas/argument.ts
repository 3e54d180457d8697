import { exact } from '../../engine/numbers/exact';
import { parseFigure } from '../../engine/numbers/parse';
import { Misread, type Kind, type CellContext } from '../../engine/tables/kinds';
import { misreadText } from '../../engine/tables/misread';
import type { Value } from '../../engine/tables/table';
import { isADate } from '../../engine/tables/texts';
import { joined, type Text } from '../../engine/text/language';
import { readCell } from '../../workbook/cell';
import type { Cell } from '../../workbook/grid';
import type { ArgumentCell } from './ranges';
import * as texts from './texts';

/** From here up, a number among percentages is likelier a plain 5 than a true 500%. */
const UNCLEAR_IN_A_RANGE = 5;

/** What a cell means as an argument, or what is wrong with it. */
export function readArgument(
  given: ArgumentCell,
  kind: Kind<Value>,
  surroundings: CellContext,
  isOfARange: boolean,
): { value: Value } | { fault: Text } {
  if (typeof given === 'object') {
    return { fault: joined([texts.foundADate({ expected: kind.expected }), isADate], ' ') };
  }
  const fraction = kind.looks === 'percent' ? plainNumberIn(given) : undefined;
  const cell: Cell =
    fraction === undefined ? { value: given } : { value: fraction, format: 'percent' };
  const value = readCell(kind, cell, surroundings);
  if (!(value instanceof Misread)) {
    if (!isOfARange || !fraction || Math.abs(fraction) < UNCLEAR_IN_A_RANGE) return { value };
    return { fault: texts.unclearPercent({ small: exact(fraction).over(100), large: fraction }) };
  }

  const signForgotten = fraction !== undefined && Math.abs(fraction) > 1 && !value.hint;
  const misread = signForgotten ? new Misread(texts.isAFraction) : value;
  return { fault: misreadText(String(given), kind, misread) };
}

/** A formula sees no number formats, so a number with no percent sign can only be a fraction. */
function plainNumberIn(given: ArgumentCell): number | undefined {
  if (typeof given !== 'string') return typeof given === 'number' ? given : undefined;
  const figure = parseFigure(given);
  return typeof figure === 'object' && !figure.percent ? figure.value : undefined;
}
