import { readFileSync } from 'node:fs';
import { newGame } from '../../../support/workbook';

const ADVANCE = { kind: 'advance' } as const;
const cases = JSON.parse(readFileSync('test/cases/posts.json', 'utf8'));
const ofKind = (wanted) => cases.filter(({ kind }) => kind === wanted);

function gameFor({ rulebook, setup: { preset, rules = {}, players } }) {
  const start = players
    ? { kind: 'game', rulebooks: [rulebook], players }
    : { kind: 'demo', demo: rulebook };
  const book = newGame({ start, preset, seed: 'tests' });
  for (const [rule, value] of Object.entries(rules))
    book.tab('House rules').set([rule, 'Value'], value);
  return book;
}

test.each(ofKind('dice'))('dice: $name', (sample) => {
  const book = gameFor(sample);
  book.ok({ call: 'fileDice', action: ADVANCE, text: sample.input });
  const kept = book.rows('Table dice').map(({ Label, Result }) => `${Label}=${Result}`);
  expect(kept).toEqual(sample.expected.results);
});

test.each(ofKind('post'))('post: $name', (sample) => {
  const book = gameFor(sample);
  book.act(ADVANCE);
  const posts = book.ok({ call: 'posts', ...sample.input.style });
  const posted = [...posts.public, ...posts.players.flatMap(({ parts }) => parts)].join('\n');
  expect(posted.replace(/\u2060/g, '')).toContain(sample.setup.players[0]);
  for (const never of sample.expected.never) expect(posted).not.toMatch(new RegExp(never));
});

test.each(['ru', 'ko'])('a request in %s has no English id, and is read back', (language) => {
  const book = newGame({
    start: { kind: 'demo', demo: 'empire' },
    preset: 'thread',
    language,
    seed: 'tests',
  });
  const { token } = book.ok({ call: 'prepare', action: ADVANCE });
  const { lines, count } = book.call({ call: 'commit', action: ADVANCE, token }).dice;
  const post = lines.join('\n');
  expect(post.replace(/\.dice/g, '')).not.toMatch(/[a-z]{3}/i);
  const text = post.replace(/\.dice \S+ (\d+)\./g, '$& = $1');
  const { understood, unread } = book.ok({ call: 'fileDice', action: ADVANCE, text });
  expect([understood.length, unread]).toEqual([count, []]);
});
