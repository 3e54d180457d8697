import { readFileSync } from 'node:fs';
import { verbatim } from '../../../src/engine/text/language';
import { DECLARED_FILE, declaredBy } from '../../../src/local/cli/declared';
import { run } from '../../../src/local/cli/program';
import { terminalOn } from '../../../src/local/cli/terminal';
import { RULEBOOKS } from '../../../src/rulebooks';
import { filesUnder } from '../../docs/files';
import { scratchFolders } from '../files/scratch';
import { succeeds } from './turnwright';

const scratch = scratchFolders();

async function helpWith(rulebooks, ...command) {
  const root = scratch({
    'package.json': '{"version":"1.0.0"}',
    [DECLARED_FILE]: JSON.stringify(declaredBy(rulebooks)),
  });
  let help = '';
  const print = (text) => (help += text);
  await run(root, [...command, '--help'], terminalOn(print, print));
  return help;
}

test('a rulebook’s own commands and presets are in the help, and no other’s', async () => {
  const commandLine = { name: 'prune', help: 'cut back the trees' };
  const orchard = {
    id: 'orchard',
    name: verbatim('Orchard'),
    rules: { menuCommands: [{ id: 'pruning', commandLine }, { id: 'grafting' }] },
    setup: { presets: [{ id: 'solo' }] },
  };
  const help = await helpWith([orchard]);
  expect(help).toMatch(/prune \[options\] <file> +cut back the trees/);
  expect(help).not.toMatch(/grafting|survey/);
  expect(await helpWith([orchard], 'new')).toContain('a way of playing: solo, for Orchard\n');
});

test('the build lists those of the built-in rulebooks', async () => {
  expect(await succeeds('survey', '--help')).toContain('blank potentials of Kiero’s hexes');
  expect(await succeeds('new', '--help')).toContain('a way of playing: thread, for Empire\n');
});

test('no code outside src/rulebooks names a game', () => {
  const names = new RegExp(RULEBOOKS.flatMap(({ id, name }) => [id, name.en]).join('|'), 'i');
  const isComment = /^\s*(\/\/|\/?\*)/;
  const naming = [...filesUnder('src', '.ts'), ...filesUnder('src', '.tsx')]
    .filter((path) => !/^src.rulebooks/.test(path))
    // There “empire” is one of the nouns that a GM may head a column of sides with.
    .filter((path) => !/adopt.vocabulary/.test(path))
    .flatMap((path) =>
      readFileSync(path, 'utf8')
        .split('\n')
        .filter((line) => names.test(line) && !isComment.test(line))
        .map((line) => `${path}: ${line.trim()}`),
    );
  expect(naming).toEqual([]);
});
