/**
 * People are let in through SpreadsheetApp, which also reaches the campaign's own file. Drive is for
 * what that cannot do, under the narrow scope that covers only the files which this script made.
 */
import type { Guest, GuestRole, FailureKind, SharedFile } from '../campaign/platform';
import { workbook } from './api';

const SPREADSHEET = 'application/vnd.google-apps.spreadsheet';
const BY_STATUS: Readonly<Record<number, FailureKind>> = {
  403: 'forbidden',
  404: 'missing',
  429: 'quota',
};
/** Drive says 403 for these as well. */
const BY_REASON: Readonly<Record<string, FailureKind>> = {
  rateLimitExceeded: 'quota',
  userRateLimitExceeded: 'quota',
  sharingRateLimitExceeded: 'quota',
  appNotAuthorizedToFile: 'missing',
};

interface ApiError {
  readonly details?: { readonly code?: number; readonly errors?: { readonly reason?: string }[] };
}

/** Never by the message, which is in the user's language. */
export function failureKindOf(error: unknown): FailureKind | undefined {
  const { code = 0, errors = [] } = (Object(error) as ApiError).details ?? {};
  return BY_REASON[errors[0]?.reason ?? ''] ?? BY_STATUS[code];
}

export const isInvalid = (error: unknown): boolean =>
  (Object(error) as ApiError).details?.code === 400;

function drive() {
  if (typeof Drive === 'undefined')
    throw new Error('The Drive service is off: replace appsscript.json with Turnwright’s.');
  return Drive;
}

/** Through Drive, which may not count a file that the Sheets API made as this script's own. */
export function createFile(name: string): SharedFile {
  const { id } = drive().Files.create({ name, mimeType: SPREADSHEET });
  if (!id) throw new Error('Google gave the new spreadsheet no id.');
  return sharedFile(id);
}

export function editedFiles(): Map<string, string> {
  const fields = 'files(id,version,lastModifyingUser/me)';
  const { files = [] } = drive().Files.list({ fields, pageSize: 1000 });
  const edited = files.filter(({ lastModifyingUser }) => !lastModifyingUser?.me);
  return new Map(edited.map(({ id = '', version = '' }) => [id, version]));
}

export function sharedFile(id: string): SharedFile {
  const open = () => SpreadsheetApp.openById(id);
  return {
    ...workbook(() => id),
    id,
    address: `https://docs.google.com/spreadsheets/d/${id}/edit`,
    guests: () => guestsOf(open()),
    owner: () => open().getOwner()?.getEmail().toLowerCase(),
    grant(email, role) {
      if (role === 'editor') open().addEditor(email);
      else open().addViewer(email);
    },
    revoke(email) {
      open().removeEditor(email).removeViewer(email);
    },
    shareByLink(on) {
      const { permissions = [] } = drive().Permissions.list(id);
      // In a Workspace, an editor can also open the link to everyone in the domain.
      const kinds = on ? ['anyone'] : ['anyone', 'domain'];
      const links = permissions.filter(({ type = '' }) => kinds.includes(type));
      if (!on) for (const link of links) drive().Permissions.remove(id, link.id ?? '');
      else if (!links.length) drive().Permissions.create({ type: 'anyone', role: 'reader' }, id);
    },
    isBinned: () => drive().Files.get(id, { fields: 'trashed' }).trashed === true,
    bin() {
      drive().Files.update({ trashed: true }, id);
    },
    audience() {
      const { permissions = [] } = drive().Permissions.list(id);
      return permissions.map(({ type = '' }) => type).sort();
    },
  };
}

function guestsOf(file: GoogleAppsScript.Spreadsheet.Spreadsheet): Guest[] {
  const emailOf = (user: GoogleAppsScript.Base.User) => user.getEmail().toLowerCase();
  // Google counts editors among the viewers, and the owner among both.
  const roles = new Map<string, GuestRole>([
    ...file.getViewers().map((user) => [emailOf(user), 'viewer'] as const),
    ...file.getEditors().map((user) => [emailOf(user), 'editor'] as const),
  ]);
  // A file in a shared drive has no owner.
  const owner = file.getOwner();
  if (owner) roles.delete(emailOf(owner));
  return [...roles].map(([email, role]) => ({ email, role }));
}
