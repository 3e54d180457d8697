import { exampleOrders } from '../../../../src/campaign/features/posts/examples';
import { sectionsOf, statusSheetOf } from '../../../../src/campaign/features/posts/summaries';
import { orders } from '../../../../src/engine/common/orders';
import { OrderReader } from '../../../../src/engine/orders/reading';
import { resolveTurn } from '../../../../src/engine/play/resolve';
import { rowOf } from '../../../../src/engine/tables/table';
import { LANGUAGES } from '../../../../src/engine/text/language';
import { viewOf } from '../../../../src/engine/view';
import { worldOf } from '../../../../src/engine/world';
import { RULEBOOKS } from '../../../../src/rulebooks';
import { diaspora } from '../../../../src/rulebooks/diaspora';
import { demoPosition, diceFor, randomFor } from '../../../conformance/campaigns';

describe.each(RULEBOOKS)('$id', (rulebook) => {
  test.each(LANGUAGES)('example orders in %s are carried out if copied', (language) => {
    const position = demoPosition([rulebook], 'en', 'examples');
    const world = worldOf(position, [rulebook]);
    const rows = world
      .sides(rulebook)
      .flatMap((from) =>
        exampleOrders(new OrderReader(world), from, randomFor('examples', from), language).map(
          (order) => rowOf(orders, { from, order }),
        ),
      );
    const copied = { ...position, tables: { ...position.tables, [orders.id]: rows } };
    const played = resolveTurn(copied, [rulebook], { dice: diceFor('examples') }).orders;
    expect(rows.length).toBeGreaterThan(world.sides(rulebook).length);
    expect(played.filter(({ state }) => state === 'rejected')).toEqual([]);
  });
});

test('a rulebook without a status sheet lists the side’s stocks', () => {
  const view = viewOf(worldOf(demoPosition([diaspora], 'en', 'a'), [diaspora]), 'Iron Bank');
  const presentation = { ...diaspora.presentation, statusSheet: undefined };
  const [sheet] = statusSheetOf({ ...diaspora, presentation }, view);
  expect(sectionsOf(sheet, 'en')[0].lines).toEqual(['Money  50,000']);
});

test('a table of 200 rows is not posted', () => {
  expect(
    sectionsOf({ title: () => 'Hexes', header: [], rows: Array(200).fill(['A1', 1]) }, 'en'),
  ).toEqual([]);
});
