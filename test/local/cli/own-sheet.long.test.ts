/** `new --from` on a sheet that a GM already keeps. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sheetOf, ENGLISH } from '../../campaign/features/adopt/sheets';
import { createCampaignFile } from '../../../src/local/files/campaign-file';
import { scratchFolders } from '../files/scratch';
import { ROOT, succeeds, tabsOf, turnwright } from './turnwright';

const MY_SHEET = join(ROOT, 'test/campaign/features/adopt/my-sheet');
const scratch = scratchFolders();
const newFile = () => join(scratch(), 'game.json');

function folderOf(files) {
  const folder = join(scratch(), 'tabs');
  mkdirSync(folder);
  for (const [title, text] of Object.entries(files))
    writeFileSync(join(folder, `${title}.csv`), text);
  return folder;
}

test('it is not taken for Empire, and the GM is told that it can be adopted', async () => {
  const file = newFile();
  const { status, errors } = await turnwright('new', file, '--from', MY_SHEET);
  expect([status > 0, existsSync(file)]).toEqual([true, false]);
  expect(errors).toMatch(/adopted.*--own/);
});

test('with --own its columns are drafted, and its cells stay', async () => {
  const file = newFile();
  const out = await succeeds('new', file, '--from', MY_SHEET, '--own');
  expect(out).toContain('Державы · Gold: stock, owner');
  expect(out).toContain('Державы · Income: Its formulas are only text');
  await succeeds('advance', file);
  const tabs = await tabsOf(file);
  expect(tabs.Державы).toEqual([
    ['Faction', 'Gold', 'Grain', 'Iron', 'Armies', 'Income', 'Upkeep'],
    ['Nordmark', 100, 50, 4, 3, '=SUMIF(Regions!B:B,A2,Regions!C:C)', '=E2*5'],
    ['Sarn', 80, 70, 0, 2, '=SUMIF(Regions!B:B,A3,Regions!C:C)', '=E3*5'],
  ]);
  expect(tabs.Провинции[1]).toEqual(['Hollow', 'Nordmark', 20, 2, 'yes']);
  expect(tabs['Own columns']).toContainEqual([
    'Провинции',
    'Owner',
    'owner',
    'everyone',
    '',
    '',
    '',
  ]);
});

test('an .xlsx keeps its formulas, which each turn reads afresh', async () => {
  const [kept, xlsx, file] = [newFile(), join(scratch(), 'mine.xlsx'), newFile()];
  createCampaignFile(kept, sheetOf(ENGLISH).state);
  await succeeds('export', kept, xlsx);
  await succeeds('new', file, '--from', xlsx, '--own');
  await succeeds('advance', file, '--turns', '2');
  const nordmark = (await tabsOf(file)).Factions.find(([name]) => name === 'Nordmark');
  expect(nordmark[2]).toBe(100 + 2 * (20 + 10 - 3 * 5));
});

test('a form gets the shape that is needed, and no file', async () => {
  const [file, from] = [newFile(), folderOf({ Nordmark: 'Gold,100\nIncome,30\nLeader,Ann\n' })];
  const { errors } = await turnwright('new', file, '--from', from, '--own');
  expect(errors).toMatch(/form of labels[^]*Faction +Gold +Income/);
  expect(existsSync(file)).toBe(false);
});

test('--own needs --from', async () => {
  expect((await turnwright('new', newFile(), '--own')).errors).toContain('--from PATH');
});

test('a Campaign tab makes such tabs Empire’s all the same', async () => {
  const Factions = 'Faction,Gold,Grain,Iron\nSarn,1,2,3\n';
  const [file, from] = [
    newFile(),
    folderOf({ Factions, Campaign: 'Setting,Value\nRulebooks,empire\n' }),
  ];
  await succeeds('new', file, '--from', from);
  expect(await tabsOf(file)).toHaveProperty('Armies');
});
