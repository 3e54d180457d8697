/** What is sent is worked out from the tabs as they stand, and not as the last action left them. */
import { newGame } from '../../../support/workbook';
import { demo } from '../../actions/gm';
import { fileOf, setPlayer } from '../share/table';

const game = (rulebook) =>
  newGame({
    start: { kind: 'game', rulebooks: [rulebook], players: ['Ann', 'Bo'] },
    seed: 'status',
  });

function seen(book, tab, as = 'Ann') {
  const [header, ...rows] = book.ok({ call: 'show', as, tab }).tabs[0].rows;
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}

test('a status sheet allows for an edit, wherever it is sent', () => {
  const book = game('empire');
  const food = () => seen(book, 'Status sheets').find(({ Resource }) => Resource === 'Food');
  const before = food().Income;
  const region = book
    .rows('Regions')
    .find(({ Faction, Control }) => Faction === 'Ann' && Control === 100);
  // A point of vitality gives 10 food.
  book.tab('Regions').set([region.Region, 'Vitality'], region.Vitality + 7);
  book.tab('Factions').set(['Ann', 'Food'], 876);
  const income = before + 70;
  expect(food()).toMatchObject({ 'In store': 876, Income: income });

  const post = book.ok({ call: 'posts', format: 'plain' }).players[0].parts.join('\n');
  expect(post).toMatch(new RegExp(`Food.*876.*\\+${income}`));
  expect(JSON.stringify(book.ok({ call: 'viewAs', as: 'Ann' }))).toContain(`"876","","${income}"`);
  setPlayer(book, 'Ann', 'E-mail', 'ann@example.com');
  book.ok({ call: 'share', playerFiles: true });
  expect(fileOf(book, 'Ann').tab('Status sheets').raw().join()).toContain(`876,,${income}`);
});

test('a status sheet allows for an answered decision', () => {
  const book = game('empire');
  book.tab('House rules').set(['empire/event.story-waits', 'Value'], true);
  book.tab('Table dice').append(['', 'empire/event Ann', 100]).append([2, 'empire/event Ann', 0]);
  book.act({ kind: 'advance' });
  const { rule, subject } = book
    .ok({ call: 'status' })
    .decisions.find((each) => /Ann/.test(each.subject));
  book.ok({ call: 'decide', rule, subject, answer: 'funds income +50%' });
  const { Income } = seen(book, 'Status sheets').find(({ Resource }) => Resource === 'Funds');
  const [stored] = book
    .rows('Status sheets')
    .filter((row) => row.Faction === 'Ann' && row.Resource === 'Funds');
  expect(Income).toBeGreaterThan(stored.Income);

  const funds = () => book.tab('Factions').value(['Ann', 'Funds']);
  const held = funds();
  book.act({ kind: 'advance' });
  expect(funds() - held).toBe(Income);
});

test('Next budget allows for an edit', () => {
  const book = game('civilization');
  const budget = () => seen(book, 'Nations').find(({ Nation }) => Nation === 'Ann')['Next budget'];
  const before = budget();
  book.tab('Nations').set(['Ann', 'Resource'], 25);
  expect(budget()).toBe(before + 25);
});

test('a champion’s sheet allows for an edit', () => {
  const book = demo('islands');
  const { Creature, Island } = book.rows('Creatures').find(({ Champion }) => Champion);
  book.tab('Creatures').set([Creature, 'Vitality'], 987);
  expect(JSON.stringify(seen(book, 'Character sheets', Island))).toContain('987');
});
