import { vocabulary } from '../../../src/engine/common/vocabulary';
import { say } from '../../../src/engine/text/language';
import { diasporas } from '../../../src/rulebooks/diaspora/tables';
import { city } from '../../rulebooks/diaspora/city';
import { gameAt } from '../../support/game';
import { readPost, verdicts } from './post';

const race = (name) => ({ ...city().get(diasporas, 'Orcs'), race: name, nicknames: [] });
const ODD_NAMES = ['*Stars*', '[B] Team', '1. Legion'];
const world = city().with(diasporas, ...ODD_NAMES.map(race));

const read = (post, from = 'Vasya') => readPost(world, from, post, ODD_NAMES);
const ordersIn = (post, from) => verdicts(read(post, from).filter(({ state }) => state === 'sure'));

test.each([
  '[quote="Petya [RU]" post_id=5]invest Elves 1\n[quote]invest Elves 2[/quote]\ninvest Elves 3[/quote]invest Orcs 500',
  '<blockquote>invest Elves 1</blockquote><p><b>invest</b>&nbsp;Orcs 500</p>',
  '> invest Elves 1\n&gt; invest Elves 2\ninvest Orcs 500',
  'invest Orcs 500\n>>> hello\ninvest Elves 1',
  'invest Orcs 500\n[quote]\ninvest Elves 1',
  'invest Elves 1\n[/quote]\ninvest Orcs 500',
  'invest Orcs ~~900~~ 500',
  'invest Orcs 9\u03360\u03360\u0336 500',
  '[s]invest Elves 1\ninvest Elves 2[/s]\ninvest Orcs 500',
  '[list=1][*][color=#f00]invest[/color] Orcs 500[/list]',
  '```text\n- **invest** _Orcs_ `500`\n```',
  '1. 500 в орков',
  '2)500 в орков',
  '①오크에게 500 투자~~',
  'Приказы: вложить 500 в [id1|орков]',
])('only the author’s own order is read in %j', (post) => {
  expect(ordersIn(post)).toEqual(['invest Orcs 500']);
});

test.each([
  ['30.000 в орков', 'invest Orcs 30,000'],
  ['1.5k into Orcs', 'invest Orcs 1,500'],
  ['[b]invest *Stars* 5[/b]', 'invest *Stars* 5'],
  ['- invest [B] Team 5', 'invest [B] Team 5'],
  ['invest 5 in 1. Legion', 'invest 1. Legion 5'],
])('marks that belong to an amount or a name stay in %j', (post, order) => {
  expect(ordersIn(post)).toEqual([order]);
});

test.each([
  'invest Orcs 1,500; invest Elves 300',
  'I invest 1500 in Orcs. I invest 300 in Elves!',
  'invest Orcs 1 500, Elves 300',
  'invest Orcs 1500 and Elves 300',
  'Вкладываю 1,5 тыс. в орков и 300 в эльфов',
  '오크 1500 그리고 엘프 300 투자',
  '오크에 1500 투자하고 엘프에 300 투자',
  'investir Orcs 1500 et Elves 300',
  'invest Orcs 1500. Elves 300',
  '1500 orcs 300 elves',
])('two orders share %j', (post) => {
  expect(ordersIn(post)).toEqual(['invest Orcs 1,500', 'invest Elves 300']);
});

test.each([
  '-500 into Orcs',
  'invest Orcs and Elves 500',
  'invest Orcs 500. Only if Petya does.',
  'every turn invest Orcs 500 and Elves 300',
  'Cancel:',
  'Cancel the feast',
  'vote attack Orcs Goblins',
  'вложить 30 к гоблинам',
])('nothing is guessed from %j', (post) => {
  expect(ordersIn(post)).toEqual([]);
});

test('“cancel” may reach the next order of its sentence too', () => {
  expect(verdicts(read('cancel invest Orcs 500 and invest Elves 300'))).toEqual([
    'cancel invest Orcs 500',
    '? invest Elves 300',
  ]);
});

test('a reason does not swallow the GM’s next order', () => {
  expect(
    ordersIn('adjust Vasya money +5 wit, and grace; adjust Petya money +6 luck', 'GM'),
  ).toEqual(['adjust Vasya money +5 wit, and grace', 'adjust Petya money +6 luck']);
});

test('story beside an order costs nothing', () => {
  const post =
    'Hey! Kestrel watches the city burn. I’ll put 25k into the Elves and the rest into the Orcs. Thanks!';
  expect(read(post).map(({ state }) => state)).toEqual(['skipped', 'sure', 'sure', 'skipped']);
  expect(ordersIn(post)).toEqual(['invest Elves 25,000', 'invest Orcs the rest']);
});

test('a greeting is skipped, a typo is suggested, and a lost vote stands out', () => {
  const lines = read(
    'The old banker smiled at the rain.\ninvest Gobilns 500\nMy vote is with the Orcs',
  );
  expect(lines.map(({ state }) => state)).toEqual(['skipped', 'suggested', 'unreadable']);
  expect(say(lines[1].doubt, 'en')).toBe('“Gobilns” is taken to mean Goblins.');
  expect(lines[1].readings[0].lessons).toEqual([{ word: 'Gobilns', means: 'Goblins' }]);
  expect(say(lines[2].reason, 'en')).toContain('vote RACE');
  expect(say(lines[2].reason, 'en')).not.toContain('invest');
});

