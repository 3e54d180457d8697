import fc from 'fast-check';
import { parseFigure } from '../../../src/engine/numbers/parse';
import { formatCsv, parseCsv } from '../../../src/local/files/csv';

const read = (text) => parseCsv(text.replace(/^\uFEFF/, ''), 'Tab.csv');
const written = (rows, percents = []) => formatCsv({ title: 'Tab', hidden: false, rows, percents });
const seeded = { seed: 1, numRuns: 300 };

describe('reading', () => {
  test.each([
    ['commas', 'Race,Growth\nElves,"7,5"\n'],
    ['semicolons, with decimal commas', 'Race;Growth\r\nElves;7,5\r\n'],
    ['tabs', 'Race\tGrowth\nElves\t7,5'],
    ['a declared separator', 'sep=|\r\nRace|Growth\r\nElves|7,5\r\n'],
    ['bare carriage returns', 'Race;Growth\rElves;7,5\r'],
    ['quotes round everything', '"Race";"Growth"\n"Elves";"7,5"\n'],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual([
      ['Race', 'Growth'],
      ['Elves', '7,5'],
    ]);
  });

  test('a title with a comma does not decide the separator', () => {
    expect(read('City, turn 1\nRace;Growth\nElves;7,5\nOrcs;1,5')[2]).toEqual(['Elves', '7,5']);
  });

  test('nor do semicolons in every order', () => {
    expect(read('From,Order,Details\nAnn,a; b\nBo,c; d')[1]).toEqual(['Ann', 'a; b']);
  });

  test('blank rows stay, so that a problem names the row that the GM sees', () => {
    expect(read('a,b\n\n,1\n')).toEqual([['a', 'b'], [null], [null, '1']]);
  });

  test('an unclosed quote is refused with its row', () => {
    expect(() => read('a,b\n1,2\n"3,4\n5,6')).toThrow('Tab.csv, row 3');
  });

  test.each(['50,000', '7,5%'])('an unquoted %s is refused, not cut short', (number) => {
    expect(() => read(`Patron,Money\nAnn,${number}`)).toThrow(`row 2: the row has too many cells`);
  });

  test('an apostrophe that guards nothing is kept', () => {
    expect(read("a,b\n'tis,'=1")[1]).toEqual(["'tis", '=1']);
  });
});

describe('writing', () => {
  test.each(['=1+1', '+7', '-x', '@A1', ' =1', '\tx', "'=1"])('%j is guarded', (text) => {
    expect(written([[text]]).replace(/^"/, '')).toMatch(/^'/);
    expect(read(written([[text]]))).toEqual([[text]]);
  });

  test('numbers are plain, and percents are exact', () => {
    const percents = [3, 4, 5].map((column) => [0, column]);
    expect(written([[-200, 1e-7, 1.125, 0.07, 0.12345, 1.1, true, '']], percents)).toBe(
      '-200,0.0000001,1.1250,7%,12.3450%,110%,TRUE,\r\n',
    );
  });

  test('only a file that needs a byte order mark has one', () => {
    expect(written([['Вася']])).toBe('\uFEFFВася\r\n');
    expect(written([['Vasya']])).toBe('Vasya\r\n');
  });

  test('any text reads back the same', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a1,;\t\n "\'=-가'), minLength: 1 });
    const table = fc
      .integer({ min: 1, max: 3 })
      .chain((width) =>
        fc
          .array(fc.array(text, { minLength: width, maxLength: width }))
          .map((rows) => [['A', 'B', 'C'].slice(0, width), ...rows]),
      );
    fc.assert(
      fc.property(table, (rows) => void expect(read(written(rows))).toEqual(rows)),
      seeded,
    );
  });

  test('the add-on reads any number or percent back the same', () => {
    const number = fc
      .tuple(fc.integer(), fc.nat(12))
      .map(([n, places]) => Number(`${n}e-${places}`));
    fc.assert(
      fc.property(number, (value) => {
        const [cells] = read(written([[value, value]], [[0, 1]]));
        expect(cells.map((cell) => parseFigure(cell).value)).toEqual([value, value]);
      }),
      seeded,
    );
  });
});
