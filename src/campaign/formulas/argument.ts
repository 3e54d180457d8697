import { parseFigure } from '../../engine/numbers/parse';
import { Misread, type Entry, type Kind, type Surroundings } from '../../engine/tables/kinds';
import { misreadText } from '../../engine/tables/misread';
import type { Value } from '../../engine/tables/table';
import { isADate } from '../../engine/tables/texts';
import { joined, type Text } from '../../engine/text/language';
import type { Given } from './ranges';
import * as texts from './texts';

const ERROR = /^(#(N\/A|(DIV\/0|ERROR|NULL|NUM|REF|VALUE)!|NAME\?)|Loading\.\.\.)$/;

export function isError(cell: Given): cell is string {
  return typeof cell === 'string' && ERROR.test(cell);
}

/** What a cell that is not blank means as an argument, or what is wrong with it. */
export function readArgument(
  cell: Given,
  kind: Kind<Value>,
  surroundings: Surroundings,
): { value: Value } | { fault: Text } {
  if (typeof cell === 'object') return { fault: joined([texts.foundADate(kind), isADate], ' ') };
  const found = String(cell);
  if (isError(cell)) return { fault: misreadText(found, kind, new Misread(texts.isAnError)) };

  const fraction = kind.looks === 'percent' ? plainNumberIn(cell) : undefined;
  const entry: Entry =
    fraction === undefined ? { value: cell } : { value: fraction, format: 'percent' };
  const value = kind.read(entry, surroundings);
  if (!(value instanceof Misread)) return { value };

  const signForgotten = fraction !== undefined && Math.abs(fraction) > 1 && !value.hint;
  const misread = signForgotten ? new Misread(texts.isAFraction) : value;
  return { fault: misreadText(found, kind, misread) };
}

/** A formula sees no number formats, so a number with no percent sign can only be a fraction. */
function plainNumberIn(cell: Entry['value']): number | undefined {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : undefined;
  const figure = parseFigure(cell);
  return typeof figure === 'object' && !figure.percent ? figure.value : undefined;
}
