/** A game of own rules in other files: the players', and those that it is exported to. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { succeeds, tabsOf } from '../../local/cli/turnwright';
import { scratchFolders } from '../../local/files/scratch';
import {
  boardOf,
  emailOf,
  fileOf,
  order,
  replyTo,
  setPlayer,
  shared,
  textOf,
} from '../features/share/table';
import { advance, folderOf, goldOf, realms } from './realms';

const scratch = scratchFolders();

test('a player orders in their own file, and it holds no secret of another’s or of the GM’s', () => {
  const book = realms({ Orders: null });
  for (const name of ['Nordmark', 'Sarn']) setPlayer(book, name, 'E-mail', emailOf(name));
  book.tab('Factions').set(['Sarn', 'Gold'], 7000).set(['Sarn', 'Motto'], 'A traitor');
  shared(book);
  order(fileOf(book, 'Nordmark'), ['build a mine in Fen', 'recruit 2']);
  book.ok({ call: 'collect' });
  expect(replyTo(fileOf(book, 'Nordmark'), 1)).toContain('recruit 2');
  advance(book);
  book.ok({ call: 'publish' });

  expect(goldOf(book)).toEqual([70, 7025]);
  expect(textOf(fileOf(book, 'Sarn'), 'Factions')).toContain('7025');
  expect(JSON.stringify(fileOf(book, 'Nordmark').file)).toContain('Taxes bring 30 gold.');
  for (const { file } of [fileOf(book, 'Nordmark'), boardOf(book)])
    expect(JSON.stringify(file)).not.toMatch(/\b7,?025\b|A traitor|Grain < 2/);
});

describe.each([
  ['realms', 'Factions', 'Gold', [70 + 30, 55 + 25]],
  ['iron', 'Nations', 'Iron', [11 + 8 - 2, 7 + 4]],
])('%s, exported and loaded again', (name, tab, stock, expected) => {
  test.each(['folder', 'game.xlsx'])(
    'plays on from a %s',
    async (target) => {
      const [file, path, copy] = ['game.json', target, 'copy.json'].map((each) =>
        join(scratch(), each),
      );
      await succeeds('new', file, '--from', folderOf(name), '--seed', 'own');
      await succeeds('advance', file);
      await succeeds('export', file, path);
      await succeeds('new', copy, '--from', path, '--seed', 'own');
      const [was, now] = [await tabsOf(file), await tabsOf(copy)];
      for (const title of [
        tab,
        'Campaign',
        'Own columns',
        'Own rules',
        'Own orders',
        'House rules',
      ])
        expect(now[title]).toEqual(was[title]);
      await succeeds('advance', copy);
      const [header, ...rows] = (await tabsOf(copy))[tab];
      expect(rows.map((row) => row[header.indexOf(stock)])).toEqual(expected);
    },
    120_000,
  );
});

test('a formula in a number column goes to an .xlsx file and back', async () => {
  const book = realms();
  book.tab('Regions').set('C2', { formula: '=D2*10', result: 20 });
  const [file, path, copy] = ['game.json', 'game.xlsx', 'copy.json'].map((each) =>
    join(scratch(), each),
  );
  writeFileSync(file, JSON.stringify(book.state));
  await succeeds('export', file, path);
  await succeeds('new', copy, '--from', path);
  expect(await succeeds('preview', copy)).toMatch(
    /held still.*Regions · Tax[^]*Taxes bring 30 gold/,
  );
}, 120_000);
