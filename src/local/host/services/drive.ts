/** The advanced service, under the scope that covers only the files which the script made with it. */
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { denial } from '../denials';
import { apiFailure, GoogleError, notModelled } from '../errors';
import type { Execution } from '../execution';
import { addFile, reshare, sharingOf } from '../file/access';
import { activeFile, emptyState, type FileSharing } from '../file/state';
import { noMore, ScriptService, text } from '../service';

const LATENCY_MS = 500;
const CREATION_MS = 2000;
const LINK = { id: 'anyoneWithLink', type: 'anyone', role: 'reader' };
const LISTING = 'files(id,version,lastModifyingUser/me)';

const newSpreadsheet = v.strictObject({
  name: v.string(),
  mimeType: v.literal('application/vnd.google-apps.spreadsheet'),
});
const listing = v.strictObject({
  fields: v.literal(LISTING),
  pageSize: v.pipe(v.number(), v.maxValue(1000)),
});

export function drive(execution: Execution): ScriptService {
  const { account, platform } = execution;
  const { state, meter } = platform;

  function send<Result>(method: string, handle: () => Result): Result {
    execution.authorise(['FULL'], ['drive.file']);
    execution.wait(LATENCY_MS);
    try {
      return handle();
    } catch (error) {
      throw apiFailure(`drive.${method}`, error);
    }
  }

  /** Neither the file that the script is bound to is its own, nor one from the Sheets API. */
  const isOwn = (id: string) =>
    Object.hasOwn(state.spreadsheets, id) && sharingOf(state, id).madeFor === account;

  const reach = (method: string, id: string): FileSharing =>
    send(method, () => {
      if (!isOwn(id)) throw denial('notFound');
      return sharingOf(state, id);
    });

  const Files = new ScriptService('Drive.Files', {
    create(resource, ...rest) {
      noMore('create', rest);
      if (!v.is(newSpreadsheet, resource)) throw notModelled('any new file but a spreadsheet');
      return send('files.create', () => {
        meter.spend('create');
        execution.wait(CREATION_MS);
        const file = { ...activeFile(emptyState()), title: resource.name };
        return { id: addFile(state, file, { owner: account, madeFor: account }) };
      });
    },
    get(id, options) {
      if (!isDeepStrictEqual(options, { fields: 'trashed' })) throw notModelled('other fields');
      return { trashed: reach('files.get', text(id)).binned ?? false };
    },
    update(changes, id, ...rest) {
      noMore('update', rest);
      if (!isDeepStrictEqual(changes, { trashed: true }))
        throw notModelled('any change but binning');
      reach('files.update', text(id));
      reshare(state, text(id), { binned: true });
      return { id };
    },
    list(options) {
      if (!v.is(listing, options)) throw notModelled(`any listing but a page of ${LISTING}`);
      const entryOf = (id: string) => {
        const { by = account, version = 0 } = sharingOf(state, id).lastEdit ?? {};
        return { id, version: String(version), lastModifyingUser: { me: by === account } };
      };
      return send('files.list', () => ({
        files: Object.keys(state.spreadsheets)
          .filter(isOwn)
          .slice(0, options.pageSize)
          .map(entryOf),
      }));
    },
  });
  const Permissions = new ScriptService('Drive.Permissions', {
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
        const missing = new GoogleError(`Permission not found: ${LINK.id}.`, { code: 404 });
        throw apiFailure('drive.permissions.delete', missing);
      }
      reshare(state, text(id), { byLink: undefined });
    },
  });
  return new ScriptService('Drive', { Files, Permissions });
}
