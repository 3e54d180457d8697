import { workbook } from '../../../support/workbook';

const UNDO = { kind: 'undo' };
const renameSide = (name, to) => ({ kind: 'rename', of: 'side', name, to });
const retire = (player, sides) => ({ kind: 'retirePlayer', player, sides });

let start;
let book;
beforeAll(() => {
  start = workbook();
  const game = { kind: 'game', rulebooks: ['diaspora', 'kiero'], players: ['Ann', 'Bob'] };
  start.ok({ call: 'newGame', start: game, language: 'en', seed: 'roster' });
});
beforeEach(() => {
  book = start.saved();
});

const order = (...lines) => lines.forEach((line) => book.tab('Orders').append(line));
const queue = () => book.rows('Orders').map(({ From, Order }) => [From, Order]);
const seats = () => book.rows('Players').map(({ Player, Sides }) => [Player, Sides]);

test('a new patron gets the starting money of the house rules, through the ledger', () => {
  book.tab('House rules').set(['diaspora/invest.starting-money', 'Value'], 777);
  const { notes } = book.act({
    kind: 'addPlayer',
    player: 'Cy',
    side: 'Mint',
    rulebook: 'diaspora',
  });
  expect(notes).toContain('Mint · Money: 0 → 777');
  expect(book.rows('Ledger')).toMatchObject([{ Whose: 'Mint', Opening: 0, Closing: 777 }]);
});

test('a new domain gets hex names that are not on the map', () => {
  book.tab('Hexes').append({ Hex: 'C3', Terrain: 'Plain' });
  book.act({ kind: 'addPlayer', player: 'Cy', side: 'Fen', rulebook: 'kiero' });
  const land = book.rows('Hexes').filter(({ Domain }) => Domain === 'Fen');
  expect(land.map(({ Hex }) => Hex)).toEqual(['D1', 'D2', 'D3', 'D4', 'D5']);
});

test.each([
  [renameSide('Ann', ' '), /blank/],
  [renameSide('Ann', 'x'.repeat(61)), /longer than 60/],
  [renameSide('Ann', 'ведущий'), /stands for the GM/],
  [renameSide('Ann', 'bob'), /already names the side Bob/],
  [renameSide('Ann', '#REF!'), /failed formula/],
  [renameSide('Ann (Kiero)', 'Ann, Bob'), /list of other sides/],
  [renameSide('Anne', 'Rome'), /Did you mean/],
  [{ kind: 'rename', of: 'player', name: 'Ann', to: 'BOB' }, /another player/],
  [{ kind: 'addPlayer', player: 'Cy', side: 'Fen' }, /Choose its rulebook/],
  [{ kind: 'replacePlayer', player: 'Ann', by: 'ann' }, /other than Ann/],
])('refuses %j with the reason', (action, reason) => {
  expect(() => book.act(action)).toThrow(reason);
});

test('a replacement gets the sides and orders, but no e-mail or missed turns', () => {
  book.tab('Players').set(['Ann', 'E-mail'], 'ann@example.com');
  book.tab('Players').set(['Ann', 'Missed turns'], 3);
  order(['Ann', 'optimise']);
  book.act({ kind: 'replacePlayer', player: 'Ann', by: 'Cy' });
  expect(book.rows('Players')[1]).toMatchObject({
    Player: 'Cy',
    Sides: 'Ann, Ann (Kiero)',
    'E-mail': '',
    'Missed turns': 0,
  });
  expect(queue()).toEqual([['Ann (Kiero)', 'optimise']]);
});

test('a pass for two sides does not come to cover the successor’s own', () => {
  order(['Ann', 'pass']);
  book.act({ kind: 'replacePlayer', player: 'Ann', by: 'Bob' });
  expect(queue()).toEqual([
    ['Ann', 'pass'],
    ['Ann (Kiero)', 'pass'],
  ]);
  book.act(UNDO);
  expect(queue()).toEqual([['Ann', 'pass']]);
});

test('the autopilot takes over without standing orders, and hands over to a newcomer', () => {
  order(['Ann', 'every turn invest Orcs 10'], ['Ann', 'invest Elves 10']);
  book.act(retire('Ann', 'autopilot'));
  expect(queue()).toEqual([['Ann', 'invest Elves 10']]);
  book.act({ kind: 'addPlayer', player: 'Cy', side: 'Ann' });
  expect(seats().slice(1)).toEqual([
    ['Autopilot', 'Ann (Kiero)'],
    ['Cy', 'Ann'],
  ]);
});