test.each([
  ['I won’t invest 500 in the Orcs', undefined],
  ['Should I invest 500 in the Orcs?', undefined],
  ['Last turn I put 500 into the Orcs', undefined],
  ['Petya put 500 into the Orcs', undefined],
  ['Stop putting 500 into the Orcs', undefined],
  ['В орков 500 вкладывать не буду', undefined],
  ['오크에 500 투자했다', undefined],
  ['Je n’investis pas 500 chez les Orques', undefined],
  ['Income:\nOrcs 500', undefined],
  ['invest Orcs 500\nScratch that.', undefined],
  ['Options I’m weighing\nOrcs 3000\nElves 3000', undefined],
  ['Things I decided against\n- invest Orcs 500', undefined],
  ['Ignore my post above, new orders:\ninvest Orcs 500', undefined],
  ['취소. 오크 대신 다른 걸로', undefined],
  ['If Petya attacks, invest 500 in the Orcs', 'condition'],
  ['If Petya attacks:\n- invest Orcs 500', 'condition'],
  ['돈 남으면 오크에 500 투자', 'condition'],
  ['Next turn I’ll invest 500 in the Orcs', 'plan'],
  ['Plans for next turn\nInvest:\nOrcs 500', 'plan'],
  ['Ход 2:\nвложить орки 500', 'plan'],
  ['Au prochain tour :\n\n500 chez les Orques', 'plan'],
])('%j is not filed', (post, deferred) => {
  const lines = read(post);
  expect(lines.map(({ state }) => state)).not.toContain('sure');
  expect(lines.find((line) => line.deferred)?.deferred).toBe(deferred);
});

test('what is taken back is the order that it names', () => {
  const post = 'invest Orcs 500\ninvest Elves 300\nEDIT: scratch the Orcs, can’t afford it.';
  expect(verdicts(read(post))).toEqual(['? invest Orcs 500', 'invest Elves 300', 'unreadable']);
  expect(verdicts(read('Take 5000 off the Elves.'))).toEqual(['unreadable']);
});

test('a heading holds for what is nested under it, or until the next heading', () => {
  expect(ordersIn('If Petya attacks:\n  - invest Elves 1\ninvest Orcs 500')).toEqual([
    'invest Orcs 500',
  ]);
  expect(ordersIn('Next turn:\ninvest Elves 1\nThis turn:\ninvest Orcs 500')).toEqual([
    'invest Orcs 500',
  ]);
});

// Vasya has 50,000.
test.each([
  ['20k into the Orcs, half of the rest into the Elves', [20_000, 15_000]],
  ['A quarter of my money to the Orcs', [12_500]],
  ['Keep 5000, everything else to the Orcs', [45_000]],
  ['Split everything evenly between the Orcs and the Elves', [25_000, 25_000]],
  ['По пять тысяч в орков и эльфов', [5000, 5000]],
  ['오크에 3만 5천', [35_000]],
])('%j counts from the side’s money', (post, amounts) => {
  expect(read(post).map(({ reading }) => reading?.intent.args.amount)).toEqual(amounts);
});

test('an amount that counts from orders already filed is only suggested', () => {
  const [line] = readPost(
    world.order('Vasya', 'invest Elves 10000'),
    'Vasya',
    'half of the rest to the Orcs',
  );
  expect(line.readings.map(({ intent }) => intent.args.amount)).toEqual([25_000, 20_000]);
});

test('Vocabulary gives words for orders, words for things, and words to ignore', () => {
  const post = 'Yeet 500 at the pointies, forsooth';
  const taught = world.with(
    vocabulary,
    { word: 'yeet', means: 'вложить' },
    { word: 'pointies', means: 'Elves' },
    { word: 'forsooth', means: '' },
  );
  expect(ordersIn(post)).toEqual([]);
  expect(verdicts(readPost(taught, 'Vasya', post))).toEqual(['invest Elves 500']);
});

test('a paragraph of any length is read, but an order in an endless sentence is only suggested', () => {
  const story = 'The rain falls on the roofs. '.repeat(100);
  expect(ordersIn(`${story}I invest 500 in the Orcs. ${story}`)).toEqual(['invest Orcs 500']);
  expect(ordersIn(`${story.replaceAll('.', ',')} I invest 500 in the Orcs`)).toEqual([]);
});

describe('a row of Orders', () => {
  const played = (line) => world.order('Vasya', line).advance();

  test('is read as a post is, and each sure order in it is played', () => {
    const after = played('I’ll put 2k into the Orcs and 500 into the Elves');
    expect(after.outcome.orders.map(({ state }) => state)).toEqual(['done', 'done']);
    expect(after.ledger('diaspora/invest').map(({ change }) => change)).toEqual([-2500]);
  });

  test('is not played at all if any of it is in doubt', () => {
    const after = played('2k into the Orcs and 500 into the Gobilns');
    expect(after.ledger('diaspora/invest')).toEqual([]);
    expect(after.rejections()).toEqual([expect.stringContaining('invest Goblins 500')]);
  });

  test('of a turn under the first rules is read only in the documented syntax', () => {
    const { position, rulebooks } = world.order('Vasya', 'Orcs 2000');
    const after = gameAt(rulebooks, { ...position, rulesVersion: 1 }).advance();
    expect(after.outcome.orders.map(({ state }) => state)).toEqual(['rejected']);
  });
});
