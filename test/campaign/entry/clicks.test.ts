import type { ShownMenu } from '../../../src/local/host';
import { workbook } from '../../support/workbook';
import { cellsOf, demo } from '../actions/gm';

const labels = ({ items }: ShownMenu): string[] =>
  items.flatMap((item) =>
    item === 'separator' ? [] : 'items' in item ? labels(item) : item.label,
  );

describe('the menu', () => {
  const ALL = [
    'New game',
    'Paste orders',
    'Preview',
    'Advance turn',
    'Post the turn',
    'Show turn…',
    'Undo',
    'Console',
    'Why this number?',
    'Survey hexes',
  ];
  const ADVANCED = ['Undo several turns', 'Repair layout', 'Language', 'Preview as text'];

  test('opens with no authorisation, by hand and on installing', () => {
    const book = workbook();
    for (const { menus } of [book.open('NONE'), book.run('onOpen'), book.run('onInstall', [{}])]) {
      expect(menus.map(labels)).toEqual([expect.arrayContaining([...ALL, ...ADVANCED])]);
    }
  });

  test('offers only the rulebooks in play', () => {
    expect(demo('diaspora').open().menus.flatMap(labels)).not.toContain('Survey hexes');
  });

  test.each([
    ['ko_KR', '새 게임'],
    ['fr_CA', 'Nouvelle partie'],
    ['de', 'New game'],
    ['', 'New game'],
  ])('before a game, follows the account’s locale "%s"', (userLocale, first) => {
    expect(workbook(undefined, { userLocale }).open('NONE').menus.flatMap(labels)[0]).toBe(first);
  });
});

describe('New game, step by step', () => {
  test.each([
    ['English', 'Players', /^Who plays/, 'Advance turn', 'Play turn 1?'],
    ['Русский', 'Игроки', /^Кто играет/, 'Сыграть ход', /ход 1/],
    ['한국어', '플레이어', /^누가/, '턴 진행', /1턴/],
    ['Français', 'Joueurs', /^Qui joue/, 'Jouer le tour', /tour 1/],
  ])('in %s asks, sets up and plays in that language', (text, players, who, advance, question) => {
    const book = workbook();
    const dialogs = book.click('New game, step by step', [
      { text },
      { text: 'kiero' },
      { text: 'Ann, Bo、Cy' },
    ]);
    expect(dialogs[2]?.text).toMatch(who);
    expect(book.rows(players).map((row) => Object.values(row)[0])).toEqual(['Ann', 'Bo', 'Cy']);
    expect(book.click(advance, ['YES'])[0]?.title).toMatch(question);
    expect(book.stats.writes).toBe(2);
  });

  test('asks again after a wrong answer, and makes a demo for no players', () => {
    const book = workbook();
    const answers = ['', 'Diaspra', '', 'Diaspora', ' '].map((text) => ({ text }));
    expect(book.click('New game, step by step', answers)[2]?.text).toMatch(
      /Diaspra[^]*Which rulebook/,
    );
    expect(book.rows('Orders')).toEqual(demo('diaspora').rows('Orders'));
  });

  test.each([0, 1, 2])('cancelled after %i answers writes nothing', (given) => {
    const book = workbook();
    const answers = [{ text: '' }, { text: 'kiero' }].slice(0, given);
    expect(book.click('New game, step by step', [...answers, 'CANCEL'])).toHaveLength(given + 1);
    expect(book.stats.writes).toBe(0);
  });
});

test.each<[unknown, string]>([
  [undefined, 'request'],
  [7, 'request'],
  ['{', 'request'],
  ['null', 'request'],
  ['{"call":"constructor"}', 'call'],
  ['{"call":"commit","action":{"kind":"advance"}}', 'token'],
  ['{"call":"prepare","action":{"kind":"undo","turns":0}}', 'action.turns'],
  ['{"call":"prepare","action":{"kind":"undo","turn":2}}', 'action.turn'],
])('turnwrightCall(%j) is refused, naming the field', (json, field) => {
  const book = demo('diaspora');
  const before = cellsOf(book);
  expect(JSON.parse(`${book.run('turnwrightCall', [json]).value}`)).toMatchObject({
    ok: false,
    fault: 'request',
    troubles: [{ text: expect.stringContaining(`${field}: `) }],
  });
  expect(cellsOf(book)).toBe(before);
});

test('a token for one action does not commit another', () => {
  const book = demo('diaspora', { kind: 'advance' });
  const { token } = book.ok({ call: 'prepare', action: { kind: 'advance' } });
  expect(book.call({ call: 'commit', action: { kind: 'undo' }, token }).ok).toBe(false);
});
