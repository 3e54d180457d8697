import { maySee, only } from '../../src/engine/audience';
import { openGame } from '../../src/engine/common/house-rules';
import { orders } from '../../src/engine/common/orders';
import { players } from '../../src/engine/common/players';
import { viewOf, visibleRows } from '../../src/engine/view';
import { fair, recipes, stalls } from './fair';

const PUBLIC = { sides: [] };

test('a side sees public columns, its own, and none that names no audience', () => {
  const view = viewOf(fair(), 'Toys');
  const own = { stall: 'Toys', coins: 10, nicknames: [] };
  expect(view.all(stalls)).toEqual([
    { stall: 'Pies', nicknames: [] },
    { stall: 'Toys', nicknames: [] },
  ]);
  expect(view.own(stalls)).toEqual([own]);
});

test('a row with a secret key is not there at all, nor is its name', () => {
  const [owner, rival] = [viewOf(fair(), 'Pies'), viewOf(fair(), 'Toys')];
  expect([rival.all(recipes), rival.names(recipes).named('Plum tart')]).toEqual([[], []]);
  expect(owner.names(recipes).named('plum tart')).toEqual(['Plum tart']);
});

test('an open game shows owners’ data to all, and still nothing of the GM’s', () => {
  const open = fair()
    .houseRule(openGame, true)
    .order('Pies', 'juggle 1')
    .with(players, { player: 'Ann', email: 'ann@example.com' });
  expect(visibleRows(open, PUBLIC, stalls)[0]).toEqual({ stall: 'Pies', coins: 10, nicknames: [] });
  expect(visibleRows(open, PUBLIC, players)).toEqual([{ player: 'Ann', sides: [] }]);
  expect(visibleRows(open, PUBLIC, orders)).toEqual([]);
});

test.each([
  ['public', true, true],
  ['gm', false, false],
  [only('Pies'), true, false],
  [only('Toys'), false, false],
  [only(), false, false],
  [{ player: 'Ann' }, true, false],
  [{ player: 'Bob' }, false, false],
])('%j: seen by Ann of Pies, %s; by the public, %s', (audience, ...seen) => {
  expect([maySee({ player: 'Ann', sides: ['Pies'] }, audience), maySee(PUBLIC, audience)]).toEqual(
    seen,
  );
});
