import { Sight } from '../../../../src/campaign/features/views/sight';
import { resolveRulebooks } from '../../../../src/campaign/storage/rulebooks';
import { words } from '../../../../src/engine/text/language';
import { worldOf } from '../../../../src/engine/world';
import { diaspora } from '../../../../src/rulebooks/diaspora';
import { demoPosition } from '../../../conformance/campaigns';

const position = demoPosition([diaspora], 'en', 'a');
const mine = { sides: ['Iron Bank'] };
const text = words('x');

/** Changes to the Iron Bank's 50,000, as a side is shown them. */
function ledgerFor(side, changes) {
  let balance = 50_000;
  const ledger = changes.map(([audience, change]) => ({
    turn: 1,
    rule: 'a/b',
    table: 'diaspora.patrons',
    key: ['Iron Bank'],
    column: 'money',
    audience,
    item: text,
    working: text,
    percent: false,
    change,
    before: balance,
    after: (balance += change),
  }));
  const { tables } = position;
  const log = { events: [], orders: [], rolls: [], ledger };
  const entry = { ...position, rulebooks: ['diaspora'], inputs: tables, result: tables, log };
  const set = resolveRulebooks([diaspora], entry);
  return new Sight({ sides: [side] }, worldOf(position, set.rulebooks), set).log([entry]).ledger;
}
const figures = (lines) => lines.map(({ before, change, after }) => [before, change, after]);

test('secret lines show neither their number nor their place', () => {
  const seen = ledgerFor('Iron Bank', [
    ['gm', 700],
    [mine, -1000],
    ['gm', -200],
  ]);
  expect(figures(seen)).toEqual([
    [50_000, -1000, 49_000],
    [49_000, 500, 49_500],
  ]);
  expect(seen).toEqual(
    ledgerFor('Iron Bank', [
      [mine, -1000],
      ['gm', 500],
    ]),
  );
});

test('secret lines that cancel out leave no trace', () => {
  expect(
    ledgerFor('Iron Bank', [
      ['gm', 5],
      [mine, 1],
      ['gm', -5],
    ]),
  ).toEqual(ledgerFor('Iron Bank', [[mine, 1]]));
});

test('a public line of a secret stock has no balances', () => {
  expect(
    figures(
      ledgerFor('Silk Guild', [
        [mine, 3],
        ['public', 10],
      ]),
    ),
  ).toEqual([[null, 10, null]]);
});
