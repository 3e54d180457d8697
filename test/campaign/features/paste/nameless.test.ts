import { newGame } from '../../../support/workbook';
import { file, filed, game, lineWith, post, read, states } from './forum';

const tuna = (number, id, text, name = '익명의 참치 씨') =>
  `${number} ${name} (${id.repeat(8)}) 2025-03-01 (토) 20:01:11\n${text}\n`;
const tally = ({ votes }) => votes.map(({ line, supporters }) => `${supporters.length} ${line}`);
const [ORCS, ELVES] = ['invest Orcs 500', 'invest Elves 300'];

/** The one side, Ann, is played under another name. */
function threadGame() {
  const book = game(['Ann']);
  book.tab('Players').set(['Ann', 'Player'], 'Everyone');
  return book;
}

describe('posters with no name', () => {
  const FARM = '푸른들 농장 건설';
  test.each([
    ['참치들', '익명의 참치 씨'],
    ['아나톨린', '이름 없음'],
    ['', '익명의 참치 씨'],
    ['', '참치들'],
  ])('from “%s”, each ID of %s is one voter', (from, name) => {
    const start = { kind: 'demo', demo: 'empire' };
    const book = newGame({ start, language: 'ko', preset: 'thread', seed: 'paste' });
    const page = [
      tuna(101, 'a', FARM, name),
      tuna(102, 'b', `${FARM}\n${FARM}`, name),
      tuna(103, 'a', FARM, '이름 없음'),
      tuna(104, 'c', '>>101 찬성', name),
    ];
    const text = page.join('\n');
    const reading = book.ok({ call: 'filePost', turn: 1, mode: 'add', from, text });
    expect(reading.strangers).toEqual([]);
    expect(tally(reading)[0]).toBe(`3 ${FARM}`);
    expect(reading.reply).toContain(FARM);
    const later = read(book, [...page, tuna(105, 'd', FARM, name)], { from });
    expect(tally(later)[0]).toBe(`4 ${FARM}`);
  });

  test.each([
    ['they could be another side’s player', ['Ann', 'Bo']],
    ['a vote would pass for the player’s order', ['Ann']],
  ])('are asked about where %s', (_, players) => {
    const book = game(players);
    if (players.length > 1) book.tab('Players').set(['Ann', 'Player'], 'Zoe');
    const reading = read(book, [tuna(1, 'a', ORCS), tuna(2, 'b', '>>1 +1')]);
    expect(reading.strangers).toHaveLength(2);
    expect(states(reading)).toEqual([' unreadable', ' unreadable']);
  });

  test('are remembered only once they vote', () => {
    const book = threadGame();
    file(book, [tuna(1, 'a', ORCS), tuna(2, 'b', 'Evening, all!')]);
    expect(book.rows('Forum names').map(({ Author }) => Author)).toEqual([
      '익명의 참치 씨 (aaaaaaaa)',
    ]);
  });
});

describe('support for a post', () => {
  const answered = (text) => read(threadGame(), [tuna(14, 'a', ORCS), tuna(15, 'b', text)]);

  test.each([
    '>>14 찬성',
    '>>14\n저도 찬성합니다!',
    '>>14 +1',
    '>>14 👍',
    '+1 to #14',
    '>>14 seconded',
    '>>14 Поддерживаю',
    '>>14 d’accord',
    `${ORCS}\n>>14 +1`,
  ])('%j is one vote', (text) => {
    expect(tally(answered(text))).toEqual([`2 ${ORCS}`]);
  });

  test.each([
    ['>>14 반대', 'unreadable'],
    ['>>14 -1', 'unreadable'],
    ['>>14 не поддерживаю', 'unreadable'],
    [">>14 pas d'accord", 'unreadable'],
    ['>>9 찬성', 'unreadable'],
    ['seconded', 'unreadable'],
    ['>>14 agreed, unless it rains', 'suggested'],
    ['>>14 찬성?', 'suggested'],
    ['>>14 Evening!', 'skipped'],
  ])('%j is not counted, and is %s', (text, state) => {
    const reading = answered(text);
    expect(tally(reading)).toEqual([`1 ${ORCS}`]);
    expect(reading.lines.at(-1).state).toBe(state);
  });

  test('is for all its orders, and is filed once however much of the page is pasted', () => {
    const book = threadGame();
    const page = [tuna(1, 'a', `${ORCS}\n${ELVES}`), tuna(2, 'b', '>>1 +1'), tuna(3, 'c', ORCS)];
    file(book, page.slice(0, 2));
    file(book, page.slice(1));
    expect(tally(file(book, [...page, tuna(4, 'd', '>>2 +1')]))).toEqual([
      `4 ${ORCS}`,
      `3 ${ELVES}`,
    ]);
  });

  test('never files one side’s order for another', () => {
    const book = game();
    const reading = file(book, [post(1, 'Ann', ORCS), post(2, 'Bo', '+1 to #1')]);
    expect(filed(book)).toEqual([`Ann: ${ORCS}`]);
    expect(lineWith(reading, '+1').state).toBe('unreadable');
  });
});