test('sides that leave play take their orders with them', () => {
  order(['Ann', 'invest Elves 10'], ['Bob', 'invest Orcs 10']);
  book.act(retire('Ann', 'leave'));
  expect(queue()).toEqual([['Bob', 'invest Orcs 10']]);
  expect(book.rows('Patrons')[0].Standing).toBe('retired');
  expect(book.rows('Domains').map(({ Domain }) => Domain)).toEqual(['Bob (Kiero)']);
  expect(book.rows('Hexes')[0]).toMatchObject({ Hex: 'A1', Domain: '', 'Food families': 0 });
});

test('a rename follows into orders and labels, and says in public which name the dice keep', () => {
  order(['GM', 'adjust Ann (Kiero) food +5 gift'], ['Ann (Kiero)', 'optimise']);
  book.tab('Table dice').append({ Label: 'kiero/stewardship Ann (Kiero)', Result: 9 });
  const { report } = book.act(renameSide('Ann (Kiero)', 'Fen'));
  expect(queue()).toEqual([
    ['GM', 'adjust Fen food +5 gift'],
    ['Fen', 'optimise'],
  ]);
  expect(book.rows('Table dice')[0].Label).toBe('kiero/stewardship Fen');
  expect(report).toMatch(/^No roll changes: .* keep the name Ann \(Kiero\)\.$/m);
  expect(JSON.stringify(book.tab('Orders').sheet)).not.toContain('Ann (Kiero)');
});

test('a side named like a race or like its player takes nothing of theirs with it', () => {
  order(['Ann', 'invest Orcs 10'], ['Ann', 'optimise']);
  book.act(renameSide('Ann', 'Orcs'));
  book.act(renameSide('Orcs', 'Rome'));
  expect(queue()).toEqual([
    ['Rome', 'invest Orcs 10'],
    ['Ann', 'optimise'],
  ]);
});

test('the GM’s cells stay with their row through a rename, a namesake and Undo', () => {
  book.act({ kind: 'advance' });
  book.tab('Patrons').fill('E1', [['Mine'], ['owes me']]);
  const before = book.rows('Patrons');
  book.act({ kind: 'advance' });
  book.act(renameSide('Ann', 'Rome'));
  expect(book.rows('Patrons')[0]).toMatchObject({ Patron: 'Rome', Mine: 'owes me' });
  book.act({ kind: 'addPlayer', player: 'Ann', side: 'Ann', rulebook: 'diaspora' });
  book.tab('Patrons').sort('Patron');
  book.act({ kind: 'undo', turns: 1 });
  expect(book.rows('Patrons').reverse()).toEqual(before);
});

test('an order typed after a rename survives its Undo', () => {
  book.act(renameSide('Ann (Kiero)', 'Fen'));
  order(['Fen', 'optimise'], ['GM', 'adjust Fen food +5 gift']);
  book.act(UNDO);
  expect(queue()).toEqual([
    ['Ann (Kiero)', 'optimise'],
    ['GM', 'adjust Ann (Kiero) food +5 gift'],
  ]);
});

test('a language leaves the GM’s wording alone, and Undo gives theirs back', () => {
  book.tab('Patrons').rename('The rich');
  book.tab('Domains').set(['Ann (Kiero)', 'Raid'], 'petit');
  book.tab('Domains').set(['Bob (Kiero)', 'Raid'], 'large raid');
  book.tab('House rules').set(['diaspora/invest.starting-money', 'Meaning'], 'Seed money');
  book.act({ kind: 'language', language: 'fr' });
  expect(book.titles()).toEqual(expect.arrayContaining(['The rich', 'Ordres', 'Règles maison']));
  expect(book.rows('Domaines').map(({ Raid }) => Raid)).toEqual(['petit', 'large raid']);
  expect(book.rows('Règles maison').map(({ Sens }) => Sens)).toContain('Seed money');
  expect(book.rows('Diasporas').map(({ Peuple }) => Peuple)).toContain('Nains');
  book.act(UNDO);
  expect(book.rows('Domains').map(({ Raid }) => Raid)).toEqual(['petit', 'large raid']);
});
