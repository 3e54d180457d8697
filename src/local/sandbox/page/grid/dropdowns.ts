/** Univer leaves a dropdown's range behind when its cells move or their tab is renamed. */
import { DataValidationType, type ICommandInfo, type IMutationInfo } from '@univerjs/core';
import {
  SheetDataValidationModel,
  UpdateDataValidationMutation,
  UpdateRuleType,
} from '@univerjs/preset-sheets-data-validation';
import {
  handleDefaultRangeChangeWithEffectRefCommands as movedBy,
  SetWorksheetNameCommand,
  SheetInterceptorService,
} from '@univerjs/sheets';
import { mapReferences, type Reference } from '../../../host/file/formula';
import type { Univer } from './univer';

const MOVES = /^sheet\.command\.((insert|remove)-(row|col)|move-(rows|cols))$/;

export function letDropdownsFollow({ api, injector }: Univer): void {
  const getMutations = (command: ICommandInfo) => {
    const [redos, undos]: [IMutationInfo[], IMutationInfo[]] = [[], []];
    const book = api.getActiveWorkbook();
    if (!book || !(MOVES.test(command.id) || command.id === SetWorksheetNameCommand.id))
      return { redos, undos };
    const { subUnitId: key = '' } = (command.params ?? {}) as { subUnitId?: string };
    const target = (book.getSheetBySheetId(key) ?? book.getActiveSheet())
      .getSheetName()
      .toLowerCase();
    for (const tab of book.getSheets()) {
      const place = { unitId: book.getId(), subUnitId: tab.getSheetId() };
      for (const rule of injector
        .get(SheetDataValidationModel)
        .getRules(place.unitId, place.subUnitId)) {
        const { type, uid: ruleId, allowBlank, formula1: before } = rule;
        if (type !== (DataValidationType.LIST as string) || !before?.startsWith('=')) continue;
        const after = mapReferences(before, (reference) =>
          (reference.tab ?? tab.getSheetName()).toLowerCase() === target
            ? changed(reference, command)
            : reference,
        );
        if (after === before) continue;
        const update = (formula1: string) => ({
          id: UpdateDataValidationMutation.id,
          params: {
            ...place,
            ruleId,
            payload: { type: UpdateRuleType.SETTING, payload: { type, allowBlank, formula1 } },
          },
        });
        redos.push(update(after));
        undos.push(update(before));
      }
    }
    return { redos, undos };
  };
  injector.get(SheetInterceptorService).interceptCommand({ getMutations });
}

function changed(reference: Reference, command: ICommandInfo): Reference | undefined {
  const { tab, from, to = from } = reference;
  if (command.id === SetWorksheetNameCommand.id) {
    return { ...reference, tab: tab && (command.params as { name: string }).name };
  }
  const area = {
    startRow: from.row ?? 0,
    endRow: to.row ?? 1e6,
    startColumn: from.column ?? 0,
    endColumn: to.column ?? 1e6,
  };
  const moved = movedBy(area, command);
  if (!moved) return undefined;
  const corner = (was: Reference['from'], row: number, column: number) => ({
    ...was,
    ...(was.row !== undefined && { row }),
    ...(was.column !== undefined && { column }),
  });
  return {
    tab,
    from: corner(from, moved.startRow, moved.startColumn),
    to: reference.to && corner(to, moved.endRow, moved.endColumn),
  };
}
