/** A player with the forum's posts and docs/dice.md, and none of Turnwright's code. */
import { createHash, createHmac } from 'node:crypto';
import { ADVANCE, demo, SURVEY } from '../../actions/gm';

function total(seed, label, count, sides) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    const hex = createHmac('sha256', seed).update(`${label}/${block}`).digest('hex');
    const groups = hex.match(/.{8}/g).map((group) => parseInt(group, 16));
    const fair = groups.filter((group) => group < 2 ** 32 - (2 ** 32 % sides));
    faces.push(...fair.map((group) => (group % sides) + 1));
  }
  return faces.slice(0, count).reduce((sum, face) => sum + face);
}

function rolled(seed, label, dice) {
  const [, least, most] = /^(-?\d+)~(-?\d+)$/.exec(dice) ?? [];
  if (least) return total(seed, label, 1, most - least + 1) + (least - 1);
  const [, count, sides, add = 0] = /^(\d+)d(\d+)([-+]\d+)?$/.exec(dice);
  return total(seed, label, +count, +sides) + +add;
}

/** `kiero/quality: A1 food 3d6 = 12; A2 food 3d6 = 9` */
function rollsIn(text) {
  return [...text.matchAll(/(\w+\/[\w-]+): (.+ = -?\d+)$/gm)].flatMap(([, rule, list]) =>
    list.split('; ').map((roll) => {
      const [, subject, dice, result] = /^(.*?) ?(\S+) = (-?\d+)$/.exec(roll);
      return { label: `${rule} ${subject}`.trim(), dice, result: +result };
    }),
  );
}

const postOf = (book) => book.ok({ call: 'posts', format: 'plain' }).public.join('\n');
const hashesIn = (text) => text.match(/[0-9a-f]{64}/g);

function expectToCheck(seed, rolls) {
  expect(rolls.length).toBeGreaterThan(0);
  expect(rolls.map(({ label, dice }) => rolled(seed, label, dice))).toEqual(
    rolls.map(({ result }) => result),
  );
}

test.each(['en', 'ru', 'ko', 'fr'])(
  'the posts in %s are enough to check every roll',
  (language) => {
    const book = demo('kiero', ...(language === 'en' ? [] : [{ kind: 'language', language }]));
    const pledge = hashesIn(postOf(book)).at(-1);
    book.act(ADVANCE);
    const post = postOf(book);
    const [seed] = hashesIn(post);
    expect(createHash('sha256').update(seed).digest('hex')).toBe(pledge);
    expectToCheck(seed, rollsIn(post));
  },
);

test('the rolls of a renamed side are checked as they are posted', () => {
  const book = demo('empire', { kind: 'rename', of: 'side', name: 'Velmark', to: 'Rome' }, ADVANCE);
  const [played] = postOf(book).split(/^.*Rolls of turn 2.*$/m);
  expect(rollsIn(played).map(({ label }) => label)).toContain('empire/situation Velmark move');
  expectToCheck(hashesIn(played)[0], rollsIn(played));
});

test('rolls made between turns stand apart, and are checked by the next seed', () => {
  const book = demo('kiero', ADVANCE);
  book.tab('Hexes').set(['A4', 'Food potential'], '');
  book.act(SURVEY);
  const [played, coming] = postOf(book).split(/^.*Rolls of turn 2.*$/m);
  expectToCheck(hashesIn(played)[0], rollsIn(played));
  book.act(ADVANCE);
  expectToCheck(hashesIn(postOf(book))[0], rollsIn(coming));
});

test('the board has the rolls that a post has no room for, each with its turn', () => {
  const book = demo('kiero');
  book.ok({ call: 'share', board: true });
  book.act(ADVANCE);
  for (const { Hex } of book.rows('Hexes'))
    for (const resource of ['Food', 'Goods', 'Materials'])
      book.tab('Hexes').set([Hex, `${resource} potential`], '');
  for (let n = 1; n <= 12; n++)
    book.tab('Hexes').append({ Hex: `Z${n}`, Domain: 'Ashford', Terrain: 'Plain' });
  book.act(SURVEY);
  expect(postOf(book)).toMatch(/and \d+ more, in the board’s Rolls tab/);

  const board = book.openAs(undefined, book.ok({ call: 'sharing' }).board.id);
  const [header, ...rows] = board.tab('Rolls').raw();
  expect(header.slice(0, 5)).toEqual(['Turn', 'Label', 'Dice', 'Faces', 'Total']);
  const rollsOf = (turn) =>
    rows
      .filter(([of]) => of === turn)
      .map(([, label, dice, , result]) => ({ label, dice, result }));
  const seedOnTheBoard = () => hashesIn(board.tab('Report').raw().join('\n'))[0];
  expectToCheck(seedOnTheBoard(), rollsOf(1));
  book.act(ADVANCE);
  expect(rollsOf(2).length).toBeGreaterThan(60);
  expectToCheck(seedOnTheBoard(), rollsOf(2));
});
