import { effectOf, Purse, tryToPay } from '../../../src/engine';
import { fair, plain, stalls } from '../fair';

describe('a purse', () => {
  test('spends to the last coin, and leaves the row as it was', () => {
    const row = { coins: 10 };
    const purse = new Purse(row);
    expect([6, 5, 4, 0].map((coins) => purse.spend({ coins }))).toEqual([true, false, true, true]);
    expect([purse.holds('coins'), row.coins]).toEqual([0, 10]);
  });

  test('sets nothing aside if one stock falls short', () => {
    const purse = new Purse({ coins: 10, food: 1 });
    expect(purse.spend(effectOf({ coins: 5, food: 2 }))).toBe(false);
    expect([purse.holds('coins'), purse.holds('food')]).toEqual([10, 1]);
  });
});

describe('a stall with 10 coins', () => {
  function charged(due) {
    let isPaid;
    const cause = { rule: 'fair/rent', working: plain('rent') };
    const after = fair().run((turn) => {
      isPaid = tryToPay(turn, stalls, turn.get(stalls, 'Toys'), due, cause);
    });
    return { isPaid, coins: after.get(stalls, 'Toys').coins, ledger: after.ledger() };
  }

  test('pays 10 through the ledger', () => {
    expect(charged({ coins: 10 })).toMatchObject({
      isPaid: true,
      coins: 0,
      ledger: [{ rule: 'fair/rent', change: -10, working: 'rent' }],
    });
  });

  test.each([
    ['11', { coins: 11 }],
    ['6 twice over', [...effectOf({ coins: 6 }), ...effectOf({ coins: 6 })]],
  ])('pays no part of %s', (_, due) => {
    expect(charged(due)).toEqual({ isPaid: false, coins: 10, ledger: [] });
  });
});
