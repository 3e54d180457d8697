/** A rename changes no roll, in any rulebook: the renamed game is played beside one that is not. */
import { ADVANCE, demo, entryOf, headOf, UNDO } from '../campaign/actions/gm';
import { verified } from '../campaign/features/verify/auditor';
import { CAMPAIGNS, withPlayersNumbered } from './campaigns';

const rename = (name, to) => ({ kind: 'rename', of: 'side', name, to });

function rollsOfATurn(book) {
  book.act({ ...ADVANCE, autopilot: true });
  const { rolls, ledger } = entryOf(book, headOf(book).revision).log;
  return [
    rolls.map(({ turn, label, dice, total }) => `${turn} ${label} ${dice} ${total}`),
    ledger.map(({ rule, column, change }) => `${rule} ${column} ${change}`),
  ];
}

test.each(CAMPAIGNS.map((each) => each.demo).filter((id) => id !== 'all'))(
  '%s plays the same after one side is renamed and two swap names',
  (id) => {
    const [plain, renamed] = [demo(id, ADVANCE), demo(id, ADVANCE)];
    if (id === 'own') withPlayersNumbered(renamed);
    const [first, second, third] = renamed.ok({ call: 'status' }).sides.map(({ name }) => name);
    const swap = [rename(first, 'Zzz'), rename(second, first), rename('Zzz', second)];
    for (const action of [...swap, ...(third ? [rename(third, 'Aaa Bbb')] : [])])
      renamed.act(action);
    for (let turn = 2; turn <= 6; turn++)
      expect(rollsOfATurn(renamed)).toEqual(rollsOfATurn(plain));
    expect(verified(renamed)).toMatchObject({ passed: true, unchecked: [] });
  },
  300_000,
);

test('a faction may take the name of a region', () => {
  const [plain, renamed] = [demo('empire'), demo('empire')];
  for (const book of [plain, renamed]) {
    book.tab('Regions').set(['Stonehaven', 'Control'], 5);
    book.tab('Orders').deleteRows(2, 7);
    book.tab('Orders').append(['Anatolin', 'pacify Stonehaven with administrative points']);
  }
  renamed.act(rename('Anatolin', 'Stonehaven'));
  const [rolls] = rollsOfATurn(plain);
  expect(rolls.join()).toContain('Anatolin Stonehaven');
  expect(rollsOfATurn(renamed)[0]).toEqual(rolls);
});

test('a newcomer under a name that was given up has dice of its own', () => {
  const book = demo('kiero', rename('Ashford', 'Fen'));
  book.act({ kind: 'addPlayer', player: 'Zed', side: 'Ashford' });
  const stewards = () => rollsOfATurn(book)[0].filter((roll) => /stewardship Ashford/.test(roll));
  const before = stewards();
  expect(before.map((roll) => /Ashford( 2)?/.exec(roll)[0])).toEqual(['Ashford', 'Ashford 2']);
  book.act(UNDO);
  book.act(rename('Ashford', 'Moor'));
  expect(stewards()).toEqual(before);
});

test.each(['Ashford', 'Fen'])('Table dice find a renamed side’s roll as %s', (name) => {
  const book = demo('kiero', rename('Ashford', 'Fen'));
  book.tab('Table dice').append(['', `kiero/stewardship ${name}`, 3]);
  expect(book.act(ADVANCE).notes.join()).not.toContain('matched no roll');
  expect(book.rows('Rolls').find(({ Label }) => Label === 'kiero/stewardship Ashford').Total).toBe(
    3,
  );
  expect(book.rows('Table dice')).toEqual([]);
  expect(verified(book).passed).toBe(true);
});
