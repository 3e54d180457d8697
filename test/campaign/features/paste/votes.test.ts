import { ADVANCE } from '../../actions/gm';
import { file, filed, game, post, read } from './forum';

/** Ann, Bo and Cy all steer the Guild. */
function guild() {
  const book = game(['Guild']);
  book.tab('Players').set(['Guild', 'Player'], 'Ann');
  for (const player of ['Bo', 'Cy']) book.tab('Players').append([player, 'Guild']);
  return book;
}

const PAGE = [
  post(1, 'Ann', 'invest Elves 3000'),
  post(2, 'Bo', 'invest Orcs 5000'),
  post(3, 'Cy', '5к в орков'),
];
const tally = (votes) =>
  votes.map(({ line, understood, supporters }) => `${line ?? understood}: ${supporters}`);
const inConsole = (book) => book.ok({ call: 'status' }).proposals;
const spent = (book) =>
  book
    .rows('Ledger')
    .filter(({ Rule }) => Rule === 'diaspora/invest')
    .map(({ Change }) => Change);

test('equal readings are one vote with its supporters, and the winner is played once', () => {
  const book = guild();
  const { votes } = read(book, PAGE);
  expect(tally(votes)).toEqual(['invest Orcs 5,000: Bo,Cy', 'invest Elves 3,000: Ann']);
  file(book, PAGE, { winners: [votes[0].key] });
  expect(filed(book)).toEqual([
    'Ann: invest Elves 3000 (proposed)',
    'Bo: invest Orcs 5000 (approved)',
  ]);
  book.act(ADVANCE);
  expect(spent(book)).toEqual([-5000]);
});

test('the console counts them too, and one tick settles them all', () => {
  const book = guild();
  file(book, PAGE);
  const proposals = inConsole(book);
  expect(tally(proposals)).toEqual(['invest Orcs 5,000: Bo,Cy', 'invest Elves 3,000: Ann']);
  book.ok({ call: 'judge', proposals: [proposals[0]], approved: true });
  file(book, post(4, 'Ann', 'invest Orcs 5000'));
  expect(filed(book)).toEqual(['Bo: invest Orcs 5000 (approved)']);
});

test.each([
  ['on one page', [[...PAGE, post(4, 'Cy', 'invest Elves 3000')]]],
  ['on the page as it grows', [PAGE, [...PAGE, post(4, 'Cy', 'invest Elves 3000')]]],
  ['on the next page', [PAGE, [post(4, 'Cy', 'invest Elves 3000')]]],
])('a later vote replaces the earlier one, %s', (_, evenings) => {
  const book = guild();
  for (const page of evenings) file(book, page);
  const counted = ['invest Elves 3,000: Ann,Cy', 'invest Orcs 5,000: Bo'];
  expect(tally(inConsole(book))).toEqual(counted);
  expect(tally(read(book, [...PAGE, post(4, 'Cy', 'invest Elves 3000')]).votes)).toEqual(counted);
});

test('readers who are no players may vote for a side, each once', () => {
  const book = guild();
  const authors = ['Fan', 'Guest'].map((author) => ({ author, sender: 'Guild' }));
  file(book, [post(1, 'Fan', 'invest Orcs 5000'), post(2, 'Guest', 'invest Orcs 5000')], {
    authors,
  });
  expect(tally(inConsole(book))).toEqual(['invest Orcs 5,000: Guild,Guild']);
  file(book, post(3, 'Fan', 'invest Elves 3000'));
  expect(tally(inConsole(book))).toEqual(['invest Orcs 5,000: Guild', 'invest Elves 3,000: Guild']);
});

test('under the house rule for proposals, those who have voted have answered', () => {
  const book = guild();
  book.tab('House rules').set(['campaign/orders.proposals', 'Value'], true);
  file(book, PAGE);
  const { players, proposals } = book.ok({ call: 'status' });
  expect(players.map(({ answer }) => answer)).toEqual(['submitted', 'submitted', 'submitted']);
  expect(proposals).toHaveLength(2);
});
