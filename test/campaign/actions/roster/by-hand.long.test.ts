/** The GM types over sides' names instead of using the menu. Ann plays Rome, and Bob plays Gaul. */
import { newGame } from '../../../support/workbook';
import { emailOf, fileOf, setPlayer } from '../../features/share/table';
import { verified } from '../../features/verify/auditor';
import { ADVANCE, demo, refusalOf, UNDO } from '../gm';

const FINISH = { kind: 'finishRename' } as const;
const rename = (name, to) => ({ kind: 'rename', of: 'side', name, to }) as const;
const SWAP = { Rome: 'Gaul', Gaul: 'Rome' };
const CHAIN = { Rome: 'Gaul', Gaul: 'Spain' };
const EVERYWHERE = ['Patrons', 'Players', 'Influence'];

function game(sides = { Ann: 'Rome', Bob: 'Gaul' }) {
  const start = { kind: 'game', rulebooks: ['diaspora'], players: ['Ann', 'Bob', 'Cy'] } as const;
  const book = newGame({ start, seed: 'by hand' });
  for (const [name, to] of Object.entries(sides)) book.act(rename(name, to));
  for (const name of ['Ann', 'Bob']) setPlayer(book, name, 'E-mail', emailOf(name));
  book.tab('Orders').append(['Ann', 'invest Orcs 777']).append(['Bob', 'invest Goblins 555']);
  book.act(ADVANCE);
  return book;
}
const played = game();

/** Find and replace, of whole cells, in some tabs. */
function typeOver(book, names, titles) {
  for (const title of titles) {
    book
      .tab(title)
      .raw()
      .forEach((row, at) => {
        row.forEach((value, column) => {
          if (value in names)
            book.tab(title).set(`${'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[column]}${at + 1}`, names[value]);
        });
      });
  }
  return book;
}

const secretsIn = (sent) =>
  ['777', '555'].filter((secret) => new RegExp(`\\b${secret}\\b`).test(JSON.stringify(sent)));
const postFor = (book, player) =>
  book.ok({ call: 'posts', format: 'plain' }).players.find(({ name }) => name === player).parts;

describe.each([
  ['two swap', SWAP, EVERYWHERE],
  ['one takes the other’s old name', CHAIN, EVERYWHERE],
  ['two swap in their own tab alone', SWAP, ['Patrons']],
  ['two swap there and in Players', SWAP, ['Patrons', 'Players']],
])('when %s', (_, names, titles) => {
  const edited = () => typeOver(played.saved(), names, titles);

  test('each player is sent their own report and no other', () => {
    const book = edited();
    book.ok({ call: 'share', board: true, playerFiles: true });
    for (const [as, own] of [
      ['Ann', '777'],
      ['Bob', '555'],
    ]) {
      const file = fileOf(book, as);
      const sent = [
        postFor(book, as),
        file.titles().map((title) => file.tab(title).raw()),
        ...['show', 'viewAs', 'pastTurn'].map((call) => book.ok({ call, as })),
      ];
      expect(sent.map(secretsIn)).toEqual(sent.map(() => [own]));
    }
    expect(secretsIn(book.ok({ call: 'show', as: 'public' }))).toEqual([]);
  });

  test('it is noticed, and finishing it is the same as renaming from the menu', () => {
    const book = edited();
    const arrows = Object.entries(names)
      .map((pair) => pair.join(' → '))
      .join(', ');
    expect(book.ok({ call: 'status' }).typedOver.notice).toContain(arrows);
    expect(book.ok({ call: 'check' }).notes[0]).toContain(arrows);
    book.act(FINISH);
    const proper = played.saved();
    for (const [name, to] of [
      ['Gaul', 'Meanwhile'],
      ['Rome', 'Gaul'],
      ['Meanwhile', names.Gaul],
    ])
      proper.act(rename(name, to));
    for (const title of [...EVERYWHERE, 'Last orders'])
      expect(book.rows(title)).toEqual(proper.rows(title));
    expect(book.ok({ call: 'status' }).typedOver).toBeUndefined();
    expect(secretsIn(postFor(book, 'Ann'))).toEqual(['777']);
    expect(verified(book)).toMatchObject({ passed: true });

    book.act(UNDO);
    for (const title of EVERYWHERE) expect(book.rows(title)).toEqual(played.rows(title));
  });
});

