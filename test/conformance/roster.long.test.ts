/** What every rulebook must do when players come, go and change names, through the built add-on. */
import { history } from '../../src/campaign/storage/tables/history';
import { LOGS, rolls } from '../../src/campaign/storage/tables/logs';
import { LANGUAGES } from '../../src/engine/text/language';
import { characters } from '../../src/rulebooks/empire/tables/characters';
import { workbook } from '../support/workbook';
import { CAMPAIGNS, withPlayersNumbered } from './campaigns';

const ADVANCE = { kind: 'advance', autopilot: true };
const UNDO = { kind: 'undo' };

const named = (tables) => tables.flatMap(({ name }) => LANGUAGES.map((each) => name[each]));

/** The game's tabs by title, with every cell as it was typed. */
function game(book, leaving = [history, ...LOGS]) {
  const { tabs } = book.ok({ call: 'show' });
  const kept = tabs.filter(({ title }) => !named(leaving).includes(title));
  return Object.fromEntries(kept.map(({ title, rows }) => [title, rows]));
}

const figures = (book) =>
  Object.values(game(book, [history])).map((rows) =>
    rows.flat().filter((cell) => typeof cell === 'number'),
  );

describe.each(CAMPAIGNS)('the roster of the demo $demo', ({ demo, rulebooks }) => {
  const outputs = named(rulebooks.flatMap(({ tables }) => tables.filter(({ output }) => output)));
  let start;
  let before;
  let side;
  beforeAll(() => {
    start = workbook();
    start.ok({ call: 'newGame', start: { kind: 'demo', demo }, language: 'en', seed: 'roster' });
    if (demo === 'own') withPlayersNumbered(start);
    start.act(ADVANCE);
    side = Object.values(start.rows(rulebooks[0].sides.name.en)[0])[0];
    start.tab('Orders').append([side, 'pass']);
    before = game(start);
  });

  const joins = () =>
    rulebooks.map(({ id }) => ({
      kind: 'addPlayer',
      player: 'Ann',
      side: `New ${id}`,
      rulebook: id,
    }));
  const actions = {
    join: () => joins()[0],
    share: () => ({ kind: 'addPlayer', player: 'Ann', side }),
    replace: () => ({ kind: 'replacePlayer', player: 'Player 1', by: 'Ann' }),
    autopilot: () => ({ kind: 'retirePlayer', player: 'Player 1', sides: 'autopilot' }),
    leave: () => ({ kind: 'retirePlayer', player: 'Player 1', sides: 'leave' }),
    rename: () => ({ kind: 'rename', of: 'side', name: side, to: '=1+1, [/code]' }),
    language: () => ({ kind: 'language', language: 'ko' }),
  };

  // With several rulebooks, only what reaches into all of them at once is tried again.
  const tried = rulebooks.length > 1 ? ['leave'] : Object.keys(actions);

  test.each(tried)('%s is one write, plays on, and is undone exactly', (name) => {
    const book = start.saved();
    book.resetStats();
    book.act(actions[name]());
    expect(book.stats.writes).toBe(1);
    expect(game(book)).not.toEqual(before);
    book.saved().act(ADVANCE);
    book.act(UNDO);
    expect(game(book)).toEqual(before);
    expect(book.rows('Report')).toEqual(start.rows('Report'));
  });

  test('a rename leaves no trace of the old name, but for the dice to go by', () => {
    const book = start.saved();
    const names = rulebooks.map(({ sides }) => String(before[sides.name.en][1][0]));
    names.forEach((name, at) => book.act({ kind: 'rename', of: 'side', name, to: `Realm ${at}` }));
    const { 'Former names': former, ...tabs } = game(book);
    expect(former.slice(1).map((row) => row[2])).toEqual(names);
    // A character whose surname is their faction's keeps it: a dynasty outlasts a realm's name.
    const people = tabs[characters.name.en]?.slice(1).map(([name]) => name) ?? [];
    const left = people.reduce((text, name) => text.replaceAll(name, ''), JSON.stringify(tabs));
    expect(names.filter((name) => left.includes(name))).toEqual([]);
  });

  test('a language changes no number or roll of the next turn', () => {
    const [english, russian] = [start.saved(), start.saved()];
    russian.act({ kind: 'language', language: 'ru' });
    for (const book of [english, russian]) book.act(ADVANCE);
    expect(figures(russian)).toEqual(figures(english));
    expect(russian.titles()).toContain(rolls.name.ru);
  });

  test('turns are undone across all of them', () => {
    const book = start.saved();
    book.act(ADVANCE);
    for (const action of [...joins(), actions.rename(), actions.replace(), actions.language()]) {
      book.act(action);
    }
    book.act(ADVANCE);
    book.act({ kind: 'undo', turns: 2 });
    // A row that a turn took out of its own output comes back beside the row that it followed.
    const sorted = (tabs) =>
      Object.entries(tabs).map(([title, rows]) => [
        title,
        outputs.includes(title) ? [...rows].sort() : rows,
      ]);
    expect(sorted(game(book))).toEqual(sorted(before));
  });
});
