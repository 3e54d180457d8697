import { PERCENT } from '../support/workbook';
import { advance, demo, refusal } from './gm';

const game = demo();
const YELLOW = { backgroundColorStyle: { rgbColor: { red: 1, green: 1 } } };

test('the GM’s columns, formulas, notes, formats and tabs survive turns, with their rows', () => {
  const book = game.saved();
  const lore = book.addTab('Lore', [['Long ago']]);
  const patrons = book.tab('Patrons').insertColumns('Money').set('B1', 'Motto');
  patrons.set(['Iron Bank', 'Motto'], 'Pay up').set('F3', { formula: '=C3*2', result: 100_000 });
  patrons.set(['Iron Bank', 'Money'], { note: 'Owes a favour', format: YELLOW }).moveRow(3, 2);
  advance(book);
  advance(book);
  expect(patrons.value(['Iron Bank', 'Motto'])).toBe('Pay up');
  expect(patrons.cell('F2').formula).toBe('=C3*2');
  expect(patrons.cell(['Iron Bank', 'Money'])).toMatchObject({
    note: 'Owes a favour',
    format: YELLOW,
  });
  expect(patrons.value(['Iron Bank', 'Money'])).not.toBe(50_000);
  expect(lore.raw()).toEqual([['Long ago']]);
});

test('a share is written as a fraction with a percent format, however it was typed', () => {
  const book = game.saved();
  const influence = book.tab('Influence').set('C2', { value: 30, format: {} });
  advance(book);
  const { value, format } = influence.cell([{ Race: 'Orcs', Patron: 'Silk Guild' }, 'Share']);
  expect(value).toBeLessThan(1);
  expect(format?.numberFormat?.type).toBe('PERCENT');
});

test('a row that leaves play with a note is marked as gone, and comes back with Undo', () => {
  const book = game.saved();
  const orders = book.tab('Orders').set('B2', { note: 'Asked twice' });
  const first = orders.value('B2');
  advance(book);
  expect(book.rows('Orders')).toEqual([expect.objectContaining({ Order: first, Gone: '✓' })]);
  expect(orders.cell('F2').validation).toBeUndefined();
  expect(book.ok({ call: 'check' }).notes.join()).not.toContain(first);
  book.act({ kind: 'undo' });
  expect(orders.cell([first, 'Order']).note).toBe('Asked twice');
  expect(orders.value([first, 'Gone'])).toBe('');
});

test('the confirmation names a formula that the turn will overwrite, and no other', () => {
  const book = game.saved();
  book
    .tab('Patrons')
    .set('B3', { formula: '=50000', result: 50_000 })
    .set('F4', { formula: '=1', result: 1 });
  const notes = advance(book).notes.join('\n');
  expect(notes).toMatch(/Patrons.*B3/);
  expect(notes).not.toContain('F4');
});

test('a spilled range in a column that the turn writes stops it', () => {
  const book = game.saved();
  book
    .tab('Patrons')
    .fill('B2', [[{ formula: '=Z1:Z3', result: 9 }], [{ spill: 9 }], [{ spill: 9 }]]);
  expect(refusal(book).texts).toEqual([
    expect.stringMatching(/Patrons!B3.*Paste the range as values/),
  ]);
});

test('a side named =1+1 stays text wherever it is written', () => {
  const book = game.saved();
  book.tab('Patrons').append(['=1+1', 1000]);
  book.tab('Orders').append(['=1+1', 'invest Humans 1000']);
  advance(book);
  expect(book.tab('Influence').cell([{ Patron: '=1+1' }, 'Patron']).value).toBe('=1+1');
  expect(JSON.stringify(book.file.sheets)).not.toContain('"formula"');
});

test('a grid with no room grows, and its new rows keep their meaning', () => {
  const [book, roomy] = [game.saved(), game.saved()];
  const influence = book.tab('Influence').set('C5', { format: PERCENT });
  influence.deleteRows(6, influence.sheet.properties.gridProperties.rowCount - 5);
  for (const each of [book, roomy, book, roomy]) advance(each);
  expect(influence.raw().length).toBeGreaterThan(5);
  expect(book.rows('Influence')).toEqual(roomy.rows('Influence'));
});

test('the Ledger stops at 2,000 rows and says so, and shrinks on a later turn', () => {
  const book = game.saved();
  const gifts = Array.from({ length: 700 }, (_, n) => `Patron ${n}`);
  book.tab('Patrons').fill(
    'A5',
    gifts.map((name) => [name, 1000]),
  );
  book.tab('Orders').fill(
    'A20',
    gifts.map((name) => [name, 'invest Humans 500']),
  );
  advance(book);
  const rows = book.rows('Ledger');
  expect(rows).toHaveLength(2000);
  expect(rows[1999].Working).toMatch(/2,000 rows at most/);
  book.act({ kind: 'undo' });
  expect(book.rows('Ledger')).toEqual([]);
});
