import { Purse, say } from '../../../../src/engine';
import { lineOf } from '../../../../src/engine/orders/order';
import { planSurplus } from '../../../../src/rulebooks/empire/economy/surplus';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { buildings } from '../../../../src/rulebooks/empire/tables/buildings';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { gameAt } from '../../../support/game';
import { twoRealms } from '../realm';

function planned(start, rulesVersion = 2) {
  const realm = realmNow(gameAt(start.rulebooks, { ...start.position, rulesVersion }), 'Arden');
  return planSurplus(realm, new Purse(realm.faction)).map((it) => say(lineOf(it), 'en'));
}

const full = (start) =>
  start.with(
    buildings,
    ...['Farm', 'Mint', 'Wall'].map((building) => ({ region: 'Oakvale', building })),
  );

describe('the autopilot’s surplus', () => {
  test('it buys the dearest building that leaves 500 funds', () => {
    expect(planned(twoRealms({ funds: 800 }))).toEqual(['build University Oakvale']);
    expect(planned(twoRealms({ funds: 799 }))).toEqual(['build Chancery Oakvale']);
    expect(planned(twoRealms({ funds: 500 }))).toEqual([]);
  });

  test('it expands a full region, but not with the food that a war needs', () => {
    // Room costs 6 x 3 x 100 food, and 1,000 is kept.
    const stocks = { funds: 800, food: 2800 };
    expect(planned(full(twoRealms(stocks)))).toEqual([
      'expand Oakvale',
      'build University Oakvale',
    ]);
    const atWar = full(twoRealms(stocks)).with(wars, { attacker: 'Arden', defender: 'Brenn' });
    expect(planned(atWar)).toEqual([]);
  });

  test('in a glut it gives up a building that brings only funds', () => {
    expect(planned(full(twoRealms({ funds: 2000 })))).toEqual([
      'demolish Mint Oakvale',
      'build University Oakvale',
    ]);
  });

  test('it garrisons with 40% of its harvest, and then only replaces old units', () => {
    const start = full(twoRealms({ funds: 600, manpower: 500 })).edit(regions, 'Oakvale', {
      vitality: 5,
    });
    const holding = (count) =>
      start.with(units, { faction: 'Arden', unit: 'Militia', region: 'Oakvale', count });
    // (5 x 10 + 30 from the farm) x 40% feeds 3 units.
    expect(planned(holding(2))).toEqual(['recruit 1 Spearmen Oakvale']);
    expect(planned(holding(3))).toEqual([
      'disband 1 Militia Oakvale',
      'recruit 1 Spearmen Oakvale',
    ]);
  });

  test('a turn of the first rules is planned without it', () => {
    expect(planned(twoRealms({ funds: 5000 }), 1)).toEqual([]);
  });
});
