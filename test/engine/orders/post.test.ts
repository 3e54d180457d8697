import { lineOf, Rejection } from '../../../src/engine/orders/order';
import { LONGEST_POST, MOST_LINES, readPost } from '../../../src/engine/orders/post/read';
import { OrderReader } from '../../../src/engine/orders/reading';
import { say } from '../../../src/engine/text/language';
import { diasporas } from '../../../src/rulebooks/diaspora/tables';
import { city } from '../../rulebooks/diaspora/city';

const race = (name) => ({ ...city().get(diasporas, 'Orcs'), race: name, nicknames: [] });
const world = city().with(diasporas, race('*Stars*'), race('[B] Team'), race('1. Legion'));
const reader = new OrderReader(world);

/** The orders as their rows will be read. */
function ordersIn(post, from = 'Vasya') {
  return readPost(world, from, post)
    .filter(({ kind }) => kind === 'order')
    .map(({ text }) => {
      const { meaning, frames } = reader.read(from, text);
      return [...frames, ...(meaning ? [say(lineOf(meaning), 'en')] : [])].join(' ');
    });
}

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
])('two orders share %j', (post) => {
  expect(ordersIn(post)).toEqual(['invest Orcs 1,500', 'invest Elves 300']);
});

test.each([
  '-500 into Orcs',
  'invest Orcs and Elves 500',
  'invest Orcs 500. Only if Petya does.',
  'invest Orcs 500. Elves 300',
  'every turn invest Orcs 500 and Elves 300',
  'cancel invest Orcs 500 and invest Elves 300',
  'Cancel:',
  'Cancel the feast',
])('nothing is guessed from %j', (post) => {
  expect(ordersIn(post)).toEqual([]);
});

test('a reason does not swallow the GM’s next order', () => {
  expect(
    ordersIn('adjust Vasya money +5 wit, and grace; adjust Petya money +6 luck', 'GM'),
  ).toEqual(['adjust Vasya Money +5 wit, and grace', 'adjust Petya Money +6 luck']);
});

test('a slip gets its suggestion, and prose is only listed', () => {
  const post = 'The old banker smiled at the rain.\ninvest Gobilns 500\ninvst Orcs 500';
  const lines = readPost(world, 'Vasya', post);
  expect(lines.map(({ kind }) => kind)).toEqual(['prose', 'mistyped', 'mistyped']);
  expect(say(lines[1].reason, 'en')).toMatch(/mean .?Goblins/);
  expect(say(lines[2].reason, 'en')).toMatch(/mean .?invest/);
});

test('a post past a limit is rejected whole', () => {
  expect(readPost(world, 'Vasya', 'a'.repeat(LONGEST_POST + 1))).toBeInstanceOf(Rejection);
  expect(readPost(world, 'Vasya', 'pass\n'.repeat(MOST_LINES + 1))).toBeInstanceOf(Rejection);
  expect(readPost(world, 'Vasya', 'pass\n'.repeat(MOST_LINES))).toHaveLength(MOST_LINES);
});
