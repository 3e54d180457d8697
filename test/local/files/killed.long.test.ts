/** The real command line and sandbox, killed while they save. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sandboxProcess } from '../cli/running';
import { BIN, succeeds, tabsOf } from '../cli/turnwright';
import { scratchFolders } from './scratch';

const scratch = scratchFolders();

/** Each is loaded into the process, and kills it at one moment of its first save. */
const DEATHS = {
  'with half the campaign written': `
    const write = fs.writeSync;
    fs.writeSync = (fd, data, ...rest) => {
      if (data.length < 20_000) return write(fd, data, ...rest);
      write(fd, data.slice(0, data.length / 2));
      die();
    };`,
  'just before the file is replaced': `
    const rename = fs.renameSync;
    fs.renameSync = (from, to) => (to.endsWith('game.json') ? die() : rename(from, to));`,
};

async function doomed(death) {
  const folder = scratch({
    'death.cjs': `const fs = require('fs'), die = () => process.kill(process.pid, 'SIGKILL');${death}`,
  });
  const file = join(folder, 'game.json');
  await succeeds('new', file, '--demo', 'diaspora');
  const node = ['--require', join(folder, 'death.cjs'), BIN];
  return { file, node, before: readFileSync(file, 'utf8') };
}

async function expectWhole(file, before) {
  expect(readFileSync(file, 'utf8')).toBe(before);
  await succeeds('advance', file);
  expect((await tabsOf(file)).Campaign).toContainEqual(['Turn', 2]);
}

describe.each(Object.entries(DEATHS))('killed %s', (_, death) => {
  test('the command line leaves the old turn, which plays on', async () => {
    const { file, node, before } = await doomed(death);
    expect(spawnSync(process.execPath, [...node, 'advance', file]).signal).toBe('SIGKILL');
    await expectWhole(file, before);
  });

  test('the sandbox leaves the last save, which plays on', async () => {
    const { file, node, before } = await doomed(death);
    const sandbox = await sandboxProcess(node, file);
    try {
      const loaded = await sandbox.api('load');
      const edit = { base: loaded.version, file: { ...loaded.file, title: 'Retitled' } };
      await expect(sandbox.api('edit', edit)).rejects.toThrow();
      expect(await sandbox.ended).toEqual([null, 'SIGKILL']);
    } finally {
      await sandbox.stop();
    }
    await expectWhole(file, before);
  });
});
