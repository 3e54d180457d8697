/** A rulebook's code holds the printed table, and the campaign's table of that id decides. */
import { applyToStocks } from '../../../src/engine/effects/stocks';
import { resolveSteps } from '../../../src/engine/play/resolve';
import { withDefaults } from '../../../src/engine/tables/table';
import { TableMap } from '../../../src/engine/tables/table-map';
import { say } from '../../../src/engine/text/language';
import { viewOf } from '../../../src/engine/view';
import { worldOf } from '../../../src/engine/world';
import { kiero } from '../../../src/rulebooks/kiero';
import { withAddedColumns } from '../../conformance/added-columns';
import { demoPosition, diceFor } from '../../conformance/campaigns';

const domains = kiero.sides;
const rich = withAddedColumns(kiero);
const printed = demoPosition([kiero], 'en', 'gold');
const tables = Object.fromEntries(
  rich.tables.map((table) => [
    table.id,
    printed.tables[table.id].map((row) => withDefaults(table, row)),
  ]),
);
const position = { ...printed, tables };
const [{ domain: side }, { domain: other }] = tables[domains.id];
const cause = { rule: 'campaign/roster', working: () => 'a test' };

function after(step) {
  const outcome = resolveSteps(position, [rich], diceFor('gold')(1), [['kiero', step]]);
  const gold = outcome.ledger.filter(({ column }) => column === 'addedGold');
  return { world: worldOf({ ...position, tables: outcome.tables }, [rich]), gold };
}

test('a domain that joins gets its Gold through the ledger', () => {
  const { world, gold } = after((turn) => kiero.setup.join(turn, { side: 'Newland', cause }));
  expect(world.get(domains, 'Newland')).toMatchObject({ addedGold: 5, addedMotto: 'Onward' });
  expect(gold).toMatchObject([{ key: ['Newland'], before: 0, change: 5, after: 5 }]);
});

test('a domain that leaves takes its Gold through the ledger', () => {
  const { gold } = after((turn) => kiero.setup.leave(turn, { side, cause }));
  expect(gold).toMatchObject([{ key: [side], rule: cause.rule, before: 5, change: -5, after: 0 }]);
});

test('a rule that knows of no stock in a row need give no cause for removing it', () => {
  const { gold } = after((turn) =>
    turn.remove({ ...domains, columns: {} }, turn.get(domains, side)),
  );
  expect(gold.map(({ change, working }) => [change, say(working, 'en')])).toEqual([
    [-5, 'when the row was removed'],
  ]);
});

test('an effect on the printed table can name Gold', () => {
  const effect = [{ target: 'addedGold', value: 2, percent: false }];
  const { world } = after((turn) =>
    applyToStocks(turn, domains, turn.get(domains, side), [{ name: 'Mine', effect }], 'kiero/mine'),
  );
  expect(world.get(domains, side).addedGold).toBe(7);
});

test('a view of the printed table has the added columns that its side may see', () => {
  const view = viewOf(worldOf(position, [rich]), side);
  const [own] = view.own(domains);
  const seen = view.all(domains).find(({ domain }) => domain === other);
  const added = (row) => Object.keys(row).filter((name) => name.startsWith('added'));
  expect(added(own)).toEqual(['addedGold', 'addedMotto']);
  expect(added(seen)).toEqual(['addedMotto']);
});

test('two campaigns side by side each keep their own table', () => {
  const worlds = [worldOf(position, [rich]), worldOf(printed, [kiero]), worldOf(position, [rich])];
  expect(worlds.map((world) => 'addedGold' in world.table(domains).columns)).toEqual([
    true,
    false,
    true,
  ]);
});

test('a map of tables finds one by its id, and keeps the table that it was first given', () => {
  const map = new TableMap([[rich.sides, 1]]).set(domains, 2);
  expect([...map]).toEqual([[rich.sides, 2]]);
});
