import { Misread, type Kind, type CellContext } from '../engine/tables/kinds';
import type { Value } from '../engine/tables/table';
import type { Language } from '../engine/text/language';
import { isBlank, type Cell } from './grid';
import * as texts from './texts';

/** An error that was pasted as a value, or saved to a file, is text. */
const ERROR = /^#(REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|ERROR!)$/;
const LOADING = /^(Loading|Загрузка|로드 중|Chargement( en cours)?) ?(\.\.\.|…)$/;

export function readCell<T extends Value>(
  kind: Kind<T>,
  cell: Cell | undefined,
  surroundings: CellContext,
): T | Misread {
  if (cell?.value === undefined || isBlank(cell)) {
    return kind.blank === undefined ? new Misread() : kind.blank;
  }
  const { value, format, error } = cell;
  if (typeof value === 'string') {
    if (LOADING.test(value)) return new Misread(texts.stillLoading);
    if (error || ERROR.test(value)) return new Misread(texts.failedFormula);
  }
  // A number format says nothing about text.
  return kind.read({ value, format: typeof value === 'number' ? format : undefined }, surroundings);
}

/** A value as Turnwright writes it. */
export function cellOf<T extends Value>(kind: Kind<T>, value: T, language: Language): Cell {
  return {
    value: kind.write(value, language) ?? undefined,
    format: kind.looks === 'percent' ? 'percent' : undefined,
  };
}
