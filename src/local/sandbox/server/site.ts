import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

const NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'";
const INLINE_LOOKS = "style-src 'self' 'unsafe-inline'; img-src data: blob:; font-src data:";

export const POLICY = `${NOTHING_ELSE}; ${INLINE_LOOKS}; script-src 'self'; connect-src 'self'; frame-src 'self'; frame-ancestors 'none'`;

/** The add-on's pages are one piece of HTML each. They have no origin, and can fetch nothing. */
const FRAME_POLICY = `${NOTHING_ELSE}; ${INLINE_LOOKS}; script-src 'unsafe-inline'; frame-ancestors 'self'; sandbox allow-scripts allow-forms allow-modals allow-popups allow-popups-to-escape-sandbox allow-downloads`;

/** All that is served. No part of an address ever becomes part of a path. */
const FILES = new Map([
  ['/', { file: 'build/page/index.html', type: 'text/html', policy: POLICY }],
  ['/page.js', { file: 'build/page/page.js', type: 'text/javascript', policy: POLICY }],
  ['/page.css', { file: 'build/page/page.css', type: 'text/css', policy: POLICY }],
  ['/frame', { file: 'build/page/frame.html', type: 'text/html', policy: FRAME_POLICY }],
  ['/install/Code.js', { file: 'dist/Code.js', type: 'text/plain', policy: POLICY }],
  [
    '/install/appsscript.json',
    { file: 'dist/appsscript.json', type: 'text/plain', policy: POLICY },
  ],
]);

export interface Content {
  readonly type: string;
  readonly body: string | Buffer;
  readonly policy?: string;
}

export async function fileAt(root: string, address: string): Promise<Content | undefined> {
  const found = FILES.get(address);
  return found && { ...found, body: await readFile(join(root, found.file)) };
}
