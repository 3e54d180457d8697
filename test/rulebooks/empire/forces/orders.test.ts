import { carryOutOrders, step } from '../../../../src/engine';
import { lineOf, Rejection } from '../../../../src/engine/orders/order';
import { OrderReader } from '../../../../src/engine/orders/reading';
import { say } from '../../../../src/engine/text/language';
import { empire } from '../../../../src/rulebooks/empire';
import { forces } from '../../../../src/rulebooks/empire/forces';
import { isEngaged } from '../../../../src/rulebooks/empire/forces/ground';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { gameAt } from '../../../support/game';
import { withArmy } from '../field';
import { road } from './road';

const ordersAlone = {
  ...empire,
  rules: {
    ...empire.rules,
    opening: undefined,
    lookAhead: undefined,
    steps: [step('orders', carryOutOrders)],
  },
};
const play = (start, ...lines) =>
  gameAt([ordersAlone], start.order('Arden', ...lines).position).advance();
const rich = () => road({ funds: 500, manpower: 3000, food: 3000, military: 100 });
const reserve = (region, count, unit = 'Company') => ({ faction: 'Arden', unit, region, count });
const outcomes = (after) => after.outcome.orders.map(({ outcome }) => say(outcome, 'en'));

function expectRejected(start, line, reason) {
  const after = play(start, line);
  expect(after.rejections()).toEqual([expect.stringContaining(reason)]);
  expect(after.ledger()).toEqual([]);
  expect(after.rows(armies)).toEqual(start.rows(armies));
}

describe('empire/units', () => {
  test('recruits are paid for, and join the other reserves', () => {
    const after = play(rich().with(units, reserve('Dale', 1)), 'recruit 2 Archers');
    expect(after.get(units, 'Arden', 'Archers', 'Dale').count).toBe(2);
    expect(after.get(factions, 'Arden')).toMatchObject({ funds: 460, manpower: 2840 });
  });

  test('a ship is built on the coast', () => {
    expect(play(rich(), 'recruit Cog').rows(units)).toEqual([reserve('Oakvale', 1, 'Cog')]);
  });

  test.each([
    ['recruit Knights', 'military technology 4'],
    ['recruit Cog in Ash', 'no coast'],
    ['recruit Militia in Fenwick', 'not one of your regions'],
    ['recruit Militia in Dale', 'occupied'],
    ['recruit 51 Militia', 'Not enough'],
    ['recruit 0 Militia', '1 or more'],
    ['disband Militia', 'Militia x 0'],
  ])('%s is rejected', (line, reason) => {
    expectRejected(rich().edit(regions, 'Dale', { occupier: 'Brenn' }), line, reason);
  });

  test('no ship is built without the navy', () => {
    expectRejected(rich().houseRule(SYSTEMS.navy, false), 'recruit Cog', 'without the navy');
  });

  test('disbanding draws on every region, and is all or nothing', () => {
    const start = rich().with(units, reserve('Ash', 1), reserve('Dale', 2));
    expect(play(start, 'disband 2 Company').rows(units)).toEqual([reserve('Dale', 1)]);
    expectRejected(start, 'disband 4 Company', 'Company x 3');
  });
});

