import { Purse, say } from '../../../../src/engine';
import { lineOf } from '../../../../src/engine/orders/order';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { plan as raids } from '../../../../src/rulebooks/empire/siege/plan';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { treaties } from '../../../../src/rulebooks/empire/tables/treaties';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { plan } from '../../../../src/rulebooks/empire/war/plan';
import { gameAt } from '../../../support/game';
import { atWar, withArmy } from '../field';
import { twoRealms } from '../realm';

const eager = { chance: () => true, pick: ([first]) => first, between: (least) => least };

function planned(start, turn, planner = plan) {
  const realm = realmNow(gameAt(start.rulebooks, { ...start.position, turn }), 'Arden');
  return planner(realm, new Purse(realm.faction), eager).map((it) => say(lineOf(it), 'en'));
}

const armed = () =>
  twoRealms().with(units, { faction: 'Arden', unit: 'Militia', region: 'Oakvale', count: 4 });

describe('empire/war on autopilot', () => {
  test('it attacks a neighbour, but not early or unarmed', () => {
    expect(planned(armed(), 10)).toEqual(['declare war Brenn']);
    expect([...planned(armed(), 2), ...planned(twoRealms(), 10)]).toEqual([]);
  });

  test('it renounces a treaty first', () => {
    const bound = armed().with(treaties, { faction: 'Arden', other: 'Brenn', treaty: 'pact' });
    expect(planned(bound, 10)).toEqual(['renounce Brenn']);
  });

  test('it asks for what it occupies, but never for a last region', () => {
    const won = atWar().edit(regions, 'Fenwick', { occupier: 'Arden' });
    expect(planned(won, 10)).toEqual(['offer peace Brenn']);
    expect(planned(won.with(regions, { region: 'Moor', faction: 'Brenn' }), 10)).toEqual([
      'offer peace Brenn taking Fenwick',
    ]);
  });

  test('empire/raid: it raids only where there is no fort', () => {
    const border = withArmy(atWar(), 'Arden', 'Oakvale', 2);
    expect(planned(border, 1, raids)).toEqual(['raid army 1 Fenwick']);
    expect(planned(border.edit(regions, 'Fenwick', { fort: 1 }), 1, raids)).toEqual([]);
  });
});
