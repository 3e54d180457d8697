/** Each rulebook's main tab, saved in the ways that people save it. The samples are model-written. */
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { campaignInDrafts, draftsOf } from '../../../src/campaign/features/setup/import';
import { tabsOf } from '../../../src/campaign/storage/tables';
import { readCsvFolder } from '../../../src/local/files/csv-folder';
import { readXlsx } from '../../../src/local/files/xlsx-read';
import { RULEBOOKS } from '../../../src/rulebooks';
import { scratchFolders } from './scratch';

const scratch = scratchFolders();
/** Reading tabs that do not exist yet asks nothing else of Google. */
const platform = { installed: RULEBOOKS, property: () => undefined };
const percent = (share) => ({ share });

const SAMPLES = [
  {
    title: 'Диаспоры',
    encoding: 'win1251',
    columns: { race: 'Раса', population: 'Численность', income: 'Доход', growth: 'Прирост' },
    rows: [
      ['Лесные эльфы', 13_544, percent(1.25), percent(0.075)],
      ['Гномы', 100_000, percent(1), percent(0.1)],
    ],
  },
  {
    title: 'Domaines',
    encoding: 'win1252',
    columns: { domain: 'Domaine', families: 'Familles', margin: 'Marge', food: 'Nourriture' },
    rows: [
      ['Val Doré', 12_000, -2, 1250.5],
      ['Cœur d’or', 2500, 3, 13_544],
    ],
  },
  {
    title: '세력',
    encoding: 'cp949',
    columns: { faction: '세력', funds: '자금', stability: '안정도', mercantilism: '중상주의' },
    rows: [
      ['가람 왕국', 13_544, -1, percent(0.2)],
      ['나래', 2000, 2, percent(0.125)],
    ],
  },
  {
    title: 'Страны',
    encoding: 'win1251',
    columns: { nation: 'Страна', population: 'Население', resource: 'Ресурс' },
    rows: [
      ['Северия', 1250, 12.5],
      ['Южная земля', 100_000, 0],
    ],
  },
  {
    title: 'Islands',
    encoding: 'win1252',
    columns: { island: 'Island', level: 'Level', ore: 'Ore', annexed: 'Annexed' },
    rows: [
      ['Île Brume', 1.5, 13_544.25, false],
      ['Reef, the', 4, 1250, true],
    ],
  },
];

const asTyped = (rows, locale = 'en', options = { useGrouping: false }) =>
  rows.map((row) =>
    row.map((cell) => {
      if (typeof cell === 'number') return cell.toLocaleString(locale, options);
      if (typeof cell !== 'object') return String(cell);
      return cell.share.toLocaleString(locale, { style: 'percent', maximumFractionDigits: 2 });
    }),
  );
const csv = (rows, delimiter = ',', more = {}) => Papa.unparse(rows, { delimiter, ...more });
const accounting = { style: 'currency', currency: 'USD', currencySign: 'accounting' };

const LAYOUTS = {
  'as it is': (rows) => rows,
  'under a title': (rows) => [['Our game'], [], ...rows],
  'under the details of an export': (rows) => [['Exported by', 'Ann'], ['Turn', 3], [], ...rows],
  'away from the corner': (rows) => [[], ...rows.map((row) => ['', ...row])],
  'with its columns reversed': (rows) => rows.map((row) => row.toReversed()),
  'with blank rows': (rows) => rows.flatMap((row) => [row, row.map(() => '')]),
  'with a column of notes': (rows) => rows.map((row, at) => [...row, at ? 'a; b' : 'Notes']),
};

const SAVED = {
  'with semicolons and French numbers': (rows) => csv(asTyped(rows, 'fr', {}), ';'),
  'with tabs and German numbers': (rows) => csv(asTyped(rows, 'de', {}), '\t'),
  'with thousands commas': (rows) => csv(asTyped(rows, 'en', {})),
  'in the accounting format': (rows) => csv(asTyped(rows, 'en', accounting)),
  'with everything in quotes': (rows) => csv(asTyped(rows), ',', { quotes: true, newline: '\r' }),
  'decomposed, in capitals': ([header, ...rows]) =>
    csv(asTyped([header.map((each) => each.toUpperCase()), ...rows])).normalize('NFD'),
  'as Unicode text': (rows) => iconv.encode(csv(asTyped(rows), '\t'), 'utf16le', { addBOM: true }),
  'in its code page': (rows, encoding) => iconv.encode(csv(asTyped(rows), ';'), encoding),
};

describe.each(SAMPLES)('$title', ({ title, encoding, columns, rows }) => {
  const whole = [Object.values(columns), ...rows];
  const meant = rows.map((row) =>
    Object.fromEntries(Object.keys(columns).map((name, at) => [name, row[at].share ?? row[at]])),
  );

  function expectMeant({ tabs }) {
    const [sheet] = campaignInDrafts(
      platform,
      draftsOf(tabsOf(RULEBOOKS), tabs, []),
      'en',
    ).sheets.values();
    expect(sheet.lines.map(({ values }) => values)).toMatchObject(meant);
  }
  const fromCsv = (content) => readCsvFolder(scratch({ [`${title}.csv`]: content }));

  test.each(Object.keys(SAVED))('as CSV %s', (way) => {
    expectMeant(fromCsv(SAVED[way](whole, encoding)));
  });

  test.each(Object.keys(LAYOUTS))('as CSV and as .xlsx, %s', async (layout) => {
    const laidOut = LAYOUTS[layout](whole);
    expectMeant(fromCsv(csv(asTyped(laidOut))));

    const [book, path] = [new ExcelJS.Workbook(), join(scratch(), 'game.xlsx')];
    const sheet = book.addWorksheet(title);
    for (const row of laidOut) {
      const added = sheet.addRow(row.map((cell) => cell.share ?? cell));
      row.forEach((cell, at) => cell.share && (added.getCell(at + 1).numFmt = '0.0%'));
    }
    await book.xlsx.writeFile(path);
    expectMeant(await readXlsx(path));
  });
});