describe('empire/armies', () => {
  const ready = () =>
    rich()
      .with(units, reserve('Oakvale', 1), reserve('Cedar', 2), reserve('Dale', 4))
      .with(units, reserve('Oakvale', 2, 'Hulk'))
      .with(
        characters,
        { character: 'Abel', faction: 'Arden', role: 'commander', military: 2 },
        { character: 'Bram', faction: 'Arden', role: 'commander', military: 5 },
        { character: 'Tot', faction: 'Arden', role: 'child' },
      );

  test('a muster takes the troops within 3 steps, the best commander and full supplies', () => {
    const after = play(ready(), 'muster in Oakvale');
    expect(after.rows(troops)).toEqual([{ faction: 'Arden', army: 1, unit: 'Company', count: 3 }]);
    expect(after.rows(armies)).toMatchObject([
      { region: 'Oakvale', commander: 'Bram', morale: 100, food: 1500, manpower: 500 },
    ]);
    expect(after.get(factions, 'Arden')).toMatchObject({ food: 1500, manpower: 2500 });
  });

  test.each([
    'muster 2 Company in Ash under Abel food 600 manpower 200',
    'muster an army of 2 Company at Ash under Abel with 600 food and 200 manpower',
  ])('%s', (line) => {
    const after = play(ready(), line);
    expect(after.rows(troops)).toMatchObject([{ count: 2 }]);
    expect(after.rows(armies)).toMatchObject([{ commander: 'Abel', food: 600, manpower: 200 }]);
  });

  test.each([
    'собрать армию Oakvale еда 1 200 людской резерв 140',
    'lever armée Oakvale vivres 1\u00a0200 réserve d’hommes 140',
  ])('a figure with a space in it is one figure: %s', (line) => {
    expect(play(ready(), line).rows(armies)).toMatchObject([{ food: 1200, manpower: 140 }]);
  });

  test('a fleet gathers off its port, and a second force is warned of', () => {
    const after = play(ready(), 'muster fleet', 'muster army');
    expect(after.get(armies, 'Arden', 1)).toMatchObject({ service: 'naval', region: 'Bay' });
    expect(outcomes(after)[1]).toContain('over your army limit');
  });

  test.each([
    ['muster in Fenwick', 'a region of yours'],
    ['muster fleet in Deep', 'a region of yours'],
    ['muster 4 Company in Oakvale', 'within 3 steps of Oakvale: 3'],
    ['muster under Tot', 'a child'],
    ['muster food 1900 manpower 101', 'at most 2,000'],
    ['march to Ash', 'no such army'],
  ])('%s is rejected, and costs nothing', (line, reason) => expectRejected(ready(), line, reason));

  test('an army is reinforced, given a commander, and stood down', () => {
    const start = withArmy(ready(), 'Arden', 'Ash', 1);
    const after = play(start, 'reinforce army 1', 'reinforce Abel');
    expect(after.rows(troops)).toMatchObject([{ count: 8 }]);
    expect(after.rows(armies)).toMatchObject([{ commander: 'Abel' }]);
    const home = play(after, 'stand down');
    expect([home.rows(armies), home.rows(troops)]).toEqual([[], []]);
    expect(home.get(units, 'Arden', 'Company', 'Ash').count).toBe(8);
    expect(home.get(factions, 'Arden')).toMatchObject({ food: 4000, manpower: 4000 });
  });

  test.each(['reinforce', 'resupply', 'stand down'])('%s needs friendly land', (line) => {
    expectRejected(withArmy(ready(), 'Arden', 'Fenwick', 1), line, 'you or an ally hold');
  });

  test.each([
    ['march to Bay', 'needs a fleet'],
    ['march to Birch', 'held by Corvia'],
    ['march to Dale', 'No open way'],
  ])('%s is rejected', (line, reason) => {
    const start = rich()
      .with(factions, { faction: 'Corvia' })
      .edit(regions, 'Birch', { faction: 'Corvia' });
    expectRejected(withArmy(start, 'Arden', 'Oakvale', 1), line, reason);
  });

  test('an army in a battle takes no marching order', () => {
    const start = withArmy(withArmy(rich(), 'Arden', 'Ash', 1), 'Brenn', 'Ash', 1);
    const fighting = start.with(battles, { attacker: 'Brenn', defender: 'Arden', region: 'Ash' });
    expectRejected(fighting, 'march to Dale', 'in a battle');
  });

  test('only the armies that a battle names are in it', () => {
    const start = ['Arden', 'Brenn']
      .flatMap((faction) => [1, 2].map((army) => [faction, army]))
      .reduce((sofar, [faction, army]) => withArmy(sofar, faction, 'Ash', 1, { army }), rich())
      .with(battles, { attacker: 'Arden', attackingArmy: 2, defender: 'Brenn', region: 'Ash' });
    const engaged = start
      .rows(armies)
      .map((army) => isEngaged(realmNow(start, army.faction), army));
    expect(engaged).toEqual([false, true, true, false]);
  });

  test('a fleet takes the ships whose port is within 3 steps, by its nearest sea', () => {
    const start = rich()
      .with(regions, { region: 'Far', kind: 'sea', neighbours: ['Deep', 'Dale'] })
      .with(regions, { region: 'Rim', kind: 'sea', neighbours: ['Far', 'Dale', 'Cedar'] })
      .with(units, reserve('Dale', 1, 'Hulk'), reserve('Cedar', 2, 'Hulk'));
    expect(play(start, 'muster fleet in Bay').rows(troops)).toMatchObject([{ count: 1 }]);
  });

  test('a muster that names its food takes as much manpower as still fits', () => {
    expect(play(ready(), 'muster in Oakvale food 1900').rows(armies)).toMatchObject([
      { manpower: 100 },
    ]);
  });

  test('a row of no units musters nothing', () => {
    const after = play(rich().with(units, reserve('Oakvale', 0)), 'muster in Oakvale');
    expect([after.rejections().length, after.rows(armies)]).toEqual([1, []]);
  });

  test('a commander leads one army', () => {
    const one = withArmy(ready(), 'Arden', 'Ash', 1, { commander: 'Abel' });
    expectRejected(withArmy(one, 'Arden', 'Ash', 1, { army: 2 }), 'reinforce army 2 Abel', 'Abel');
  });

  test('an army stood down goes to the reserves where it stands', () => {
    const after = play(withArmy(rich(), 'Arden', 'Dale', 2), 'stand down');
    expect(after.rows(units)).toEqual([reserve('Dale', 2)]);
  });
});

