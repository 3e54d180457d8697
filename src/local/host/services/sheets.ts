import { batchUpdate } from '../api/batch';
import { get } from '../api/get';
import { Refusal } from '../errors';
import type { Execution } from '../execution';
import type { Spreadsheet } from '../file/state';
import { Encoded, noMore, Service, text } from '../service';

const LATENCY_MS = { read: 300, write: 200 };

/** Neither `spreadsheets.currentonly` nor `drive.file` covers the file that a script is bound to. */
const SCOPES = {
  read: ['spreadsheets', 'spreadsheets.readonly', 'drive', 'drive.readonly'],
  write: ['spreadsheets', 'drive'],
};

/** The advanced service: rights, quota and bytes here, and the API itself in ../api. */
export function sheets(execution: Execution): Service {
  const { addon, meter, state } = execution.platform;

  function send(kind: 'read' | 'write', id: string, handle: (file: Spreadsheet) => unknown) {
    execution.authorise(['FULL'], SCOPES[kind]);
    try {
      meter.spend(kind);
      execution.wait(LATENCY_MS[kind]);
      const file = Object.hasOwn(state.spreadsheets, id) ? state.spreadsheets[id] : undefined;
      if (!file) throw new Refusal('Requested entity was not found.');
      return new Encoded(JSON.stringify(handle(file)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const method = `sheets.spreadsheets.${kind === 'read' ? 'get' : 'batchUpdate'}`;
      const failure = new Refusal(`API call to ${method} failed with error: ${error.message}`);
      throw Object.assign(failure, { name: 'GoogleJsonResponseException' });
    }
  }

  const Spreadsheets = new Service('Sheets.Spreadsheets', {
    get(id, options = {}, ...rest) {
      noMore('get', rest);
      const response = send('read', text(id), (file) => get(text(id), file, options, addon.schema));
      meter.stats.bytesRead += Buffer.byteLength(response.json);
      return response;
    },
    batchUpdate(body, id, ...rest) {
      noMore('batchUpdate', rest);
      return send('write', text(id), (file) => {
        meter.stats.bytesWritten += Buffer.byteLength(JSON.stringify(body));
        const { updated, replies } = batchUpdate(file, body, addon.schema);
        state.spreadsheets[text(id)] = updated;
        return { spreadsheetId: id, replies };
      });
    },
  });
  return new Service('Sheets', { Spreadsheets });
}
