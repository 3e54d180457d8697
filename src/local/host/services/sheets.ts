import { batchUpdate } from '../api/batch';
import { create } from '../api/create';
import { get, getByDataFilter } from '../api/get';
import { apiFailure } from '../errors';
import type { Execution } from '../execution';
import { addFile, openFile, saveFile } from '../file/access';
import type { Spreadsheet } from '../file/state';
import { Encoded, noMore, ScriptService, text } from '../service';

const LATENCY_MS = { read: 300, write: 200, create: 2000 };
const MEGABYTE = 1_000_000;

/** Neither `spreadsheets.currentonly` nor `drive.file` covers the file that a script is bound to. */
const SCOPES = {
  read: ['spreadsheets', 'spreadsheets.readonly', 'drive', 'drive.readonly'],
  write: ['spreadsheets', 'drive'],
};

/** The advanced service: rights, quota and bytes here, and the API itself in ../api. */
export function sheets(execution: Execution): ScriptService {
  const { account, platform } = execution;
  const { addon, meter, state } = platform;

  function send(method: string, kind: 'read' | 'write', handle: () => unknown) {
    execution.authorise(['FULL'], SCOPES[kind]);
    try {
      meter.spend(kind);
      execution.wait(LATENCY_MS[kind]);
      return new Encoded(JSON.stringify(handle()));
    } catch (error) {
      throw apiFailure(`sheets.spreadsheets.${method}`, error);
    }
  }

  /** Gives the size of what was carried. */
  function carry(json: string): number {
    const bytes = Buffer.byteLength(json);
    execution.wait(Math.round((bytes / MEGABYTE) * platform.msPerMegabyte));
    return bytes;
  }

  function read(method: string, id: unknown, handle: (file: Spreadsheet) => unknown) {
    const response = send(method, 'read', () => handle(openFile(state, text(id), account, 'read')));
    meter.stats.bytesRead += carry(response.json);
    return response;
  }

  const Spreadsheets = new ScriptService('Sheets.Spreadsheets', {
    get(id, options = {}, ...rest) {
      noMore('get', rest);
      return read('get', id, (file) => get(text(id), file, options, addon.schema));
    },
    getByDataFilter(body, id, options, ...rest) {
      noMore('getByDataFilter', rest);
      // Being a POST, it is closed to the read-only scopes.
      execution.authorise(['FULL'], SCOPES.write);
      return read('getByDataFilter', id, (file) =>
        getByDataFilter(text(id), file, body, options, addon.schema),
      );
    },
    batchUpdate(body, id, ...rest) {
      noMore('batchUpdate', rest);
      return send('batchUpdate', 'write', () => {
        const file = openFile(state, text(id), account, 'write');
        meter.stats.bytesWritten += carry(JSON.stringify(body));
        const { updated, replies } = batchUpdate(file, body, addon.schema, account);
        saveFile(state, text(id), account, updated);
        return { spreadsheetId: id, replies };
      });
    },
    create(body, ...rest) {
      noMore('create', rest);
      return send('create', 'write', () => {
        meter.spend('create');
        execution.wait(LATENCY_MS.create);
        // Drive does not count this one as the script's own.
        return { spreadsheetId: addFile(state, create(body, addon.schema), { owner: account }) };
      });
    },
  });
  return new ScriptService('Sheets', { Spreadsheets });
}
