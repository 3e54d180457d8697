import { GoogleError } from '../../errors';
import { isWholeTab } from '../../file/access';
import { whole } from '../../file/limits';
import type { Protection, HostSheet, Spreadsheet } from '../../file/state';
import { checkKeys, checkModelled, overlay, parseMask } from '../mask';
import { gridRange } from '../ranges';
import type { BatchDraft, RequestHandlers } from './handler';

const CHANGEABLE = {
  range: true,
  description: true,
  warningOnly: true,
  unprotectedRanges: true,
  editors: true,
} as const;

export const protectionRequests: RequestHandlers = {
  addProtectedRange({ protectedRange = {} }, draft) {
    const taken = draft.file.sheets.flatMap(({ protections = [] }) => protections.map(idOf));
    const id = protectedRange.protectedRangeId ?? Math.max(7_000_000, ...taken) + 1;
    if (taken.includes(whole('protectedRangeId', id))) {
      throw new GoogleError(`A protected range with id ${id} already exists.`);
    }
    return { addProtectedRange: { protectedRange: add(draft, protectedRange, id) } };
  },

  updateProtectedRange({ protectedRange = {}, fields }, draft) {
    const mask = parseMask(fields, 'ProtectedRange', draft.shapes);
    checkModelled(mask, CHANGEABLE, 'protectedRange');
    const old = remove(draft.file, protectedRange.protectedRangeId);
    add(draft, overlay<typeof protectedRange>(old, protectedRange, mask) ?? {}, idOf(old));
  },

  deleteProtectedRange({ protectedRangeId }, { file }) {
    remove(file, protectedRangeId);
  },
};

const idOf = ({ protectedRangeId }: Protection) => protectedRangeId;

function add({ file, account }: BatchDraft, given: gapi.client.sheets.ProtectedRange, id: number) {
  checkKeys(given, ['protectedRangeId', ...Object.keys(CHANGEABLE)], 'protectedRange');
  checkKeys(given.editors ?? {}, ['users'], 'editors');
  const { sheet } = gridRange(file, given.range);
  const protection = { ...given, protectedRangeId: id, range: given.range ?? {} };
  checkExtent(file, sheet, protection);
  if (given.editors && given.warningOnly) {
    throw new GoogleError('ProtectedRange is warningOnly. Editors cannot be set on it.');
  }
  if (given.editors && account !== undefined && !given.editors.users?.includes(account)) {
    throw new GoogleError("You can't remove yourself as an editor.");
  }
  sheet.protections = [...(sheet.protections ?? []), protection];
  return protection;
}

function checkExtent(file: Spreadsheet, sheet: HostSheet, protection: Protection): void {
  const { unprotectedRanges = [] } = protection;
  if (isWholeTab(protection) && sheet.protections?.some(isWholeTab)) {
    throw new GoogleError(`Sheet "${sheet.properties.title}" already has sheet protection.`);
  }
  if (unprotectedRanges.length > 0 && !isWholeTab(protection)) {
    throw new GoogleError('unprotectedRanges are only for a protection of a whole sheet.');
  }
  if (unprotectedRanges.some((range) => gridRange(file, range).sheet !== sheet)) {
    throw new GoogleError('An unprotected range must be on the protected sheet.');
  }
}

function remove({ sheets }: Spreadsheet, id = 0): Protection {
  for (const sheet of sheets) {
    const found = sheet.protections?.find((each) => idOf(each) === id);
    if (!found) continue;
    sheet.protections = sheet.protections?.filter((each) => each !== found) ?? [];
    if (sheet.protections.length === 0) delete sheet.protections;
    return found;
  }
  throw new GoogleError(`No protected range with id: ${id}`);
}
