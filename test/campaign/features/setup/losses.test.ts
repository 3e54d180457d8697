/** Repair layout, after something was deleted. */
import { advance, demo, refusal } from '../../../workbook/gm';

const game = demo();
advance(game);
game.tab('Orders').append(['Silk Guild', 'invest Goblins 100']);
game.tab('Patrons').set('B2', 7);

function without(title, column) {
  const book = game.saved();
  book.tab(title).deleteColumns(column);
  return book;
}

describe('from the menu', () => {
  test.each([
    ['Orders', 'Order', /Orders: what the column “Order” held cannot be brought back.*rows: 2\./],
    ['Patrons', 'Money', /Patrons: the column “Money” can come back only as.*Your edits/],
  ])('%s: %s is asked about first, and No changes nothing', (title, column, note) => {
    const book = without(title, column);
    const before = JSON.stringify(book.file);
    const dialogs = book.click('Repair layout', ['NO']);
    expect(dialogs).toHaveLength(1);
    expect(JSON.stringify(dialogs)).toMatch(note);
    expect(JSON.stringify(dialogs)).toContain('Ctrl+Z');
    expect(JSON.stringify(book.file)).toBe(before);
  });

  test('Yes repairs, and the report says what is still missing', () => {
    const book = without('Orders', 'Order');
    expect(JSON.stringify(book.click('Repair layout', ['YES'])[1])).toContain('blank in the rows');
    expect(book.tab('Orders').raw()[0]).toEqual(game.tab('Orders').raw()[0]);
  });

  test('nothing is asked when nothing is missing', () => {
    expect(JSON.stringify(game.saved().click('Repair layout'))).not.toContain('Ctrl+Z');
  });
});

describe('as a call', () => {
  test('it loses no filed order without the token of the confirmation', () => {
    const book = without('Orders', 'Order');
    expect(refusal(book, { call: 'repair' }).texts).toEqual([
      expect.stringContaining('rows: 2.'),
      expect.stringContaining('Ctrl+Z'),
    ]);
    const { token } = book.ok({ call: 'prepareRepair' });
    expect(book.ok({ call: 'repair', token }).title).toContain('repaired');
  });

  test('nor a value in a row that was added since the last action', () => {
    const book = without('Patrons', 'Money');
    book.tab('Patrons').append(['Newcomer']);
    expect(refusal(book, { call: 'repair' }).texts.join()).toMatch(/“Money” held.*rows: 5\./);
  });

  test('nor does New game', () => {
    const start = { kind: 'demo', demo: 'kiero' };
    expect(refusal(without('Orders', 'Order'), { call: 'newGame', start }).texts[0]).toContain(
      'rows: 2.',
    );
  });

  test('a token does not cover what was deleted after it was given', () => {
    const book = without('Patrons', 'Money');
    const { token } = book.ok({ call: 'prepareRepair' });
    book.tab('Orders').deleteColumns('Order');
    expect(refusal(book, { call: 'repair', token }).title).toContain('changed while');
  });
});

test('a deleted tab and a misspelt heading are asked about too', () => {
  const book = game.saved();
  book.tab('Orders').delete();
  book.tab('Patrons').set('B1', 'Monney');
  const notes = book.ok({ call: 'prepareRepair' }).notes.join('\n');
  expect(notes).toContain('The tab Orders can come back only as the last action left it');
  expect(notes).toContain('if “Monney” is that column, correct its heading');
});

test.each([
  ['Diasporas', 'Race'],
  ['Diasporas', 'Population'],
  ['Diasporas', 'Turn order'],
  ['Diasporas', 'Nicknames'],
  ['Players', 'Last turn'],
])('%s: %s comes back in its place, and looks as it did', (title, column) => {
  const book = without(title, column);
  book.ok({ call: 'repair' });
  expect(book.tab(title).raw()).toEqual(game.tab(title).raw());
  const cell = game.tab(title).address([column, column]).replace('1', '2');
  expect(book.tab(title).cell(cell)).toEqual(game.tab(title).cell(cell));
});

test('the GM’s columns move along, with their formulas', () => {
  const book = without('Diasporas', 'Population');
  book.tab('Diasporas').set('H1', 'Mine').set('H2', { formula: '=B2*2' });
  book.ok({ call: 'repair' });
  expect(book.tab('Diasporas').cell('I2').formula).toBe('=C2*2');
});
