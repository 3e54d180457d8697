import { workbook } from '../../../support/workbook';
import { advance, demo, refusal } from '../../../workbook/gm';

const load = (tabs) =>
  ({ call: 'newGame', start: { kind: 'import', tabs }, seed: 'seed' }) as const;
const patrons = {
  title: 'patrons',
  rows: [
    ['Money', 'Patron', 'Motto'],
    ['1 000', '007', '=1+1'],
  ],
};

/** Every tab as text, as a CSV file holds it. */
function exported(book) {
  return book.ok({ call: 'show' }).tabs.map(({ title, rows, percents }) => {
    const texts = rows.map((row) =>
      row.map((value) => (typeof value === 'boolean' ? `${value}`.toUpperCase() : `${value}`)),
    );
    for (const [row, column] of percents) {
      texts[row][column] = `${Number((rows[row][column] * 100).toPrecision(15))}%`;
    }
    return { title, rows: texts };
  });
}

test('missing tabs, columns and players are added, and the GM’s column is kept', () => {
  const book = workbook();
  book.ok(load([patrons]));
  expect(book.rows('Patrons')).toMatchObject([
    { Money: 1000, Patron: '007', Motto: '=1+1', Nicknames: '' },
  ]);
  expect(book.rows('Players')).toMatchObject([{ Player: '007', Sides: '007' }]);
  expect(book.rows('Diasporas')).toHaveLength(6);
  expect(book.titles()).not.toContain('Domains');
  expect(advance(book).title).toMatch(/1/);
});

test.each(['en', 'ru', 'ko', 'fr'] as const)(
  'export, then import, is the same game in %s',
  (language) => {
    const [original, copy] = [demo('all', language), workbook()];
    advance(original);
    copy.ok(load(exported(original)));
    advance(original);
    advance(copy);
    const rounded = (book) =>
      JSON.stringify(book.tables(), (_, value) =>
        typeof value === 'number' ? Number(value.toPrecision(12)) : value,
      );
    expect(JSON.parse(rounded(copy))).toEqual(JSON.parse(rounded(original)));
  },
);

test('a wrong cell is loaded as it is, for the check to name', () => {
  const book = workbook();
  book.ok(
    load([
      {
        title: 'Patrons',
        rows: [
          ['Patron', 'Money'],
          ['Ann', 'lots'],
        ],
      },
    ]),
  );
  expect(refusal(book).texts).toEqual([expect.stringMatching(/Patrons!B2.*“lots”/)]);
});

test('it refuses twins, tabs of no rulebook, and a spreadsheet in use', () => {
  expect(refusal(workbook(), load([patrons, { ...patrons, title: 'PATRONS' }])).texts[0]).toMatch(
    /both look like/,
  );
  expect(refusal(workbook(), load([{ title: 'Lore', rows: [['x']] }])).title).toMatch(
    /No rulebook’s tabs/,
  );
  expect(refusal(demo(), load([patrons])).title).toMatch(/new, empty spreadsheet/);
});