test('empire/supply-limit: 2,000, and 1,000 more for each military level', () => {
  const start = withArmy(road({ food: 5000, militaryTech: 1 }), 'Arden', 'Ash', 1);
  expect(play(start, 'resupply food 1000').get(armies, 'Arden', 1).food).toBe(2000);
  expectRejected(start, 'resupply food 1001', 'at most 3,000');
});

test.each([
  ['resupply', { food: 0, manpower: 200 }, { food: 1500, manpower: 500 }],
  ['resupply', { food: 500, manpower: 900 }, { food: 1100, manpower: 900 }],
])('empire/supply-limit: “%s” fills %j to %j', (line, before, after) => {
  const start = withArmy(rich(), 'Arden', 'Ash', 1, before);
  expect(play(start, line).get(armies, 'Arden', 1)).toMatchObject(after);
});

describe('empire/supply', () => {
  const marching = (food) => withArmy(rich(), 'Arden', 'Oakvale', 2, { food, manpower: 0 });
  const warnings = (after) => after.outcome.orders.flatMap(({ warning }) => warning ?? []);

  test('a march that will starve goes ahead, with a warning', () => {
    const after = play(marching(399), 'march to Dale');
    expect(outcomes(after)).toEqual([expect.stringContaining('starve on turn 4: it needs 400')]);
    expect(warnings(after)).toHaveLength(1);
    expect(after.get(armies, 'Arden', 1).destination).toBe('Dale');
  });

  test('there is none if the food is just enough, or a later order makes it so', () => {
    expect(warnings(play(marching(400), 'march to Dale'))).toEqual([]);
    expect(warnings(play(marching(0), 'march to Dale', 'resupply'))).toEqual([]);
  });
});

test('empire/drill: 20 military points buy 5% discipline, up to 20%', () => {
  const after = play(withArmy(rich(), 'Arden', 'Ash', 1, { discipline: 0.12 }), 'drill');
  expect(after.get(armies, 'Arden', 1).discipline).toBe(0.17);
  const again = play(after, 'drill', 'drill');
  expect(again.get(armies, 'Arden', 1).discipline).toBe(0.2);
  expect(again.get(factions, 'Arden').military).toBe(60);
  expect(again.rejections()).toEqual([expect.stringContaining('no higher than 20%')]);
});

test('empire/retreat: the standing command is set by order, and 0 clears it', () => {
  const after = play(withArmy(rich(), 'Arden', 'Ash', 1), 'retreat under 30 morale');
  expect(after.get(armies, 'Arden', 1).retreatUnder).toBe(30);
  expect(play(after, 'retreat under 0').get(armies, 'Arden', 1).retreatUnder).toBeNull();
});

test.each(['en', 'ru', 'ko', 'fr'] as const)(
  'the examples read, and read back, in %s',
  (language) => {
    const character = { ru: 'Альдрик', ko: '알드릭' }[language] ?? 'Aldric';
    const named = rich()
      .with(regions, { region: 'Stonehaven' })
      .with(characters, { character, faction: 'Arden' });
    const reader = new OrderReader(named);
    for (const order of forces.orders) {
      const line = order.example[language];
      const read = reader.parse('Arden', line);
      expect([line, read instanceof Rejection ? say(read.reason, 'en') : read.order]).toEqual([
        line,
        order,
      ]);
      if (!(read instanceof Rejection)) {
        expect(reader.parse('Arden', say(lineOf(read), language))).toEqual(read);
      }
    }
  },
);
