import { total } from '../../../../src/engine/numbers/exact';
import { rowOf } from '../../../../src/engine/tables/table';
import { blockadeStrength } from '../../../../src/rulebooks/empire/navy/blockade';
import { captureChance, takePrizes } from '../../../../src/rulebooks/empire/navy/capture';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { tradeRoutes } from '../../../../src/rulebooks/empire/tables/goods';
import { blockades, tradeShips } from '../../../../src/rulebooks/empire/tables/navy';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { unitKinds, units } from '../../../../src/rulebooks/empire/tables/units';
import { gameAt } from '../../../support/game';
import { atWar, withArmy } from '../field';
import { CALM, changeBy } from '../realm';

const coast = (arden = {}) =>
  atWar(arden).with(
    regions,
    { region: 'Gulf', kind: 'sea', neighbours: ['Oakvale', 'Fenwick'] },
    { region: 'Deep', kind: 'sea', neighbours: ['Gulf'] },
  );
const withFleet = (start, faction, count, region = 'Gulf') =>
  withArmy(start, faction, region, count, { service: 'naval' });
const shipsOf = (game, faction) =>
  Object.fromEntries(
    game.where(troops, 'faction', faction).map(({ unit, count }) => [unit, count]),
  );

describe('empire/capture', () => {
  // 8 survivors against 5: 25% + 3 x 5% = 40%, for 0 to 2 ships.
  const beaten = withFleet(withFleet(coast(), 'Arden', 8), 'Brenn', 4)
    .with(unitKinds, { unit: 'Skiff', service: 'naval', strength: 2 })
    .with(troops, { faction: 'Brenn', army: 1, unit: 'Skiff', count: 1 });
  const prizes = (script, how = 'broken', game = beaten) =>
    game.run((turn) => {
      const battle = rowOf(battles, {
        attacker: 'Arden',
        defender: 'Brenn',
        region: 'Gulf',
        kind: 'naval',
      });
      const [winner, loser] = turn.rows(armies);
      takePrizes(turn, { battle, winner, loser, how });
    }, script);
  const [CHANCE, SHIPS] = [
    'empire/capture Arden 1 Brenn 1',
    'empire/capture Arden 1 Brenn 1 ships',
  ];

  test('a 40 takes ships, the weakest first, and a 41 takes none', () => {
    const after = prizes({ [CHANCE]: 40, [SHIPS]: 2 });
    expect(shipsOf(after, 'Arden')).toEqual({ Hulk: 9, Skiff: 1 });
    expect(shipsOf(after, 'Brenn')).toEqual({ Hulk: 3 });
    expect(after.outcome.rolls[1].dice).toBe('0~2');
    expect(shipsOf(prizes({ [CHANCE]: 41 }), 'Arden')).toEqual({ Hulk: 8 });
  });

  test('a fleet that retreats loses none', () => {
    expect(prizes({}, 'retreated').outcome.rolls).toEqual([]);
  });

  test('each side’s own fleet is counted, whatever its number', () => {
    const second = withArmy(coast(), 'Arden', 'Gulf', 8, { service: 'naval', army: 2 });
    const [roll] = prizes({}, 'broken', withFleet(second, 'Brenn', 5)).outcome.rolls;
    expect(roll).toMatchObject({ label: 'empire/capture Arden 2 Brenn 1', threshold: 40 });
  });

  test.each([
    [8, 5, 0.4],
    [3, 5, 0.15],
    [1, 9, 0],
    [30, 1, 1],
  ])('%i ships against %i have a chance of %d', (ships, enemies, chance) => {
    expect(captureChance(beaten, ships, enemies).toNumber()).toBe(chance);
  });

  test('over 600 seeded victories about 40% bring a capture', () => {
    const captures = Array.from({ length: 600 }, (_, turn) =>
      prizes({}, 'broken', gameAt(beaten.rulebooks, { ...beaten.position, turn: turn + 1 })),
    ).filter(({ outcome }) => outcome.rolls.length === 2);
    // Three standard deviations: 3 x sqrt(600 x 0.4 x 0.6) = 36.
    expect(Math.abs(captures.length - 240)).toBeLessThanOrEqual(36);
  });
});

