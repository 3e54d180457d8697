import type { Execution } from '../execution';
import { mismatch, ScriptService, text } from '../service';
import { openById } from './guests';
import { selectionMembers } from './selection';
import { ui } from './ui';

const SCOPES = ['spreadsheets.currentonly', 'spreadsheets'];

/** It reaches no cell's content: that is read and written through the Sheets API alone. */
export function spreadsheetApp(execution: Execution): ScriptService {
  const userInterface = ui(execution);
  const spreadsheet = new ScriptService('Spreadsheet', {
    getId: () => execution.fileId,
    ...selectionMembers(execution),
    toast(message, title = '', seconds = 5) {
      execution.authorise(['LIMITED', 'FULL']);
      execution.demandUser();
      if (typeof seconds !== 'number') throw mismatch(message, title, seconds);
      execution.show({ toast: { title: text(title), text: text(message) }, seconds });
    },
  });
  return new ScriptService('SpreadsheetApp', {
    getActiveSpreadsheet() {
      execution.authorise(['CUSTOM_FUNCTION', 'LIMITED', 'FULL'], SCOPES);
      return spreadsheet;
    },
    openById(id) {
      execution.authorise(['FULL'], ['spreadsheets']);
      return openById(execution, text(id));
    },
    flush() {
      execution.authorise(['LIMITED', 'FULL'], SCOPES);
    },
    getUi() {
      execution.authorise(['NONE', 'LIMITED', 'FULL']);
      execution.demandUser();
      return userInterface;
    },
  });
}
