/** The advanced service, under the scope that covers only the files which the script has made. */
import { isDeepStrictEqual } from 'node:util';
import { apiFailure, notModelled, Refusal } from '../errors';
import type { Execution } from '../execution';
import { openFile, reshare, sharingOf } from '../file/access';
import type { Sharing } from '../file/state';
import { noMore, Service, text } from '../service';

const LATENCY_MS = 500;
const LINK = { id: 'anyoneWithLink', type: 'anyone', role: 'reader' };

export function drive(execution: Execution): Service {
  const { account, platform } = execution;
  const { state } = platform;

  function reach(method: string, id: string): Sharing {
    execution.authorise(['FULL'], ['drive.file']);
    execution.wait(LATENCY_MS);
    try {
      const sharing = sharingOf(state, id);
      // The file that the script is bound to is not one that it made.
      if (sharing.madeFor !== account) throw new Refusal(`File not found: ${id}.`, { code: 404 });
      openFile(state, id, account, 'write');
      return sharing;
    } catch (error) {
      throw apiFailure(`drive.${method}`, error);
    }
  }

  const Files = new Service('Drive.Files', {
    get(id, options) {
      if (!isDeepStrictEqual(options, { fields: 'trashed' })) throw notModelled('other fields');
      return { trashed: reach('files.get', text(id)).binned ?? false };
    },
  });
  const Permissions = new Service('Drive.Permissions', {
    list(id, ...rest) {
      noMore('list', rest);
      const { guests, byLink } = reach('permissions.list', text(id));
      const roles = Object.values(guests).map((role) => (role === 'editor' ? 'writer' : 'reader'));
      const people = ['owner', ...roles].map((role, at) => ({ id: `${at}`, type: 'user', role }));
      return { permissions: byLink ? [...people, LINK] : people };
    },
    create(permission, id, ...rest) {
      noMore('create', rest);
      if (!isDeepStrictEqual(permission, { type: LINK.type, role: LINK.role })) {
        throw notModelled('any permission but viewing by link');
      }
      reach('permissions.create', text(id));
      reshare(state, text(id), { byLink: true });
      return LINK;
    },
    remove(id, permissionId, ...rest) {
      noMore('remove', rest);
      if (permissionId !== LINK.id) throw notModelled('removing any permission but the link');
      if (!reach('permissions.delete', text(id)).byLink) {
        const missing = new Refusal(`Permission not found: ${LINK.id}.`, { code: 404 });
        throw apiFailure('drive.permissions.delete', missing);
      }
      reshare(state, text(id), { byLink: undefined });
    },
  });
  return new Service('Drive', { Files, Permissions });
}
