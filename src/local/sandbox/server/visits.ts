/** The campaign's spreadsheets as someone other than the GM finds them. */
import { UserError } from '../../files/user-error';
import type { HostState } from '../../host';
import { GoogleError as HostRefusal } from '../../host/errors';
import { saveFile, sharingOf, accessLevelOf } from '../../host/file/access';
import type { Spreadsheet } from '../../host/file/state';
import type { Invitation, Visit } from '../protocol';

/** Every way into a file: by name, or by its link. */
export function invitationsIn(state: HostState): Invitation[] {
  return Object.entries(state.spreadsheets).flatMap(([file, { title }]) =>
    [undefined, ...Object.keys(sharingOf(state, file).guests)].flatMap((account) => {
      const accessLevel = accessLevelOf(state, file, account);
      return accessLevel ? { file, account, title, mayEdit: accessLevel !== 'viewer' } : [];
    }),
  );
}

export function demandAccess(state: HostState, { file, account }: Visit): void {
  if (Object.hasOwn(state.spreadsheets, file) && accessLevelOf(state, file, account)) return;
  throw new UserError(
    'request',
    `${account ?? 'Someone with only the link'} may not open ${file}.`,
  );
}

/** Whether Google would have let the visitor make the file into this. */
export function mayMake(state: HostState, visit: Visit, file: Spreadsheet): boolean {
  const trial = { ...state, spreadsheets: { ...state.spreadsheets } };
  try {
    saveFile(trial, visit.file, visit.account, file);
    return true;
  } catch (error) {
    if (error instanceof HostRefusal) return false;
    throw error;
  }
}