test('a swap that is never finished leaks nothing in Show turn, a turn later', () => {
  const book = typeOver(played.saved(), SWAP, EVERYWHERE);
  book.act(ADVANCE);
  const seen = (as) => secretsIn(book.ok({ call: 'pastTurn', turn: 1, as }));
  expect(['Ann', 'Gaul', 'Bob', 'Rome'].map(seen)).toEqual([['777'], ['777'], ['555'], ['555']]);
});

test('a file follows its owner when players bear their sides’ names, and all are swapped', () => {
  const book = game({});
  book.ok({ call: 'share', playerFiles: true });
  const anns = fileOf(book, 'Ann');
  typeOver(book, { Ann: 'Bob', Bob: 'Ann' }, EVERYWHERE);
  for (const step of [() => book.ok({ call: 'publish' }), () => book.act(FINISH)]) {
    step();
    expect(secretsIn(anns.tab('Report').raw())).toEqual(['777']);
  }
});

test('a new name in one cell stops the turn, and the refusal offers to finish it, even after a repair', () => {
  const book = typeOver(played.saved(), { Rome: 'Milan' }, ['Patrons']);
  expect(refusalOf(book, ADVANCE)).toContain('Rome → Milan. Choose Players > Finish a rename');
  book.ok({ call: 'repair' });
  book.tab('Orders').append(['Milan', 'invest Orcs 1']).append(['Rome', 'invest Orcs 2']);
  book.click('Finish a rename', ['YES']);
  expect(book.tab('Players').value(['Ann', 'Sides'])).toBe('Milan');
  expect(book.rows('Orders').map(({ From }) => From)).toEqual(['Milan', 'Milan']);
  expect(book.ok({ call: 'status' })).toMatchObject({ problems: [], rejected: [] });
});

test.each(['empire', 'kiero', 'civilization', 'islands'])(
  'a swap in %s is finished with no roll changed',
  (id) => {
    const [book, plain] = [demo(id), demo(id)];
    const [first, second] = book.ok({ call: 'status' }).sides.map(({ name }) => name);
    const home = {
      empire: 'Factions',
      kiero: 'Domains',
      civilization: 'Nations',
      islands: 'Islands',
    }[id];
    typeOver(book, { [first]: second, [second]: first }, [home]);
    book.act(FINISH);
    for (const each of [book, plain]) each.act(ADVANCE);
    const rolls = (of) => of.rows('Rolls').map(({ Label, Total }) => [Label, Total]);
    expect(rolls(book)).toEqual(rolls(plain));
  },
);

describe('what is no rename', () => {
  test.each([
    ['a sort', (book) => book.tab('Patrons').sort('Patron')],
    [
      'an edit of every figure',
      (book) =>
        ['Rome', 'Gaul', 'Cy'].forEach((name) => book.tab('Patrons').set([name, 'Money'], 5)),
    ],
    ['players who trade sides', (book) => typeOver(book, SWAP, ['Players'])],
  ])('%s is not taken for one, and shows nobody another’s report', (_, edit) => {
    const book = played.saved();
    edit(book);
    expect(book.ok({ call: 'prepare', action: FINISH }).idle).toBe(true);
    expect(secretsIn(postFor(book, 'Ann'))).toEqual(['777']);
  });

  test('whoever is given a side by hand, beside its player or in their place, gets its report', () => {
    const book = played.saved();
    book.tab('Players').append(['Di', 'Rome']);
    book.tab('Players').set(['Bob', 'E-mail'], '').set(['Bob', 'Player'], 'Ed');
    expect(['Di', 'Ed'].map((name) => secretsIn(postFor(book, name)))).toEqual([['777'], ['555']]);
  });
});

test('a rename from the menu leaves a player’s own lines in their message', () => {
  const book = played.saved();
  book.act(rename('Rome', 'Milan'));
  expect(postFor(book, 'Ann').join()).toContain('invest Orcs 777');
});
