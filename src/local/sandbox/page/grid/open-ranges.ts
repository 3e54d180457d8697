import type { IRange } from '@univerjs/core';
import { IFormulaRuntimeService, type BaseReferenceObject } from '@univerjs/engine-formula';
import type { Univer } from './univer';

/**
 * Univer lists every cell of a dropdown's range, and `A2:A` is half a million of them in the grid's
 * dialect. The rule keeps its far end, so that it takes in new rows; only the reading stops short.
 */
export function readDropdownsToTabEnd({ injector }: Univer): void {
  const runtime = injector.get(IFormulaRuntimeService);
  const keep = runtime.setRuntimeOtherData.bind(runtime);
  runtime.setRuntimeOtherData = (formulaId, x, y, result) => {
    if (!result.isReferenceObject()) {
      keep(formulaId, x, y, result);
      return;
    }
    const reference = result as BaseReferenceObject;
    const whole = reference.getRangeData();
    reference.setRangeData(withinTab(reference));
    keep(formulaId, x, y, reference);
    // Univer caches references, and the tab may grow.
    reference.setRangeData(whole);
  };
}

function withinTab(reference: BaseReferenceObject): IRange {
  const range = reference.getRangeData();
  const within = (start: number, end: number, count: number) =>
    Math.max(start, Math.min(end, count - 1));
  return {
    ...range,
    endRow: within(range.startRow, range.endRow, reference.getActiveSheetRowCount()),
    endColumn: within(range.startColumn, range.endColumn, reference.getActiveSheetColumnCount()),
  };
}
