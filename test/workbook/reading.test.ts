import { DATE, PERCENT } from '../support/workbook';
import { advance, demo, refusal } from './gm';

const game = demo();
const fresh = () => game.saved();
const ledgerAfterATurn = (book) => (advance(book), book.rows('Ledger'));
const usual = ledgerAfterATurn(fresh());
const playsAsUsual = (book) => expect(ledgerAfterATurn(book)).toEqual(usual);

describe('a turn is the same', () => {
  test.each([
    ['a tab is renamed', (book) => book.tab('Patrons').rename("The GM’s 'guilds'")],
    [
      'a tab is replaced by a copy, named in another case',
      (book) => {
        const copy = book.tab('Patrons').duplicate();
        book.tab('Patrons').delete();
        copy.rename(' PATRONS ');
      },
    ],
    [
      'headings differ in case and spacing',
      (book) => book.tab('Diasporas').set('G1', ' TURN\u00a0 order'),
    ],
    ['columns are reordered', (book) => book.tab('Patrons').moveColumn('Patron', 'C')],
    ['a title stands above', (book) => book.tab('Patrons').insertRows(1, 2).set('A1', 'Money')],
    ['rows are blank and sorted', (book) => book.tab('Diasporas').sort('Race').insertRows(4, 2)],
    ['an optional column is deleted', (book) => book.tab('Patrons').deleteColumns('Nicknames')],
    ['a backup of a tab is kept', (book) => book.tab('Patrons').duplicate().set('B2', 1)],
  ])('when %s', (_, edit) => {
    const book = fresh();
    edit(book);
    playsAsUsual(book);
  });

  test.each(['ru', 'ko', 'fr'] as const)('with a tab and its headings in %s', (language) => {
    const foreign = demo('diaspora', language);
    const model = foreign.tab(foreign.titles()[game.titles().indexOf('Patrons')]);
    const book = fresh();
    const [, ...rows] = book.tab('Patrons').raw();
    book.tab('Patrons').delete();
    book.addTab(model.title.normalize('NFD'), [model.raw()[0], ...rows]);
    playsAsUsual(book);
  });

  test.each([
    '50 000',
    '50\u00a0000',
    '50\u202f000',
    '50k',
    '50к',
    '5만',
    '50,000.00',
    { formula: '=5*10000', result: 50_000 },
  ])('with money typed as %j', (entry) => {
    const book = fresh();
    book.tab('Patrons').set(['Silk Guild', 'Money'], entry);
    playsAsUsual(book);
  });

  test.each([
    ['30%'],
    ['30,0 %'],
    ['30'],
    [{ value: 30, format: {} }],
    [{ value: 0.3, format: PERCENT }],
  ])('with a share typed as %j', (entry) => {
    const book = fresh();
    book.tab('Influence').set('C2', entry);
    playsAsUsual(book);
  });

  test('when 7,5 elsewhere shows that 50.000 is fifty thousand', () => {
    const book = fresh();
    book.tab('Diasporas').set(['Dwarves', 'Growth'], '7,5');
    book.tab('Patrons').set(['Silk Guild', 'Money'], '50.000');
    playsAsUsual(book);
  });
});

test.each([
  [true, true],
  ['да', true],
  ['OUI', true],
  ['예'.normalize('NFD'), true],
  ['non', false],
  [false, false],
])('Autopilot %j is %j', (entry, on) => {
  const book = fresh();
  book.tab('Orders').deleteRows(2, book.rows('Orders').length);
  book.tab('Players').set(['Player 1', 'Autopilot'], entry);
  expect(/autopilot.*Player 1/i.test(book.ok({ call: 'check' }).notes.join('\n'))).toBe(on);
});

test('a name matches through curly apostrophes and decomposed Hangul', () => {
  const book = fresh();
  book.tab('Patrons').append(["D'Arc 상단", 100]);
  book.tab('Influence').append(['Humans', 'd’arc 상단'.normalize('NFD'), '10%']);
  expect(ledgerAfterATurn(book).map(({ Whose }) => Whose)).toContain("D'Arc 상단");
});

describe('nothing is written, and the GM is told', () => {
  test('of every wrong cell at once', () => {
    const book = fresh();
    book
      .tab('Diasporas')
      .set('B2', '1,000')
      .set('B3', { value: 46_000, format: DATE })
      .set('B4', { error: 'REF' })
      .set('B5', { error: 'LOADING' })
      .set('B6', null);
    book.tab('Influence').set('B2', 'Silk Gild').set('C3', { value: 0.25, format: {} });
    const { texts } = refusal(book, { call: 'prepare', action: { kind: 'advance' } });
    expect(texts).toEqual(
      [
        /Diasporas!B2.*“1,000”; expected a whole number/,
        /Diasporas!B3.*date/,
        /Diasporas!B4.*#REF!.*Mend the formula/,
        /Diasporas!B5.*has not finished/,
        /Diasporas!B6.*blank/,
        /Influence!B2.*“Silk Gild”.*Patrons.*Silk Guild/,
        /Influence!C3.*0\.25%.*25%/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test.each([
    [
      'a name used twice',
      (book) => book.tab('Patrons').append(['iron  BANK', 5]),
      /Patrons!A5.*also in row 3/,
    ],
    [
      'a heading used twice',
      (book) => book.tab('Patrons').set('E1', 'money'),
      /Patrons!E1.*also in B1/,
    ],
    [
      'a misspelt heading',
      (book) => book.tab('Patrons').set('B1', 'Monney'),
      /Patrons!B1.*“Monney”.*“Money”/,
    ],
    [
      'a missing column',
      (book) => book.tab('Patrons').deleteColumns('Money'),
      /“Money” is missing/,
    ],
    [
      'a missing header row',
      (book) => book.tab('Patrons').deleteRows(1),
      /header row was not found/,
    ],
    ['a missing tab, once', (book) => book.tab('Patrons').delete(), /Patrons.*tab is missing/],
    [
      'a blank list of rulebooks',
      (book) => book.tab('Campaign').set(['Rulebooks', 'Value'], null),
      /Campaign!B4.*blank.*Diaspora/,
    ],
    [
      'a renamed tab and its namesake',
      (book) => book.tab('Patrons').rename('Old').duplicate('Patrons'),
      /Old.*rename the other.*delete this one/,
    ],
    [
      'two tabs with one name',
      (book) => {
        book.tab('Patrons').duplicate('PATRONS ').duplicate(' patrons');
        book.tab('Patrons').delete();
      },
      /both look like the tab Patrons/,
    ],
  ])('of %s', (_, edit, pattern) => {
    const book = fresh();
    edit(book);
    expect(refusal(book).texts).toEqual([expect.stringMatching(pattern)]);
  });
});
