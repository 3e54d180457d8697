import { game } from '../support/game';
import { orchard } from './orchard';

const orchards = orchard.sides;
const spring = game(orchard).with(orchards, { orchard: 'Hillside', trees: 3, coins: 25 });
const weather = { 'orchard/harvest Hillside': 4 };

test('orchard/plant, orchard/harvest: new trees are paid for, and bear at once', () => {
  const autumn = spring.order('Hillside', 'plant 2').advance(weather);
  // 25 - 2 x 10 + 5 x 4
  expect(autumn.get(orchards, 'Hillside')).toMatchObject({ trees: 5, coins: 25 });
  expect(autumn.ledger('orchard/harvest')).toMatchObject([{ change: 20, working: '5 x 4' }]);
});

test('orchard/plant: an order that is too dear is rejected whole', () => {
  const autumn = spring.order('Hillside', 'plant 3').advance(weather);
  expect(autumn.rejections()).toEqual(['That costs 30, and you have 25.']);
  // 25 + 3 x 4
  expect(autumn.get(orchards, 'Hillside')).toMatchObject({ trees: 3, coins: 37 });
});
