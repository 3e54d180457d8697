import { readingsOf } from '../../../src/engine/rulebook/series';
import { say } from '../../../src/engine/text/language';
import { viewOf } from '../../../src/engine/view';
import { realms } from './realms';

const game = realms({
  columns: [
    ['Market', 'Good', 'name', 'everyone'],
    ['Market', 'Price', 'stock', 'everyone'],
  ],
  tabs: {
    Market: [
      ['Good', 'Price'],
      ['Salt', 12],
    ],
    Forts: [
      ['Fort', 'Owner', 'Place', 'Walls'],
      ['Keep', 'Sarn', 'Dune', 4],
      ['Tower', 'Sarn', 'Dune', 2],
      ['Gate', 'Nordmark', 'Fen', 1],
    ],
  },
  orders: [{ order: 'feast', do: 'Mood += 1', takes: '3' }],
})
  .order('Sarn', 'feast')
  .advance();
const { standings, statusSheet, series } = game.rulebooks[0].presentation;

const worded = (text) =>
  typeof text === 'object' || typeof text === 'function' ? say(text, 'en') : text;
const shown = (tables) =>
  tables.map(({ title, header, rows }) => [
    worded(title),
    ...[header, ...rows].map((row) => row.map(worded).join(', ')),
  ]);

test('the standings have what everyone sees of the sides, and other public stocks', () => {
  expect(shown(standings(viewOf(game, '')))).toEqual([
    ['Factions', 'Faction, Armies, Mood', 'Nordmark, 3, Stable', 'Sarn, 5, Poor'],
    ['Market', 'Good, Price', 'Salt, 12'],
  ]);
});

test('a status sheet has a side’s own cells, its rows and its orders under way, and nothing of the GM’s', () => {
  expect(shown(statusSheet(viewOf(game, 'Sarn')))).toEqual([
    ['Factions', '', 'Gold, 30', 'Grain, 4', 'Iron, 0', 'Armies, 5', 'Income, 25', 'Mood, Poor'],
    ['Regions', 'Region, Tax, Farms, Mine', 'Dune, 25, 1, yes'],
    ['Forts', 'Fort, Place, Walls', 'Keep, Dune, 4', 'Tower, Dune, 2'],
    ['Under way', 'Order, Due', 'feast, 4'],
  ]);
});

test('the series are the sides’ figures, the totals of their rows’ stocks, and stocks that nobody owns', () => {
  expect(
    series.map((each) => [worded(each.name), each.audience, ...readingsOf(each, game).values()]),
  ).toEqual([
    ['Gold', 'owner', 100, 30],
    ['Grain', 'owner', 50, 4],
    ['Iron', 'owner', 4, 0],
    ['Armies', 'public', 3, 5],
    ['Income', 'owner', 30, 25],
    ['Forts: Walls', 'owner', 1, 6],
    ['Price', 'public', 12],
  ]);
});