describe('empire/blockade', () => {
  const offshore = withFleet(coast(), 'Arden', 4);
  const dice = { ...CALM, 'empire/blockade': 7 };

  test.each(['blockade Fenwick', 'блокировать Fenwick', 'Fenwick 봉쇄', 'bloquer Fenwick'])(
    '“%s” stops its output, cuts its control and earns 3 x 140%%',
    (line) => {
      const after = offshore.order('Arden', line).advance(dice);
      expect(changeBy(after, 'empire/development', 'Brenn', 'food')).toBe(0);
      expect(changeBy(after, 'empire/blockade', 'Fenwick', 'control')).toBe(-7);
      expect(changeBy(after, 'empire/blockade', 'Arden', 'funds')).toBe(4.2);
      expect(blockadeStrength(after, 'Fenwick')).toBe(40);
    },
  );

  test('it holds from turn to turn, until the fleet sails', () => {
    const second = offshore.order('Arden', 'blockade Fenwick').advance(dice).advance(dice);
    expect(second.get(regions, 'Fenwick').control).toBe(86);
    const third = second.edit(armies, ['Arden', 1], { destination: 'Deep' }).advance(dice);
    expect(third.rows(blockades)).toEqual([]);
    expect(changeBy(third, 'empire/development', 'Brenn', 'food')).toBe(10);
  });

  test('control stops at -100', () => {
    const start = offshore.edit(regions, 'Fenwick', { control: -98 });
    const after = start.order('Arden', 'blockade Fenwick').advance(dice);
    expect(changeBy(after, 'empire/blockade', 'Fenwick', 'control')).toBe(-2);
  });

  test('a coast is hostile by who holds it, and not by who owns it', () => {
    const lost = offshore.edit(regions, 'Oakvale', { occupier: 'Brenn' });
    expect(lost.order('Arden', 'blockade Oakvale').advance(dice).rejections()).toEqual([]);
  });

  test.each([
    ['a friendly coast', offshore, 'blockade Oakvale', 'at war with'],
    [
      'a coast out of reach',
      withFleet(coast(), 'Arden', 4, 'Deep'),
      'blockade Fenwick',
      'is not off',
    ],
    ['no fleet', coast(), 'blockade Fenwick', 'no such army'],
    ['no navy', offshore.houseRule(SYSTEMS.navy, false), 'blockade Fenwick', 'switched off'],
  ])('with %s it is rejected', (_, start, line, reason) => {
    const after = start.order('Arden', line).advance(dice);
    expect(after.rejections()).toEqual([expect.stringContaining(reason)]);
    expect(after.rows(blockades)).toEqual([]);
  });
});

describe('empire/trade-ships', () => {
  const port = (diplomatic) =>
    coast({ diplomatic, food: 500 })
      .with(tradeRoutes, { route: 'Herring Way', value: 500 })
      .edit(regions, 'Oakvale', { route: 'Herring Way' })
      .with(units, { faction: 'Arden', unit: 'Hulk', region: 'Oakvale', count: 3 });
  const paid = (after) => changeBy(after, 'empire/trade-ships', 'Arden', 'diplomatic');

  test('two ships cost 20, and add their wealth to the fourth quarter’s share', () => {
    const first = port(20).order('Arden', 'patrol 2 Hulks Oakvale').advance(CALM);
    expect(paid(first)).toBe(-20);
    expect(first.rows(units)).toMatchObject([{ count: 1 }]);
    // All three ships are kept up, wherever they are.
    expect(changeBy(first, 'empire/upkeep', 'Arden', 'food')).toBe(-30);
    const fourth = first.advance(CALM).advance(CALM).advance(CALM);
    // (2 wealth x 5 + 2 ships x 2)% of 500
    expect(changeBy(fourth, 'empire/trade-routes', 'Arden', 'funds')).toBe(70);
  });

  test('leaving is free, and rejoining is paid again', () => {
    const after = port(30)
      .order('Arden', 'patrol Hulk Oakvale', 'dock Hulk Oakvale', 'patrol Hulk Oakvale')
      .advance(CALM);
    expect(paid(after)).toBe(-20);
    expect(after.rows(tradeShips)).toMatchObject([{ count: 1 }]);
  });

  test.each([
    [19, 'patrol 2 Hulk Oakvale', 'Not enough'],
    [99, 'patrol 4 Hulk Oakvale', 'You have 3'],
    [99, 'patrol Company Oakvale', 'not a ship'],
    [99, 'patrol Hulk Fenwick', 'not one of your regions'],
  ])('with %i points “%s” is rejected and costs nothing', (points, line, reason) => {
    const after = port(points).order('Arden', line).advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining(reason)]);
    expect([paid(after), after.rows(tradeShips)]).toEqual([0, []]);
  });

  test('ships whose port is lost go to another', () => {
    const after = port(0)
      .with(tradeShips, { faction: 'Arden', unit: 'Hulk', region: 'Fenwick', count: 2 })
      .advance(CALM);
    expect(after.rows(units)).toMatchObject([{ region: 'Oakvale', count: 5 }]);
  });

  test('and never to a region inland', () => {
    const after = port(0)
      .with(regions, { region: 'Ash', faction: 'Arden', neighbours: ['Oakvale'] })
      .with(tradeShips, { faction: 'Arden', unit: 'Hulk', region: 'Fenwick', count: 2 })
      .advance(CALM);
    expect(after.rows(units)).toMatchObject([{ region: 'Oakvale', count: 5 }]);
  });

  test.each([
    [4, [{ count: 1 }]],
    [5, []],
  ])('%i of 5 ships in two ports leave %j, and the ledger has both ends', (count, left) => {
    const after = port(50)
      .with(regions, { region: 'Cove', faction: 'Arden', neighbours: ['Gulf'] })
      .with(units, { faction: 'Arden', unit: 'Hulk', region: 'Cove', count: 2 })
      .order('Arden', `patrol ${count} Hulk Oakvale`)
      .advance(CALM);
    const posted = ({ id }) =>
      total(
        after
          .ledger('empire/trade-ships')
          .flatMap(({ table, change }) => (table === id ? change : [])),
      ).toNumber();
    expect(after.rows(units)).toMatchObject(left);
    expect([posted(units), posted(tradeShips)]).toEqual([-count, count]);
  });
});
