import { linkedBy } from '../../../src/engine';
import { civilization } from '../../../src/rulebooks/civilization';
import { growthRate } from '../../../src/rulebooks/civilization/tables/house-rules';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { patrons } from '../../../src/rulebooks/diaspora/tables';
import { LINKS } from '../../../src/rulebooks/links';
import { links } from '../../../src/rulebooks/links/table';
import { gameAt } from '../../support/game';
import { changed, world } from '../civilization/world';

/** Each nation has 1,000 people, who pay 100 in tax. */
const tribute = (cells, stock = 'Resource') =>
  gameAt(linkedBy(LINKS, [civilization]), world('r ~ e').position)
    .houseRule(growthRate, 0)
    .with(links, {
      link: 'transfer',
      from: 'Rome',
      gives: stock,
      to: 'Egypt',
      receives: stock,
      ...cells,
    })
    .advance();
const NATIONS = ['Rome', 'Egypt'];
const budgets = (after) => NATIONS.map((nation) => after.get(nations, nation).budget);

describe('links/transfer between nations', () => {
  test.each([
    [{ ofIncome: 0.1 }, [90, 110]],
    [{ ofStock: 0.25, rate: 2 }, [75, 150]],
    [{ amount: 500 }, [0, 200]],
  ])('%j comes out of the next budget, which shows what it will be', (cells, expected) => {
    const first = tribute(cells);
    expect(budgets(first)).toEqual(expected);
    const second = first.advance();
    expect(NATIONS.map((each) => 0 - changed(second, 'unspent', 'resource', each))).toEqual(
      expected,
    );
  });

  test('people who are sent take their tax with them', () => {
    expect(budgets(tribute({ amount: 200 }, 'Population'))).toEqual([80, 120]);
  });
});

test.each([
  [{ from: 'Rome', gives: 'Resource', to: 'Guild', receives: 'Money' }, 70],
  [{ from: 'Guild', gives: 'Money', to: 'Rome', receives: 'Resource' }, 130],
])('links/transfer: 30 moved by %j leaves Rome a next budget of %i', (cells, budget) => {
  const after = gameAt(linkedBy(LINKS, [civilization, diaspora]), world('r').position)
    .houseRule(growthRate, 0)
    .with(patrons, { patron: 'Guild', money: 1000 })
    .with(links, { link: 'transfer', amount: 30, ...cells })
    .advance();
  expect(after.get(nations, 'Rome').budget).toBe(budget);
});
