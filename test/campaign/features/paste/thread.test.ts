import { ADVANCE, cellsOf, UNDO } from '../../actions/gm';
import { file, filed, filing, game, lineWith, post, read, states } from './forum';

const ANN = post(1, 'Ann', 'Evening, all!\ninvest Orcs 5000');
const BO = post(2, 'Bo', 'invest Elves 3000');
const ORDERS = ['Ann: invest Orcs 5000', 'Bo: invest Elves 3000'];

describe('authors', () => {
  test('each has their own orders, and From has only the text above them', () => {
    const book = game();
    const reading = file(book, ['invest Dwarves 100', ANN, BO], { from: 'Cy' });
    expect(filed(book)).toEqual(['Cy: invest Dwarves 100', ...ORDERS]);
    expect(states(reading)).toEqual(['Cy understood', 'Ann understood', 'Bo understood']);
  });

  test('a stranger is asked about once, and one who only chats never', () => {
    const book = game();
    const page = [
      ANN,
      post(2, 'xXBoXx', 'invest Elves 3000'),
      post(3, 'Heckler', 'invest Goblins 9000'),
      post(4, 'Lurker', 'Nice update.'),
    ];
    const asked = read(book, page);
    expect(asked.strangers).toEqual([{ author: 'xXBoXx' }, { author: 'Heckler' }]);
    expect(states(asked)).toEqual(['Ann understood', ' unreadable', ' unreadable']);

    const authors = [
      { author: 'xXBoXx', sender: 'Bo' },
      { author: 'Heckler', sender: '' },
    ];
    file(book, page, { authors });
    const later = file(book, [
      post(5, 'Heckler', 'invest Orcs 1'),
      post(6, 'xXBoXx', 'invest Orcs 2'),
    ]);
    expect(later.strangers).toEqual([]);
    expect(filed(book)).toEqual([...ORDERS, 'Bo: invest Orcs 2']);
  });

  test('a stranger who is named only on the second evening is filed then', () => {
    const book = game();
    const page = [ANN, post(2, 'xXBoXx', 'invest Elves 3000')];
    file(book, page);
    file(book, page, { authors: [{ author: 'xXBoXx', sender: 'Bo' }] });
    expect(filed(book)).toEqual(ORDERS);
  });

  test.each(['GM', 'Keeper', 'Cy'])(
    'what Turnwright wrote is not filed, posted by %s',
    (author) => {
      const book = game();
      const { reply } = file(book, 'invest Goblins 700', { from: 'Cy' });
      book.act(ADVANCE);
      const posts = book.ok({ call: 'posts', format: 'plain' });
      const own = [reply, ...posts.public, ...posts.players.flatMap(({ parts }) => parts)];
      expect(own.join()).toMatch(/orders you could send/);
      file(book, [
        ...own.map((text, at) => post(10 + at, author, text)),
        post(20, 'Bo', 'invest Elves 3000'),
      ]);
      expect(filed(book)).toEqual(['Bo: invest Elves 3000']);
    },
  );

  test('each reply holds its own sender’s orders and nobody else’s', () => {
    const book = game();
    file(book, [ANN, BO]);
    const { reply } = read(book, [ANN, BO], { replyTo: 'Bo' });
    expect(reply).toMatch(/^Bo, turn 1.*\n1\. invest Elves 3,000 — Money -3,000 \(47,000 left\)$/);
  });
});

