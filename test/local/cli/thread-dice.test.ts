import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolders } from '../files/scratch';
import { succeeds, tabsOf, turnwright } from './turnwright';

const scratchFolder = scratchFolders();

test('advance prints the thread’s lines, takes --dice, and finishes with --roll-rest', async () => {
  const folder = scratchFolder();
  const [file, dice] = [join(folder, 'game.json'), join(folder, 'dice.txt')];
  await succeeds(
    'new',
    file,
    '--rulebooks',
    'empire',
    '--players',
    'Joseon,Ming',
    '--preset',
    'thread',
  );
  const before = readFileSync(file, 'utf8');

  const asked = await turnwright('advance', file);
  expect(asked).toMatchObject({ status: 1, errors: expect.stringContaining('--dice FILE') });
  expect(asked.out).toMatch(/^empire\/event Joseon.*: \.dice -100 100\.$/m);
  expect(asked.out).not.toContain('Ming');
  expect((await turnwright('advance', file, '--dice', dice)).status).toBe(2);
  writeFileSync(dice, 'empire/event Joseon: 101');
  expect(await turnwright('advance', file, '--dice', dice, '--roll-rest')).toMatchObject({
    status: 1,
    errors: expect.stringContaining('101 is not between -100 and 100'),
  });
  expect(readFileSync(file, 'utf8')).toBe(before);

  const page = join(folder, 'thread.html');
  const rolled = (result) => `empire/event Joseon: .dice -100 100. = ${result}`;
  writeFileSync(page, `<blockquote>${rolled(5)}</blockquote><p>${rolled(-37)}</p>`);
  const { errors, status } = await turnwright('advance', file, '--dice', page, '--roll-rest');
  expect([status, errors]).toEqual([0, expect.stringContaining('-100~100 = -37')]);
  const { Rolls } = await tabsOf(file);
  expect(Rolls.find((row) => row.includes('empire/event Joseon'))).toContain(-37);
}, 120_000);

test('open-turn asks for the opening’s dice, and then prints the post and nothing else', async () => {
  const folder = scratchFolder();
  const [file, dice] = [join(folder, 'game.json'), join(folder, 'dice.txt')];
  const tabs = join(folder, 'tabs');
  mkdirSync(tabs);
  writeFileSync(join(tabs, 'Factions.csv'), 'Faction,Funds\nJoseon,10\nMing,10');
  const begun = await succeeds('new', file, '--from', tabs, '--preset', 'thread');
  expect(begun).toContain('Choose Open the turn');
  const asked = await turnwright('open-turn', file);
  expect(asked.status).toBe(1);
  expect(asked.out).toContain('empire/situation count');

  writeFileSync(dice, 'empire/situation count: 1');
  const options = ['--dice', dice, '--roll-rest', '--format', 'bbcode'];
  const { status, out, errors } = await turnwright('open-turn', file, ...options);
  expect([status, errors]).toEqual([0, expect.stringContaining('Turn 1 is open')]);
  expect(out).toMatch(/^\[b\]Turn 1\[\/b\][^]*\[b\]2\. World moves[^]*orders for turn 1\.\s*$/);
  expect(await succeeds('open-turn', file, '--format', 'bbcode')).toBe(out);
}, 120_000);
