import { say } from '../../../src/engine/text/language';
import { namesFor, trialOf } from '../../../src/rulebooks/own';
import { definitionsOf } from '../../support/own';
import { COLUMNS, each, realms } from './realms';

function tried(of, row, line?) {
  const trial = trialOf(
    definitionsOf({ columns: COLUMNS, [of]: [row] }),
    [],
    { of, index: 0 },
    line,
  );
  let found;
  realms({ [of]: [row] }).run((turn) => (found = trial.run(turn)));
  const worded = (text) => text && say(text, 'en');
  return found.map(({ row: name, outcome, condition, said, changes }) => ({
    row: name,
    outcome,
    condition: worded(condition),
    said: worded(said),
    changes: changes.map(({ what, before, after }) => [what, before, after].map(worded).join(' ')),
  }));
}

test('a rule is tried on each row, with the working of its condition', () => {
  expect(
    tried('rules', each('Gold += Income; Mood += 1', { if: 'Armies > 4', say: '{Gold}' })),
  ).toEqual([
    {
      row: 'Nordmark',
      outcome: 'skipped',
      condition: expect.stringContaining('3 > 4'),
      changes: [],
    },
    {
      row: 'Sarn',
      outcome: 'done',
      condition: expect.stringContaining('5 > 4'),
      said: '55',
      changes: ['Sarn · Gold 30 55', 'Sarn · Mood Poor Stable'],
    },
  ]);
});

test('a row that stops the rule does not hide the others', () => {
  const outcomes = tried('rules', each('Gold += 6 / (Armies - 3)')).map(({ outcome }) => outcome);
  expect(outcomes).toEqual(['stopped', 'done']);
});

test('an order is tried for each side, as it is typed or with the first thing that fits', () => {
  const order = {
    order: 'build {n: number} farms in {place: own Regions}',
    cost: 'Gold -= 20 * n',
    do: 'place.Farms += n',
  };
  expect(tried('orders', order)).toMatchObject([
    { row: 'Nordmark', outcome: 'done', changes: ['Nordmark · Gold 100 60', 'Fen · Farms 3 5'] },
    {
      row: 'Sarn',
      outcome: 'rejected',
      said: expect.stringContaining('Not enough Gold'),
      changes: [],
    },
  ]);
  expect(tried('orders', order, 'build 1 in Dune').map(({ outcome }) => outcome)).toEqual([
    'rejected',
    'done',
  ]);
});

test('the names of a cell are those of its own row of definitions', () => {
  const definitions = definitionsOf({
    columns: COLUMNS,
    orders: [{ order: 'recruit {troops: number}', do: 'Armies += ' }],
  });
  const names = namesFor(definitions, [], { of: 'orders', index: 0 }, 'do', 10, 'en').map(
    ({ insert }) => insert,
  );
  expect(names).toEqual(expect.arrayContaining(['troops', 'Gold']));
  expect(names).not.toContain('Tax');
});