describe('a post that was pasted before', () => {
  test('is not filed again as the thread grows, in this turn or the next', () => {
    const book = game();
    file(book, ANN);
    file(book, [ANN, BO]);
    expect(filed(book)).toEqual(ORDERS);
    const before = cellsOf(book);
    expect(book.call(filing(book, [ANN, BO]))).toMatchObject({
      title: expect.stringMatching(/already filed/),
    });
    expect(cellsOf(book)).toBe(before);

    book.act(ADVANCE);
    file(book, [ANN, BO, post(3, 'Ann', 'Evening, all!\ninvest Orcs 5000')]);
    expect(filed(book)).toEqual(['Ann: invest Orcs 5000']);
  });

  test('is known where the page has names and no numbers', () => {
    const book = game();
    const page = ['Ann\ninvest Orcs 5000', 'Bo\ninvest Elves 3000'];
    file(book, page);
    expect(states(read(book, page))).toEqual([]);
    book.act(ADVANCE);
    // Ann has posted again. Bo's may be last turn's post or a new one, so the GM is asked.
    expect(states(file(book, [...page, page[0]]))).toEqual(['Bo suggested', 'Ann understood']);
    expect(filed(book)).toEqual(['Ann: invest Orcs 5000']);
  });

  test('is known though it was first pasted alone, without its heading', () => {
    const book = game();
    file(book, 'Evening, all!\ninvest Orcs 5000');
    file(book, [ANN, BO]);
    expect(filed(book)).toEqual(ORDERS);
  });

  test('stays filed through an undo', () => {
    const book = game();
    file(book, [ANN, BO]);
    book.act(ADVANCE);
    book.act(UNDO);
    expect(states(read(book, [ANN, BO]))).toEqual([]);
    expect(filed(book)).toEqual(ORDERS);
  });

  test('does not bring back a row that the GM deleted, unless they ask', () => {
    const book = game();
    file(book, ANN);
    book.tab('Orders').fill('A2', [[null, null]]);
    const line = lineWith(file(book, [ANN, BO]), 'Orcs');
    expect(filed(book)).toEqual(['Bo: invest Elves 3000']);
    file(book, [ANN, BO], { choices: { [line.key]: { fate: 'now' } } });
    expect(filed(book)).toEqual([...ORDERS].reverse());
  });

  test('is followed when its author edits it', () => {
    const book = game();
    file(book, [post(1, 'Ann', 'invest Orcs 5000\ninvest Goblins 1000'), BO]);
    const { withdrawn } = file(book, [post(1, 'Ann', 'invest Orcs 5000\ninvest Goblins 2000'), BO]);
    expect(withdrawn).toEqual([expect.stringMatching(/^Ann has edited.*Goblins 1,?000/)]);
    expect(filed(book)).toEqual([...ORDERS, 'Ann: invest Goblins 2000']);
  });

  test('waits for a click if it was edited after its turn', () => {
    const book = game();
    file(book, [ANN, BO]);
    book.act(ADVANCE);
    expect(states(read(book, [ANN, post(2, 'Bo', 'invest Elves 4000')]))).toEqual(['Bo suggested']);
  });

  test.each(['error', 'landThenThrow'])('is filed once after a write that ends in %s', (fault) => {
    const book = game();
    book.inject(fault, { of: 'write' });
    expect(book.call(filing(book, [ANN, BO])).ok).toBe(fault === 'landThenThrow');
    book.call(filing(book, [ANN, BO]));
    expect(filed(book)).toEqual(ORDERS);
  });
});

test('what stands above the report that opened this turn waits for a click', () => {
  const book = game();
  book.act(ADVANCE);
  const report = post(2, 'GM', 'Send your orders for turn 2.');
  const reminder = post(4, 'GM', 'Still waiting for: Cy.\nSend your orders for turn 2.');
  const bo = post(3, 'Bo', 'invest Elves 3000');
  expect(states(read(book, [ANN, report, bo, reminder]))).toEqual([
    'Ann suggested',
    'Bo understood',
  ]);
  expect(states(read(book, [bo, reminder]))).toEqual(['Bo understood']);
});

test('an order that the GM has already typed in waits for a click', () => {
  const book = game();
  book.tab('Orders').append(['Ann', 'Let us put 5k into the Orcs']);
  expect(states(read(book, [ANN, BO]))).toEqual(['Ann suggested', 'Bo understood']);
});

test('replace is chosen for each sender, and spares what the page itself gave', () => {
  const book = game();
  file(book, ANN);
  book.tab('Orders').append(['Ann', 'invest Dwarves 1']);
  book.tab('Orders').append(['Bo', 'invest Dwarves 2']);
  file(book, [ANN, BO, post(3, 'Ann', 'invest Goblins 9')], {
    modes: [{ name: 'Ann', mode: 'replace' }],
  });
  expect(filed(book)).toEqual([
    ORDERS[0],
    'Bo: invest Dwarves 2',
    ORDERS[1],
    'Ann: invest Goblins 9',
  ]);
});

test('a thread is filed in one write, and a turn never reads what is remembered', () => {
  const book = game();
  book.resetStats();
  file(book, [ANN, post(2, 'xXBoXx', 'invest Elves 3000')], {
    authors: [{ author: 'xXBoXx', sender: 'Bo' }],
    lessons: [{ word: 'greenskins', means: 'Orcs' }],
  });
  expect(book.stats).toMatchObject({ reads: 3, writes: 1 });

  const readToCheck = () => {
    book.resetStats();
    book.ok({ call: 'check' });
    return book.stats.bytesRead;
  };
  const before = readToCheck();
  for (let row = 0; row < 100; row++)
    book.tab('Pasted posts').append([1, 'Ann', `#${row + 9}`, 'abc']);
  expect(readToCheck() - before).toBeLessThan(10);
});

test('past 500,000 characters it is refused before anything is read', () => {
  const book = game();
  book.resetStats();
  const reply = book.call({
    call: 'readPost',
    from: 'Ann',
    mode: 'add',
    text: 'a'.repeat(500_001),
  });
  expect(reply).toMatchObject({ ok: false, title: expect.stringContaining('500,000') });
  expect(book.stats.reads).toBe(0);
});
