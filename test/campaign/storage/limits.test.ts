/** Each limit of docs/limits.md that no test beside its own code tries. */
import { readResults } from '../../../src/campaign/actions/thread-dice/results';
import { rulebooksOf } from '../../../src/campaign/features/setup/request';
import { campaignIn } from '../../../src/campaign/storage/campaign';
import { oversized } from '../../../src/campaign/storage/limits';
import { orders } from '../../../src/engine/common/orders';
import { spectatorView } from '../../../src/engine/maps/spectator';
import { OrderReader } from '../../../src/engine/orders/reading';
import { problemsIn } from '../../../src/engine/play/check';
import { diceKind } from '../../../src/engine/tables/kinds';
import { misreadText } from '../../../src/engine/tables/misread';
import { rowOf } from '../../../src/engine/tables/table';
import { LANGUAGES, say } from '../../../src/engine/text/language';
import { worldOf } from '../../../src/engine/world';
import { RULEBOOKS } from '../../../src/rulebooks';
import { demoPosition } from '../../conformance/campaigns';

/** The text is worded anew in each language, and gives the limit in each. */
function expectToName(text, limit) {
  const wordings = LANGUAGES.map((language) => say(text, language));
  expect(new Set(wordings).size).toBe(4);
  for (const each of wordings) expect(each.replace(/[\s,]/g, '')).toContain(String(limit));
}

function demoWith(id, tables = {}) {
  const rulebooks = RULEBOOKS.filter((each) => each.id === id);
  const position = demoPosition(rulebooks, 'en', 'limits');
  return worldOf({ ...position, tables: { ...position.tables, ...tables } }, rulebooks);
}

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test('a tab may have 100,000 filled rows', () => {
  const gridOf = (filled, spare = 0) => ({
    tab: { id: 1, title: 'Orders', hidden: false, rowCount: 200_000, columnCount: 2 },
    cells: [
      [{ value: 'From' }, { value: 'Order' }],
      ...Array(filled).fill([{ value: 'GM' }, { value: 'pass' }]),
      ...Array(spare).fill([{ value: false }]),
    ],
  });
  expect(oversized(new Map([[orders, gridOf(100_000, 5)]]))).toEqual([]);

  const grid = gridOf(100_001);
  const { troubles } = thrownBy(() =>
    campaignIn(
      { installed: RULEBOOKS, locale: () => 'en', property: () => undefined },
      [grid.tab],
      [grid],
    ),
  );
  expect(troubles).toEqual([expect.objectContaining({ tab: 'Orders' })]);
  expectToName(troubles[0].text, 100_000);
});

test('a turn may have 20,000 orders', () => {
  const problemsWith = (length) => {
    const rows = Array.from({ length }, () => rowOf(orders, { from: 'GM', order: 'pass' }));
    return problemsIn(demoWith('diaspora', { [orders.id]: rows }));
  };
  expect(problemsWith(20_000)).toEqual([]);
  expectToName(problemsWith(20_001)[0].text, 20_000);
});

test('an order may have 500 characters', () => {
  const reader = new OrderReader(demoWith('diaspora'));
  const read = (length) => reader.read('GM', 'adjust Iron Bank money +5 '.padEnd(length, 'z'));
  expect(read(500).meaning.order.verb.en).toBe('adjust');
  expectToName(read(501).meaning.reason, 500);
});

test('a roll may have 1,000 dice of 1,000,000,000 sides', () => {
  const kind = diceKind();
  const complaint = (value) => misreadText(value, kind, kind.read({ value }));
  expect(kind.read({ value: '1000d1000000000' })).toMatchObject({ count: 1000, sides: 1e9 });
  expectToName(complaint('1001d6'), 1000);
  expectToName(complaint('999999d6'), 1000);
  expectToName(complaint('d1000000001'), 1e9);
});

test('pasted results may have 500,000 characters', () => {
  const wanted = [{ label: 'kiero/survey A1', rule: 'kiero/survey', subject: ['A1'], dice: '1d6' }];
  const read = (length) => readResults(wanted, 'kiero/survey A1: 4\n'.padEnd(length, '[b='));
  expect(read(500_000).results).toMatchObject([{ result: 4 }]);
  expect(read(500_001).results).toEqual([]);
  expectToName(read(500_001).unread[0], 500_000);
});

test('a demo may be 100 times the usual size', () => {
  const start = (scale) => rulebooksOf(RULEBOOKS, { kind: 'demo', demo: 'diaspora', scale });
  expect(start(100)).toHaveLength(1);
  expectToName(thrownBy(() => start(101)).troubles[0].text, 100);
});

test('a stray entry far outside the map is left off its picture', () => {
  const world = demoWith('civilization');
  const [{ presentation, tables }] = world.rulebooks;
  const terrain = tables.find(({ grid }) => grid === 'terrain');
  const rows = [...world.rows(terrain), rowOf(terrain, { cell: 'ZZ999', terrain: 'plain' })];
  const drawn = (of) => JSON.stringify(presentation.map(spectatorView(of, { sides: [] })));
  expect(drawn(demoWith('civilization', { [terrain.id]: rows }))).toBe(drawn(world));
});

test('a map may have 100,000 cells', () => {
  const problemsWith = (cell) => {
    const world = demoWith('civilization');
    const terrain = world.rulebooks[0].tables.find(({ grid }) => grid === 'terrain');
    const rows = [...world.rows(terrain), rowOf(terrain, { cell, terrain: 'plain' })];
    return problemsIn(demoWith('civilization', { [terrain.id]: rows }));
  };
  // GR is the 200th column.
  expect(problemsWith('GR500')).toEqual([]);
  expectToName(problemsWith('GR501')[0].text, 100_000);
});
