import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { onDisk, UserError } from '../files/user-error';

/** clasp's project file for this checkout. Git ignores it; the committed .clasp.json has no id. */
export const LINK_FILE = '.clasp.local.json';

const linkShape = v.object({
  scriptId: v.optional(v.string()),
  parentId: v.optional(v.string()),
});

/** The script that this checkout deploys to, and its spreadsheet if that is known. */
export interface ScriptLink {
  readonly scriptId: string;
  readonly parentId?: string;
}

export function readLink(root: string): ScriptLink | undefined {
  const path = join(root, LINK_FILE);
  if (!existsSync(path)) return undefined;
  try {
    const { scriptId, parentId } = v.parse(linkShape, JSON.parse(readFileSync(path, 'utf8')));
    return scriptId ? { scriptId, parentId } : undefined;
  } catch {
    throw new UserError(
      'request',
      `${LINK_FILE} is damaged. Delete it, and deploy with --script and the script's address.`,
    );
  }
}

/** Without a link the file has no `scriptId` at all: clasp takes even an empty one for a script. */
export function writeLink(root: string, link?: ScriptLink): void {
  onDisk('write', LINK_FILE, () => {
    const text = JSON.stringify({ ...link, rootDir: 'dist' }, null, 2);
    writeFileAtomic.sync(join(root, LINK_FILE), `${text}\n`);
  });
}

const ADDRESSES = {
  spreadsheet: /(?:\/spreadsheets\/(?:u\/\d+\/)?d\/|drive\.google\.com\/open\?id=)([\w-]{20,})/,
  script: /script\.google\.com\/(?:\S*\/)?(?:d|projects)\/([\w-]{20,})/,
};

export function idInAddress(kind: keyof typeof ADDRESSES, text: string): string | undefined {
  return ADDRESSES[kind].exec(text)?.[1];
}

/** From an id, or from the address in the browser. */
export function idOf(kind: keyof typeof ADDRESSES, given: string): string {
  const id = /^\w[\w-]{19,}$/.exec(given.trim())?.[0] ?? idInAddress(kind, given);
  if (id) return id;
  throw new UserError(
    'request',
    `"${given}" is not a ${kind}'s address or id. Open the ${kind}, and copy the browser's address.`,
  );
}
