import { GoogleError, notModelled } from '../errors';
import type { Execution } from '../execution';
import { parseArea } from '../file/a1';
import { activeFile, draftOf, type HostSheet } from '../file/state';
import { mismatch, noMore, ScriptService, text } from '../service';
import type { Selection } from '../transcript';

/** The members of `Spreadsheet` that find and move the user's selection, which is one cell. */
export function selectionMembers(execution: Execution): ScriptService['members'] {
  const { platform } = execution;
  const find = (tabId: number, file = activeFile(platform.state)) =>
    file.sheets.find(({ properties }) => properties.sheetId === tabId);
  const existing = (sheet: HostSheet | undefined) => {
    if (!sheet) throw new GoogleError('Sheet not found');
    return sheet;
  };

  function sheetService(tabId: number): ScriptService {
    const service: ScriptService = new ScriptService('Sheet', {
      getSheetId: () => tabId,
      showSheet() {
        execution.authorise(['LIMITED', 'FULL']);
        if (!existing(find(tabId)).properties.hidden) return service;
        const draft = draftOf(activeFile(platform.state));
        const sheet = existing(find(tabId, draft));
        const properties = { ...sheet.properties };
        delete properties.hidden;
        sheet.properties = properties;
        platform.state.spreadsheets[execution.fileId] = draft;
        return service;
      },
      getRange(a1, ...rest) {
        noMore('getRange', rest);
        const grid = existing(find(tabId)).properties.gridProperties;
        const area = parseArea(text(a1), grid);
        if (!area || area.bottom > grid.rowCount || area.right > grid.columnCount) {
          throw new GoogleError('Range not found');
        }
        return rangeService({ tabId, row: area.top, column: area.left });
      },
    });
    return service;
  }

  function rangeService(selection: Selection): ScriptService {
    const service: ScriptService = new ScriptService('Range', {
      getRow: () => selection.row + 1,
      getColumn: () => selection.column + 1,
      getSheet: () => sheetService(selection.tabId),
      activate() {
        execution.authorise(['LIMITED', 'FULL']);
        if (existing(find(selection.tabId)).properties.hidden) {
          throw notModelled('activating a range of a hidden sheet');
        }
        execution.show({ selection });
        return service;
      },
    });
    return service;
  }

  return {
    getActiveRange() {
      if (execution.authMode === 'CUSTOM_FUNCTION') throw notModelled("a formula's active range");
      const { selection } = platform;
      return selection && find(selection.tabId) ? rangeService(selection) : null;
    },
    getSheetById(tabId) {
      if (typeof tabId !== 'number') throw mismatch(tabId);
      return find(tabId) ? sheetService(tabId) : null;
    },
  };
}
