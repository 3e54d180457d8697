/**
 * People are let in through SpreadsheetApp, which also reaches the campaign's own file. Drive is for
 * what that cannot do, under the narrow scope that covers only the files which this script made.
 */
import type { Guest, Role, Setback, SharedFile } from '../campaign/platform';
import { workbook } from './api';

const SETBACKS: Readonly<Record<number, Setback>> = { 403: 'gone', 404: 'gone', 429: 'quota' };

interface ApiError {
  readonly details?: { readonly code?: number; readonly errors?: { readonly domain?: string }[] };
}

/** By the HTTP status, as the message is in the user's language. */
export function setbackOf(error: unknown): Setback | undefined {
  const { code = 0, errors = [] } = (Object(error) as ApiError).details ?? {};
  // Drive says 403 for too many calls as well.
  return errors.some(({ domain }) => domain === 'usageLimits') ? 'quota' : SETBACKS[code];
}

export const isInvalid = (error: unknown): boolean =>
  (Object(error) as ApiError).details?.code === 400;

function drive() {
  if (typeof Drive === 'undefined')
    throw new Error('The Drive service is off: replace appsscript.json with Turnwright’s.');
  return Drive;
}

export function sharedFile(id: string): SharedFile {
  const open = () => SpreadsheetApp.openById(id);
  return {
    ...workbook(() => id),
    id,
    address: `https://docs.google.com/spreadsheets/d/${id}/edit`,
    guests: () => guestsOf(open()),
    grant(email, role) {
      if (role === 'editor') open().addEditor(email);
      else open().addViewer(email);
    },
    revoke(email) {
      open().removeEditor(email).removeViewer(email);
    },
    shareByLink(on) {
      const { permissions = [] } = drive().Permissions.list(id);
      const link = permissions.find(({ type }) => type === 'anyone')?.id;
      if (on && !link) drive().Permissions.create({ type: 'anyone', role: 'reader' }, id);
      if (!on && link) drive().Permissions.remove(id, link);
    },
    isBinned: () => drive().Files.get(id, { fields: 'trashed' }).trashed === true,
  };
}

function guestsOf(file: GoogleAppsScript.Spreadsheet.Spreadsheet): Guest[] {
  const emailOf = (user: GoogleAppsScript.Base.User) => user.getEmail().toLowerCase();
  // Google counts editors among the viewers, and the owner among both.
  const roles = new Map<string, Role>([
    ...file.getViewers().map((user) => [emailOf(user), 'viewer'] as const),
    ...file.getEditors().map((user) => [emailOf(user), 'editor'] as const),
  ]);
  // A file in a shared drive has no owner.
  const owner = file.getOwner();
  if (owner) roles.delete(emailOf(owner));
  return [...roles].map(([email, role]) => ({ email, role }));
}
