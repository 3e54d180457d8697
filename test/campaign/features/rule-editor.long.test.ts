import { newGame } from '../../support/workbook';
import { advance, goldOf, loaded, realms } from '../own/realms';

const opened = (book) => book.ok({ call: 'openRules' }).contents;
const rule = (cells) => ({ of: 'rules', cells: { rule: 'Tithe', forEach: 'Factions', ...cells } });

function edited(book, of, index, changes = {}) {
  const was = opened(book)[of].rows[index].cells;
  return { of, was, cells: { ...was, ...changes } };
}

const changesOf = ({ rows }) =>
  rows.map(({ row, outcome, changes }) => [
    row,
    outcome,
    ...changes.map(({ before, after }) => `${before} → ${after}`),
  ]);

test('it lists the rules and orders, and marks those with problems', () => {
  const book = realms();
  book.tab('Own rules').set(['Harvest', 'Do'], 'Owner.Grian += 1');
  const { rules, orders } = opened(book);
  expect(rules.rows.filter(({ faulty }) => faulty).map(({ cells }) => cells.rule)).toEqual([
    'Harvest',
  ]);
  expect([rules.rows.length, orders.rows.length]).toEqual([5, 2]);
  expect(opened(newGame({ start: { kind: 'demo', demo: 'kiero' }, seed: 'test' }))).toBeUndefined();
});

test('a mistake has its field, its place and the nearest word, and finding it reads nothing', () => {
  const book = realms();
  const request = {
    call: 'checkRule',
    context: opened(book).context,
    draft: rule({ do: 'Gold += Incme' }),
  };
  for (const title of book.titles().slice(1)) book.tab(title).delete();
  expect(book.ok(request).mistakes).toEqual([
    { field: 'do', span: { from: 8, to: 13 }, text: expect.stringContaining('Income') },
  ]);
});

test('the names are those of the row in hand, and an order’s slots', () => {
  const book = realms();
  const { context } = opened(book);
  const names = (draft) =>
    book
      .ok({ call: 'checkRule', context, draft, caret: { field: 'do', offset: 0 } })
      .names.map(({ insert }) => insert);
  expect(names(rule({ forEach: 'Regions' }))).toEqual(expect.arrayContaining(['Tax', 'Owner']));
  expect(names(rule({}))).not.toContain('Tax');
  expect(names(edited(book, 'orders', 0, { do: '' }))).toEqual(
    expect.arrayContaining(['place', 'Gold']),
  );
});

test('a rule is tried on each row, with its working, and nothing is written', () => {
  const book = realms();
  const before = JSON.stringify(book.file);
  const trial = book.ok({
    call: 'tryRule',
    draft: rule({ if: 'Gold > 50', do: 'Gold -= Armies * 2' }),
  });
  expect(changesOf(trial)).toEqual([
    ['Nordmark', 'done', '100 → 94'],
    ['Sarn', 'skipped'],
  ]);
  expect(trial.rows[0].changes[0].working).toMatch(/3.*2/);
  expect(trial.rows[1].condition).toMatch(/30.*50/);
  expect(JSON.stringify(book.file)).toBe(before);
});

test('a trial shows the row that would stop the turn', () => {
  const { rows } = realms().ok({ call: 'tryRule', draft: rule({ do: 'Gold += 8 / Iron' }) });
  expect(rows.map(({ outcome }) => outcome)).toEqual(['done', 'stopped']);
});

test('an order is tried for each side, as it is worded', () => {
  const book = realms();
  const trial = book.ok({ call: 'tryRule', draft: edited(book, 'orders', 1), line: 'recruit 2' });
  expect(changesOf(trial)).toEqual([
    ['Nordmark', 'done', '100 → 80', '4 → 2', '3 → 5'],
    ['Sarn', 'rejected'],
  ]);
});

test('a rule is tried on a rulebook’s tab', () => {
  const draft = rule({ forEach: 'Nations', do: 'Iron += COUNT([Owned cells])' });
  expect(changesOf(loaded('iron').ok({ call: 'tryRule', draft }))).toEqual([
    ['Akkad', 'done', '5 → 9'],
    ['Elam', 'done', '0 → 2'],
  ]);
});

test('no trial is made on tabs that cannot be read', () => {
  const book = realms();
  book.tab('Regions').set('C2', 'lots');
  const { rows, troubles } = book.ok({ call: 'tryRule', draft: rule({ do: 'Gold += Income' }) });
  expect([rows, troubles.map(({ cell }) => cell)]).toEqual([[], ['C2']]);
});

test('a new rule goes last, a changed one stays in its row, and the turn plays both', () => {
  const book = realms({ Orders: null });
  const draft = edited(book, 'rules', 0, { do: 'Gold += 2 * Income' });
  book.tab('Own rules').moveRow(2, 4);
  const place = book.tab('Own rules').row('Taxes');
  book.ok({ call: 'saveRule', draft });
  const { contents } = book.ok({
    call: 'saveRule',
    draft: rule({ do: ' Gold -= 1 ', say: '=1+1' }),
  });
  expect(contents).toEqual(opened(book));
  expect([book.tab('Own rules').row('Taxes'), book.tab('Own rules').row('Tithe')]).toEqual([
    place,
    7,
  ]);
  expect(book.tab('Own rules').cell(['Tithe', 'Say']).formula).toBeUndefined();
  advance(book);
  expect(goldOf(book)).toEqual([100 + 60 - 1, 30 + 50 - 1]);
});

test('nothing is saved over an edit in the tab, nor without a name', () => {
  const book = realms();
  const draft = edited(book, 'rules', 0, { do: 'Gold += 1' });
  book.tab('Own rules').set(['Taxes', 'Do'], 'Gold += 7');
  const before = JSON.stringify(book.file);
  expect(book.call({ call: 'saveRule', draft }).title).toContain('since you opened it');
  expect(book.call({ call: 'saveRule', draft: rule({ rule: ' ' }) }).title).toBe(
    'Fill in “Rule” first.',
  );
  expect(JSON.stringify(book.file)).toBe(before);
});
