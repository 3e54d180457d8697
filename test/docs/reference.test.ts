import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { RULEBOOKS } from '../../src/rulebooks';

test('docs/reference is what the declarations generate', () => {
  const script = ['scripts/run.js', 'reference', '--check'];
  const { status, stderr } = spawnSync(process.execPath, script, { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test.each(RULEBOOKS)('the reference for $id leaves nothing out', (rulebook) => {
  const page = readFileSync(`docs/reference/${rulebook.id}.md`, 'utf8').replaceAll('\\', '');
  const headers = rulebook.tables.flatMap(({ name, columns }) => [
    name,
    ...Object.values(columns).map(({ header }) => header),
  ]);
  const wanted = [
    ...[...headers, ...rulebook.rules.orders.map(({ example }) => example)].flatMap(
      ({ en, ru, ko, fr }) => [en, ru, ko, fr],
    ),
    ...rulebook.rules.steps.map(({ id }) => `. \`${id}\``),
    ...rulebook.rules.houseRules.map(({ id }) => id),
    ...rulebook.presentation.formulas.map(({ name }) => name),
  ];
  expect(wanted.filter((text) => !page.includes(text))).toEqual([]);
});
