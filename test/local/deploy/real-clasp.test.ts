import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LINK_FILE, writeLink } from '../../../src/local/deploy/link';
import { ROOT } from '../cli/turnwright';
import { scratchFolders } from '../files/scratch';

const scratch = scratchFolders();

// With an empty home there is no login, and this command works offline.
test('the real clasp would push exactly the two files', () => {
  const [root, home] = [scratch(), scratch()];
  for (const name of ['dist', '.clasp.json']) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  writeLink(root, { scriptId: 'any' });
  const clasp = join(ROOT, 'node_modules/@google/clasp/build/src/index.js');
  const args = [clasp, '--project', LINK_FILE, 'show-file-status', '--json'];
  const env = { HOME: home, USERPROFILE: home };
  const status = JSON.parse(execFileSync(process.execPath, args, { cwd: root, env }));
  expect(status.filesToPush.sort()).toEqual([
    join('dist', 'Code.js'),
    join('dist', 'appsscript.json'),
  ]);
});

test('the manifest has no $schema, which makes Google refuse a push', () => {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'dist/appsscript.json'), 'utf8'));
  expect(manifest).not.toHaveProperty('$schema');
});
