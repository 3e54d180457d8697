/** islands/turn: the hourly check plays a turn early once nobody has more to order. */
import { weekly } from './game';

// Each island has 100 + 1 points, and room for 100 creatures.
const ALL_BUT_ONE = 'create 100 Wolf';

function sky() {
  const book = weekly({ automatic: 'done', deadline: '2027-01-08 14:30' }, 'islands');
  const turnAfter = (hours) => {
    book.wait(hours);
    return book.setting('Turn');
  };
  return { book, turnAfter };
}

test('islands/turn: it ends early once each has spent every point or said done, and only once', () => {
  const { book, turnAfter } = sky();
  book.order('Ann', 'done');
  book.order('Bob', ALL_BUT_ONE);
  expect(turnAfter(1)).toBe(1);
  book.order('Bob', 'search');
  expect(turnAfter(1)).toBe(2);
  expect(turnAfter(2)).toBe(2);
});

test('islands/turn: a rejected order spends nothing, so the turn waits', () => {
  const { book, turnAfter } = sky();
  book.order('Ann', 'done');
  book.order('Bob', 'create 101 Wolf');
  expect(turnAfter(1)).toBe(1);
});

test('islands/turn: nobody waits for an annexed island', () => {
  const { book, turnAfter } = sky();
  book.tab('Islands').set([book.tab('Players').value(['Bob', 'Sides']), 'Annexed'], true);
  book.order('Ann', 'done');
  expect(turnAfter(1)).toBe(2);
});
