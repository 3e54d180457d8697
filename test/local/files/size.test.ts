import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { openCampaignFile } from '../../../src/local/files/campaign-file';
import { readCsvFolder } from '../../../src/local/files/csv-folder';
import { readXlsx } from '../../../src/local/files/xlsx-read';
import { scratchFolders } from './scratch';

const scratch = scratchFolders();

/** Files that are all hole, and take no room on the disk. */
function folderOf(megabytes) {
  const folder = scratch(Object.fromEntries(Object.keys(megabytes).map((name) => [name, ''])));
  for (const [name, size] of Object.entries(megabytes)) {
    truncateSync(join(folder, name), size * 2 ** 20);
  }
  return folder;
}

test('CSV files count together', () => {
  const folder = folderOf({ 'Patrons.csv': 30, 'Orders.csv': 21 });
  expect(() => readCsvFolder(folder)).toThrow(/comes to 51 MB.* is 50 MB/);
});

test('an .xlsx is refused before it is unpacked', async () => {
  const path = join(folderOf({ 'game.xlsx': 21 }), 'game.xlsx');
  await expect(readXlsx(path)).rejects.toThrow(/comes to 21 MB.* is 20 MB/);
});

test('a campaign file is refused before it is read', () => {
  const path = join(folderOf({ 'game.json': 251 }), 'game.json');
  expect(() => openCampaignFile(path)).toThrow(/comes to 251 MB.* is 250 MB/);
});
