import { Purse, say } from '../../../../src/engine';
import { lineOf } from '../../../../src/engine/orders/order';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { plan as quarrel } from '../../../../src/rulebooks/empire/war/plan';
import { gameAt } from '../../../support/game';
import { atWar, withArmy } from '../field';
import { armyIn, FAIR, withFleet } from '../forces/strait';
import { twoRealms } from '../realm';

const RICH = { funds: 400, food: 6000, manpower: 1500 };

/** Oakvale and Fenwick, with the Sound between them. */
const islands = (start) =>
  start
    .edit(regions, 'Fenwick', { neighbours: ['Sound'] })
    .with(regions, { region: 'Sound', kind: 'sea', neighbours: ['Oakvale'] });

/** Brenn passes, and Arden plays itself. */
const played = (game) => game.order('Brenn', 'pass').advance(FAIR, { autopilot: true });

describe('empire/transport on autopilot', () => {
  test('it builds ships, musters a fleet and invades an island', () => {
    let game = withArmy(islands(atWar(RICH)), 'Arden', 'Oakvale', 4);
    const told = [];
    while (game.turn <= 7 && !game.get(regions, 'Fenwick').occupier) {
      game = played(game);
      told.push(...game.told('empire/transport'));
    }
    expect(told).toContain('Arden army 1: lands in Fenwick.');
    expect(game.get(regions, 'Fenwick').occupier).toBe('Arden');
  });

  test('it attacks a colony when the enemy has no other land to take', () => {
    const start = islands(atWar(RICH))
      .edit(regions, 'Fenwick', { occupier: 'Arden' })
      .with(regions, { region: 'Cape', faction: 'Brenn', kind: 'newWorld', neighbours: ['Sound'] });
    const armed = withFleet(withArmy(start, 'Arden', 'Fenwick', 3), 'Sound', 2);
    expect(played(played(armed)).get(regions, 'Cape').occupier).toBe('Arden');
  });

  test('in a war that it began it takes a colony first, but not while it is invaded', () => {
    const neighbours = atWar(RICH).with(
      regions,
      { region: 'Sound', kind: 'sea', neighbours: ['Oakvale'] },
      { region: 'Cape', faction: 'Brenn', kind: 'newWorld', neighbours: ['Sound'] },
    );
    const armed = withFleet(withArmy(neighbours, 'Arden', 'Oakvale', 3), 'Sound', 2);
    const goal = (start) =>
      played(start).outcome.orders.flatMap(({ intent }) =>
        /march|ferry/.test(intent?.order.verb.en) ? intent.args.region : [],
      );
    expect(goal(armed)).toEqual(['Cape']);
    expect(
      goal(armed.with(regions, { region: 'Moor', faction: 'Arden', occupier: 'Brenn' })),
    ).toEqual(['Fenwick']);
  });

  test('in peace it brings home an army that is at sea', () => {
    const atSea = withFleet(
      withArmy(islands(atWar()), 'Arden', 'Sound', 3, { fleet: 2 }),
      'Sound',
      2,
    );
    const start = atSea.run((turn) => turn.remove(wars, turn.get(wars, 'Arden', 'Brenn')));
    expect(armyIn(played(start))).toMatchObject({ region: 'Oakvale', fleet: null });
  });

  test.each([
    [2, ['declare war Brenn']],
    [1, []],
  ])('under version %i of the rules, an islander’s plan for war is %j', (rulesVersion, lines) => {
    const armed = islands(twoRealms()).with(units, {
      faction: 'Arden',
      unit: 'Militia',
      region: 'Oakvale',
      count: 4,
    });
    const realm = realmNow(
      gameAt(armed.rulebooks, { ...armed.position, turn: 10, rulesVersion }),
      'Arden',
    );
    const eager = { chance: () => true, pick: ([first]) => first };
    expect(
      quarrel(realm, new Purse(realm.faction), eager).map((it) => say(lineOf(it), 'en')),
    ).toEqual(lines);
  });
});
