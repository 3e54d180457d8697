/** One small tab, as people and their spreadsheets save it, from the bytes to the campaign. */
import iconv from 'iconv-lite';
import { readCsvFolder } from '../../../src/local/files/csv-folder';
import { workbook } from '../../support/workbook';
import { scratchFolders } from './scratch';

const scratch = scratchFolders();

function imported(content, file = 'Patrons.csv') {
  const { tabs } = readCsvFolder(scratch({ [file]: content }));
  const book = workbook();
  book.ok({ call: 'newGame', start: { kind: 'import', tabs }, language: 'en' });
  return book;
}

const sidesOf = (book) =>
  book
    .ok({ call: 'show', tab: 'Patrons' })
    .tabs[0].rows.filter(([, money]) => typeof money === 'number')
    .map((row) => row.slice(0, 2));

test.each([
  ['Вася', 'win1251', 'Город, ход 1\r\n\r\nPATRON;money\r\nВася;50 000,00\r\n;\r\nAnn;"1250"\r\n'],
  ['민준', 'cp949', 'Patron,Money\r\n민준,"50,000"\r\n\r\nAnn,1250.0\r\n'],
  ['Dorée', 'utf16le', '\uFEFFpatron\t MONEY \r\nDorée\t50\u202f000\r\nAnn\t1,25k\r\n'],
])('%s in %s', (name, encoding, text) => {
  const book = imported(iconv.encode(text, encoding), 'patrons.CSV');
  book.ok({ call: 'check' });
  expect(sidesOf(book)).toEqual([
    [name, 50_000],
    ['Ann', 1250],
  ]);
});

test.each([
  ['a row of totals', 'Итого:,51250', /Patrons!A4: This looks like a row of totals/],
  ['a row with no name', ',5', /Patrons!A4: It is blank; expected a name/],
  ['a footnote', 'Cy,100¹', /Patrons!B4: Found “100¹”/],
])('%s is loaded, and stops the turn with its cell', (_, row, message) => {
  const book = imported(`Patron,Money\nBo,50000\nAnn,1250\n${row}\n`);
  expect(() => book.act({ kind: 'advance' })).toThrow(message);
});

test('a side may be called Total, if it is no sum', () => {
  const book = imported('Patron,Money\nBo,50000\nAnn,1250\nTotal,700\n');
  expect(book.act({ kind: 'advance' }).report).toContain('Total earns');
});
