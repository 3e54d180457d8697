/** Who may open a file, and who may change which of its cells. */
import { isDeepStrictEqual } from 'node:util';
import { GoogleError } from '../errors';
import { columnName } from './a1';
import { unpack, lookUp } from './cells';
import type { HostState, Protection, FileSharing, HostSheet, Spreadsheet } from './state';

/** The account that owns a file of which the state says nothing, and runs the script by default. */
export const OWNER = 'gm@example.com';

export type AccessLevel = 'owner' | 'editor' | 'viewer';

const PROTECTED = 'You are trying to edit a protected cell or object';

export function sharingOf(state: HostState, id: string): FileSharing {
  return state.sharing?.[id] ?? { owner: OWNER, guests: {} };
}

export function reshare(state: HostState, id: string, change: Partial<FileSharing>): void {
  state.sharing = { ...state.sharing, [id]: { ...sharingOf(state, id), ...change } };
}

/** Gives its id. That of a deleted file is not given out again: its sharing stays behind. */
export function addFile(
  state: HostState,
  file: Spreadsheet,
  sharing: Partial<FileSharing>,
): string {
  const taken = { ...state.spreadsheets, ...state.sharing };
  let number = 2;
  while (`local-${number}` in taken) number++;
  const id = `local-${number}`;
  state.spreadsheets[id] = file;
  reshare(state, id, sharing);
  return id;
}

/** Without an account, of someone who is not signed in. */
export function accessLevelOf(
  state: HostState,
  id: string,
  account?: string,
): AccessLevel | undefined {
  const { owner, guests, byLink, binned } = sharingOf(state, id);
  if (account === owner) return 'owner';
  if (binned) return undefined;
  if (account !== undefined && Object.hasOwn(guests, account)) return guests[account];
  return byLink && 'viewer';
}

export function openFile(
  state: HostState,
  id: string,
  account: string | undefined,
  purpose: 'read' | 'write',
): Spreadsheet {
  const file = Object.hasOwn(state.spreadsheets, id) ? state.spreadsheets[id] : undefined;
  if (!file) throw new GoogleError('Requested entity was not found.', { code: 404 });
  const accessLevel = accessLevelOf(state, id, account);
  if (!accessLevel || (accessLevel === 'viewer' && purpose === 'write')) {
    throw new GoogleError('The caller does not have permission', { code: 403 });
  }
  return file;
}

/** The protections that stop an editor, or even the owner. One that names no editors stops nobody, as on Google. */
function barring({ protections = [] }: HostSheet, account: string): Protection[] {
  return protections.filter(
    ({ warningOnly, editors }) => !warningOnly && editors && !editors.users?.includes(account),
  );
}

export function covers({ range, unprotectedRanges = [] }: Protection, row: number, column: number) {
  const holds = (area: Protection['range']) =>
    row >= (area.startRowIndex ?? 0) &&
    row < (area.endRowIndex ?? Infinity) &&
    column >= (area.startColumnIndex ?? 0) &&
    column < (area.endColumnIndex ?? Infinity);
  return holds(range) && !unprotectedRanges.some(holds);
}

export function isWholeTab({ range }: Protection): boolean {
  return Object.keys(range).every((field) => field === 'sheetId');
}

/** Puts a changed file in the place of the stored one, if this account may make every change. */
export function saveFile(
  state: HostState,
  id: string,
  account: string | undefined,
  changed: Spreadsheet,
): void {
  const file = openFile(state, id, account, 'write');
  if (account !== undefined) {
    for (const sheet of file.sheets) checkSheet([file, changed], sheet, barring(sheet, account));
  }
  state.spreadsheets[id] = changed;
  const { madeFor, lastEdit } = sharingOf(state, id);
  if (madeFor && account) {
    reshare(state, id, { lastEdit: { by: account, version: (lastEdit?.version ?? 0) + 1 } });
  }
}

function checkSheet(
  [file, changed]: readonly [Spreadsheet, Spreadsheet],
  before: HostSheet,
  bars: readonly Protection[],
): void {
  if (bars.length === 0) return;
  const { sheetId, title, gridProperties: grid } = before.properties;
  const after = changed.sheets.find(({ properties }) => properties.sheetId === sheetId);
  const kept = (bar: Protection) => after?.protections?.some((p) => isDeepStrictEqual(p, bar));
  const shapeOf = ({ properties: { title, gridProperties } }: HostSheet) =>
    [title, gridProperties.rowCount, gridProperties.columnCount].join();
  if (
    !after ||
    !bars.every(kept) ||
    (bars.some(isWholeTab) && shapeOf(before) !== shapeOf(after))
  ) {
    throw new GoogleError(`${PROTECTED}: ${title}`);
  }
  for (let row = 0; row < Math.max(before.rows.length, after.rows.length); row++) {
    if (before.rows[row] === after.rows[row]) continue;
    for (let column = 0; column < grid.columnCount; column++) {
      if (!bars.some((bar) => covers(bar, row, column))) continue;
      const was = entryAt(file, before, row, column);
      if (!isDeepStrictEqual(was, entryAt(changed, after, row, column))) {
        throw new GoogleError(`${PROTECTED}: ${title}!${columnName(column)}${row + 1}`);
      }
    }
  }
}

/** All that a person can change in a cell. A formula's result changes by itself. */
function entryAt(file: Spreadsheet, sheet: HostSheet, row: number, column: number) {
  const { value, formula, note, format, validation } = unpack(sheet.rows[row]?.[column]);
  return [value, formula, note, lookUp(file.formats, format), lookUp(file.validations, validation)];
}
