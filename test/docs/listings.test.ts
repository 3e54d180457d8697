import { readFileSync } from 'node:fs';
import { filesUnder } from './files';

const read = (path) => readFileSync(path, 'utf8');

test('the listings in "Adding a rulebook" are the files that are tested', () => {
  const listings = [...read('docs/adding-a-rulebook.md').matchAll(/^```ts\n([^]*?)^```/gm)];
  expect(listings.map(([, code]) => code)).toEqual(
    ['test/docs/orchard.ts', 'test/docs/orchard.test.ts'].map(read),
  );
});

test('every `npm run` in the manual names a script', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const manual = ['README.md', ...filesUnder('docs', '.md')].map(read).join('\n');
  const named = [...manual.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name);
  expect(named).toContain('build');
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});
