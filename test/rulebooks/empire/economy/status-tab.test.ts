import { workbook } from '../../../support/workbook';

const RULES = /^empire\/(development|upkeep|income)$/;

const started = workbook();
started.ok({
  call: 'newGame',
  start: { kind: 'game', rulebooks: ['empire'], players: ['Ann', 'Bo'] },
  seed: 'status',
});

const foodShown = (book, faction = 'Ann') =>
  book.rows('Status sheets').find((row) => row.Faction === faction && row.Resource === 'Food')
    .Income;
const foodReceived = (book, turn) =>
  book
    .rows('Ledger')
    .filter(
      (row) =>
        row.Turn === turn && row.Whose === 'Ann' && row.Item === 'Food' && RULES.test(row.Rule),
    )
    .reduce((sum, row) => sum + Number(row.Change), 0);

test('a new game has its status sheets before turn 1, and so does a turn taken back for new dice', () => {
  const book = started.saved();
  for (const newDice of [true, false]) {
    const shown = foodShown(book);
    expect(shown).toBeGreaterThan(0);
    book.act({ kind: 'advance' });
    expect(foodReceived(book, 1)).toBeCloseTo(shown);
    book.act({ kind: 'undo', turns: 1, newDice });
  }
});

test('a faction that joins has its sheet at once', () => {
  const book = started.saved();
  book.act({ kind: 'addPlayer', player: 'Cy', side: 'Cy', rulebook: 'empire' });
  expect(foodShown(book, 'Cy')).toBeGreaterThan(0);
});
