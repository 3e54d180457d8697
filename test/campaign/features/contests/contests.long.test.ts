import { ADVANCE, cellsOf, demo, refusalOf, reportOf, UNDO } from '../../actions/gm';
import { MATCH, ROUND, START, twoArmies } from './armies';

const prepared = twoArmies();
const arenaOf = (book, style = {}) =>
  book.ok({ call: 'contests', format: 'plain', ...style }).arenas[0];
const oddsOf = (book) => book.ok({ call: 'odds', ...MATCH });
const armyCell = (book, faction, header) =>
  book.tab('Armies').address([faction, header]).replace(/.*!/, '');

test('a game without fights has no arena, no odds and no menu entry', () => {
  const book = demo('diaspora');
  expect(book.ok({ call: 'contests', format: 'plain' }).arenas).toEqual([]);
  expect(() => oddsOf(book)).toThrow('no rulebook "empire" with battles');
  expect(() => book.click('Battles')).toThrow('0 menu items');
});

describe('starting a battle', () => {
  test('it opens where the defender stands, moves nobody, and can be undone', () => {
    const book = prepared.saved();
    const armies = book.rows('Armies');
    expect(book.act(START).title).toBe('New battle: Arden army 7 against Brenn army 7');
    expect(book.rows('Battles')).toMatchObject([
      { Attacker: 'Arden', Defender: 'Brenn', Region: armies[1].Region },
    ]);
    expect(book.rows('Armies')).toEqual(armies);
    expect(arenaOf(book)).toMatchObject({
      open: [{ title: armies[1].Region }],
      free: [],
      post: [],
    });
    expect(refusalOf(book, START)).toContain('"Arden 7" is gone, or is in a battle already');

    book.act(UNDO);
    expect(arenaOf(book)).toMatchObject({ open: [], free: [{ id: 'Arden 7' }, { id: 'Brenn 7' }] });
  });

  test('a match that cannot be fought is refused with its reason', () => {
    const action = { ...START, between: ['Arden 7', 'Arden 7'] } as const;
    expect(refusalOf(prepared.saved(), action)).toContain('A faction cannot fight itself');
  });
});

test('each command is shown with its cell', () => {
  const book = prepared.saved();
  book.tab('Armies').set(['Brenn', 'Retreat under'], 30);
  expect(arenaOf(book).free[1].commands).toContainEqual({
    label: 'Retreat under',
    value: '30',
    tab: 'Armies',
    cell: armyCell(book, 'Brenn', 'Retreat under'),
  });
});

test('the post is the last round alone, in the format asked, until it is undone or the turn ends', () => {
  const book = prepared.saved();
  for (const action of [START, ROUND, ROUND]) book.act(action);
  const [post] = arenaOf(book, { format: 'bbcode' }).post;
  expect(post).toMatch(/^\[b\]Battle round\[\/b\]\n• Battle of .*, round 2\./);
  expect(post).not.toContain('round 1');
  const parts = arenaOf(book, { limit: 200 }).post;
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.filter(({ length }) => length > 200)).toEqual([]);

  book.act(UNDO);
  expect(arenaOf(book).post[0]).toContain('round 1.');
  book.act(ADVANCE);
  expect(arenaOf(book).post).toEqual([]);
});

test('the post leaves out what the round told one side alone', () => {
  const book = prepared.saved();
  book.tab('Armies').set(['Brenn', 'Food'], 0);
  for (const action of [START, ROUND]) book.act(action);
  const lines = book.rows('Report').map((row) => Object.values(row));
  const secrets = lines.filter((row) => row[1] === 'Brenn' && `${row[3]}`.startsWith('empire/sup'));
  expect(secrets).not.toEqual([]);
  const [post] = arenaOf(book).post;
  for (const row of secrets) expect(post).not.toContain(row[2]);
});

describe('the odds', () => {
  test('they write nothing, and the battle then falls as it would have', () => {
    const [asked, unasked] = [prepared.saved(), prepared.saved()];
    const before = cellsOf(asked);
    const { trials, table } = oddsOf(asked);
    expect(cellsOf(asked)).toBe(before);
    expect(trials).toBeGreaterThanOrEqual(20);
    const chances = table.rows.map(([, chance]) => parseFloat(chance));
    expect(chances[0] + chances[1] + chances[2]).toBeCloseTo(100, 0);

    for (const book of [asked, unasked]) for (const action of [START, ROUND]) book.act(action);
    expect(reportOf(asked)).toBe(reportOf(unasked));
  });

  test('an army with no morale loses every trial unharmed, planned or open, with thread dice too', () => {
    const book = twoArmies(['Arden', 'Brenn'], { preset: 'thread' });
    book.tab('Armies').set(['Arden', 'Morale'], 0);
    const rows = [
      ['Arden army 7', '0%', '0'],
      ['Brenn army 7', '100%', '0'],
      ['Neither: it goes on', '0%', ''],
    ];
    expect(oddsOf(book).table.rows).toEqual(rows);
    book.act(START);
    expect(oddsOf(book).table.rows).toEqual(rows);
  });
});
