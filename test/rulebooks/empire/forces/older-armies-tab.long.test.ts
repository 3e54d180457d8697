import { newGame } from '../../../support/workbook';

test('empire/transport: an Armies tab with no Carried by gains it with the first crossing', () => {
  const book = newGame({ start: { kind: 'demo', demo: 'empire' }, seed: 'crossing' });
  const armies = book.tab('Armies');
  const at = armies.raw()[0].indexOf('Carried by');
  armies.deleteColumns(String.fromCharCode(65 + at));
  const { Faction, Region } = book.rows('Armies').find(({ Army }) => Army === 2);
  const port = book.rows('Regions').find((row) => row.Neighbours.includes(Region) && row.Faction);
  const row = book.rows('Armies').findIndex((each) => each.Faction === Faction && each.Army === 1);
  armies.set(
    `${String.fromCharCode(65 + armies.raw()[0].indexOf('Region'))}${row + 2}`,
    port.Region,
  );
  book.tab('Orders').append({ From: Faction, Order: 'embark army 1' });

  book.act({ kind: 'advance' });
  expect(book.rows('Armies')[row]).toMatchObject({ Region, 'Carried by': 2 });
  expect(book.ok({ call: 'verify' }).passed).toBe(true);
});
