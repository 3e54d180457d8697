import { GoogleError } from '../errors';
import type { Execution } from '../execution';
import { openFile, reshare, sharingOf } from '../file/access';
import type { HostRole } from '../file/state';
import { ScriptService, text } from '../service';

const LATENCY_MS = 500;
const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

/** What `openById` gives: a spreadsheet of which only the sharing is modelled. */
export function openById(execution: Execution, id: string): ScriptService {
  const { state } = execution.platform;
  const reach = (purpose: 'read' | 'write') => {
    execution.wait(LATENCY_MS);
    try {
      openFile(state, id, execution.account, purpose);
    } catch {
      // Unlike the API's, this exception has no status.
      throw new GoogleError(
        `Document ${id} is missing (perhaps it was deleted, or you lack access).`,
      );
    }
    return sharingOf(state, id);
  };
  const holders = (...roles: HostRole[]) => {
    const { owner, guests } = reach('write');
    const named = Object.entries(guests).filter(([, role]) => roles.includes(role));
    return [owner, ...named.map(([email]) => email)].map((email) => user(execution, email));
  };
  const change =
    (next: (role: HostRole | undefined) => HostRole | undefined) => (address: unknown) => {
      const { owner, guests } = reach('write');
      const email = text(address).toLowerCase();
      if (!EMAIL.test(email)) throw new GoogleError(`Invalid email: ${email}`);
      if (email === owner) return file;
      const { [email]: old, ...others } = guests;
      const role = next(old);
      reshare(state, id, { guests: role ? { ...guests, [email]: role } : others });
      return file;
    };
  const file: ScriptService = new ScriptService('Spreadsheet', {
    getOwner: () => user(execution, reach('read').owner),
    getEditors: () => holders('editor'),
    getViewers: () => holders('editor', 'viewer'),
    addEditor: change(() => 'editor'),
    addViewer: change((role) => role ?? 'viewer'),
    removeEditor: change((role) => (role === 'editor' ? undefined : role)),
    removeViewer: change((role) => (role === 'viewer' ? undefined : role)),
  });
  reach('read');
  return file;
}

export function user(execution: Execution, email: string): ScriptService {
  return new ScriptService('User', {
    getEmail() {
      execution.authorise(['FULL'], ['userinfo.email']);
      return email;
    },
  });
}
