import { holdingsOf } from '../../src/engine';
import { fair, plain, recipes, stalls } from './fair';

test('a side owns only its own rows', () => {
  const ownedBy = (side) =>
    holdingsOf(fair(), side)
      .own(recipes)
      .map(({ recipe }) => recipe);
  expect([ownedBy('Pies'), ownedBy('Toys')]).toEqual([['Plum tart'], []]);
});

test('holdings follow the turn as it changes', () => {
  expect.assertions(2);
  fair().run((turn) => {
    const toys = holdingsOf(turn, 'Toys');
    expect([toys.own(stalls)[0].coins, toys.own(recipes).length]).toEqual([10, 0]);
    turn.add(stalls, turn.get(stalls, 'Toys'), 'coins', 5, { rule: 'gift', working: plain('') });
    turn.insert(recipes, { recipe: 'Kite', stall: 'Toys' });
    expect([toys.own(stalls)[0].coins, toys.own(recipes).length]).toEqual([15, 1]);
  });
});
