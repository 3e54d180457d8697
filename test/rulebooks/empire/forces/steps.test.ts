import { effects } from '../../../../src/engine';
import { say } from '../../../../src/engine/text/language';
import { viewOf } from '../../../../src/engine/view';
import { empire } from '../../../../src/rulebooks/empire';
import { upkeep } from '../../../../src/rulebooks/empire/economy/upkeep';
import { extraArmies, riskOverstretch } from '../../../../src/rulebooks/empire/forces/army-limit';
import { fallBack, moveArmies } from '../../../../src/rulebooks/empire/forces/movement';
import { dissolve } from '../../../../src/rulebooks/empire/forces/muster';
import {
  chargeForRound,
  feedArmies,
  foodFor,
  onceATurn,
} from '../../../../src/rulebooks/empire/forces/supply';
import { supplyLimit } from '../../../../src/rulebooks/empire/forces/supply-limit';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { treaties } from '../../../../src/rulebooks/empire/tables/treaties';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { gameAt } from '../../../support/game';
import { withArmy } from '../field';
import { CALM, under } from '../realm';
import { road } from './road';

const first = (world, faction = 'Arden') => world.get(armies, faction, 1);
const places = (world) => world.rows(armies).map(({ region }) => region);
const withCorvia = () => road().with(factions, { faction: 'Corvia' });

describe('empire/armies', () => {
  test('an army goes one step a turn, and stops at its destination', () => {
    const once = withArmy(road(), 'Arden', 'Oakvale', 1, { destination: 'Birch' }).run(moveArmies);
    expect(first(once)).toMatchObject({ region: 'Ash', destination: 'Birch' });
    expect(first(once.run(moveArmies))).toMatchObject({ region: 'Birch', destination: null });
  });

  test('a neutral closes the way, and an ally opens it', () => {
    const map = withCorvia().edit(regions, 'Ash', { faction: 'Corvia' });
    const start = withArmy(map, 'Arden', 'Oakvale', 1, { destination: 'Birch' });
    expect(first(start.run(moveArmies))).toMatchObject({ region: 'Oakvale', destination: null });
    const allied = start.with(treaties, { faction: 'Arden', other: 'Corvia', treaty: 'alliance' });
    expect(first(allied.run(moveArmies)).region).toBe('Ash');
  });

  test('an army left abroad by a peace can cross its host’s land', () => {
    const map = withCorvia().edit(regions, 'Fenwick', { faction: 'Corvia' });
    const after = withArmy(map, 'Corvia', 'Birch', 1, { destination: 'Fenwick' }).run(moveArmies);
    expect(places(after)).toEqual(['Ash']);
  });

  test('foes that cross fight where the weaker stood, and then do not move', () => {
    const start = withArmy(road(), 'Arden', 'Oakvale', 1, { destination: 'Fenwick' });
    const after = withArmy(start, 'Brenn', 'Fenwick', 2, { destination: 'Ash' }).run(moveArmies);
    expect(after.rows(battles)).toMatchObject([
      { attacker: 'Brenn', defender: 'Arden', region: 'Oakvale', kind: 'field' },
    ]);
    expect(places(after.run(moveArmies))).toEqual(['Oakvale', 'Oakvale']);
  });

  test('an army that is followed is not caught', () => {
    const start = withArmy(road(), 'Arden', 'Oakvale', 1, { destination: 'Dale' });
    const after = withArmy(start, 'Brenn', 'Fenwick', 2, { destination: 'Dale' }).run(moveArmies);
    expect([places(after), after.rows(battles)]).toEqual([['Ash', 'Oakvale'], []]);
  });

  test('fleets that meet fight at sea', () => {
    const start = withArmy(road(), 'Arden', 'Bay', 1, { service: 'naval', destination: 'Deep' });
    const after = withArmy(start, 'Brenn', 'Deep', 1, { service: 'naval' }).run(moveArmies);
    expect(after.rows(battles)).toMatchObject([{ region: 'Deep', kind: 'naval' }]);
  });

  test('of three foes, the two strongest fight first', () => {
    let start = withCorvia().with(
      wars,
      { attacker: 'Corvia', defender: 'Arden' },
      { attacker: 'Corvia', defender: 'Brenn' },
    );
    for (const [faction, count] of Object.entries({ Arden: 1, Brenn: 2, Corvia: 3 })) {
      start = withArmy(start, faction, 'Ash', count);
    }
    expect(start.run(moveArmies).rows(battles)).toMatchObject([
      { attacker: 'Corvia', defender: 'Brenn' },
    ]);
  });

  test('a beaten army falls back towards home, or scatters if it is cut off', () => {
    const beaten = (turn) => fallBack(turn, first(turn, 'Brenn'));
    expect(places(withArmy(road(), 'Brenn', 'Oakvale', 2).run(beaten))).toEqual(['Fenwick']);
    const trapped = withArmy(withArmy(road(), 'Brenn', 'Dale', 2), 'Arden', 'Cedar', 1).run(beaten);
    expect(places(trapped)).toEqual(['Cedar']);
    expect(trapped.rows(units)).toMatchObject([{ faction: 'Brenn', region: 'Fenwick', count: 2 }]);
  });

  test('it falls back on its own land before a foe’s', () => {
    const beaten = withArmy(road(), 'Arden', 'Oakvale', 2).run((turn) =>
      fallBack(turn, first(turn)),
    );
    expect(places(beaten)).toEqual(['Ash']);
  });

  test('of two regions of its foe’s, it takes the one nearer home', () => {
    const beaten = (turn) => fallBack(turn, first(turn, 'Brenn'));
    expect(places(withArmy(road(), 'Brenn', 'Birch', 2).run(beaten))).toEqual(['Ash']);
  });

  test('an army on land that nobody holds does not walk out to sea', () => {
    const map = road()
      .edit(regions, 'Oakvale', { faction: null })
      .with(regions, { region: 'Isle', faction: 'Arden', neighbours: ['Bay'] });
    const start = withArmy(map, 'Arden', 'Oakvale', 1, { destination: 'Isle' });
    expect(places(start.run(moveArmies))).toEqual(['Oakvale']);
  });

  test('a garrison whose region is no longer its faction’s goes home', () => {
    const after = withArmy(road(), 'Brenn', 'Oakvale', 2, { garrison: true }).run((turn) =>
      dissolve(turn, first(turn, 'Brenn'), { rule: 'empire/armies', working: () => '' }),
    );
    expect(after.rows(units)).toMatchObject([{ faction: 'Brenn', region: 'Fenwick', count: 2 }]);
  });

  test('troops of no army, and ships in an army, are problems', () => {
    const start = withArmy(road(), 'Arden', 'Ash', 1).with(
      troops,
      { faction: 'Arden', army: 1, unit: 'Hulk' },
      { faction: 'Arden', army: 2, unit: 'Company' },
    );
    expect(start.problems()).toEqual([
      expect.stringContaining('Ships belong in a fleet'),
      expect.stringContaining('no army 2'),
    ]);
  });

  test('a status sheet lists its own armies alone', () => {
    const start = withArmy(withArmy(road(), 'Arden', 'Ash', 2), 'Brenn', 'Fenwick', 1);
    const { rows } = empire.presentation
      .statusSheet(viewOf(start, 'Arden'))
      .find(({ title }) => title === armies.name);
    expect(rows).toEqual([[1, 'Ash', '', 100, 1000, 1000, expect.anything()]]);
  });

  test('the autopilot recruits, musters and marches on the enemy', () => {
    const start = road({ funds: 500, food: 2000, manpower: 1000 })
      .with(units, { faction: 'Arden', unit: 'Company', region: 'Birch' })
      .order('Brenn', 'every turn pass');
    const mustered = start.advance(CALM, { autopilot: true });
    expect(mustered.get(troops, 'Arden', 1, 'Company').count).toBe(1);
    expect(mustered.ledger('empire/units')).not.toEqual([]);
    const after = mustered.advance(CALM, { autopilot: true });
    expect(first(after)).toMatchObject({ region: 'Ash', destination: 'Fenwick' });
  });
});

describe('empire/army-limit', () => {
  const fielding = (...numbers) =>
    numbers.reduce((start, army) => withArmy(start, 'Arden', 'Ash', 2, { army }), road());
  const stability = (world) => world.get(factions, 'Arden').stability;

  test('two extra armies are a 20% chance to lose 1 stability', () => {
    const rolled = (roll) => fielding(1, 2, 3).run(riskOverstretch, { 'empire/army-limit': roll });
    expect([stability(rolled(20)), stability(rolled(21))]).toEqual([-1, 0]);
  });

  test('stability stops at -3', () => {
    const start = fielding(1, 2).edit(factions, 'Arden', { stability: -3 });
    expect(stability(start.run(riskOverstretch, { 'empire/army-limit': 1 }))).toBe(-3);
  });

  test.each([
    ['army limit +50%', 1],
    ['army limit -5', 2],
  ])('under “%s”, two armies are %i too many', (effect, extra) => {
    expect(extraArmies(realmNow(under(effect, fielding(1, 2)), 'Arden'))).toBe(extra);
  });

  test('over 400 seeded turns, it comes up about 80 times', () => {
    const { position } = fielding(1, 2, 3);
    const losses = Array.from({ length: 400 }, (_, turn) =>
      gameAt([empire], { ...position, turn }).run(riskOverstretch),
    ).filter(stability);
    // Three standard deviations.
    expect(Math.abs(losses.length - 80)).toBeLessThan(24);
  });

  test('within the limit nothing is rolled, and a garrison does not count', () => {
    const start = withArmy(fielding(1), 'Arden', 'Dale', 1, { army: 2, garrison: true });
    expect(start.run(riskOverstretch).outcome.rolls).toEqual([]);
  });

  test('upkeep counts troops and reserves, times 1 + the extra armies', () => {
    const start = fielding(1, 2, 3).with(units, { faction: 'Arden', unit: 'Hulk', region: 'Ash' });
    const [{ amount, working }] = upkeep(realmNow(start, 'Arden'));
    expect(amount.toNumber()).toBe(-210);
    expect(say(working, 'en')).toContain('(1 + 2');
  });
});

const efficient = () =>
  road().with(effects, {
    side: 'Arden',
    name: 'Wagons',
    effect: 'supply efficiency +20%',
  });

test('empire/supply-limit: efficiency multiplies the limit', () => {
  expect(supplyLimit(realmNow(efficient(), 'Arden'))).toBe(2400);
});

test.each([
  ['supply limit +0.5', 2000],
  ['supply limit -3000', 0],
])('empire/supply-limit: under “%s” an army carries %i', (effect, limit) => {
  expect(supplyLimit(realmNow(under(effect, road()), 'Arden'))).toBe(limit);
});

describe('empire/supply', () => {
  const round = (turn) => chargeForRound(turn, first(turn));
  const fed = (food, morale = 100) =>
    first(withArmy(road(), 'Arden', 'Ash', 8, { food, morale }).run(feedArmies));

  test('400 food at 20% efficiency is 320, and a fraction is rounded down', () => {
    expect(first(withArmy(efficient(), 'Arden', 'Ash', 8).run(feedArmies)).food).toBe(680);
    expect(foodFor(road(), 7, 0.15)).toBe(29);
  });

  test('efficiency past 100% makes no food', () => {
    expect(foodFor(road(), 80, 1.5)).toBe(0);
  });

  test('any shortfall costs 50 morale, down to 0', () => {
    expect(fed(400)).toMatchObject({ food: 0, morale: 100 });
    expect(fed(399)).toMatchObject({ food: 0, morale: 50 });
    expect(fed(0, 20).morale).toBe(0);
  });

  test('a fed turn with no battle restores 25 morale, up to the maximum', () => {
    expect([fed(400, 40).morale, fed(400, 90).morale]).toEqual([65, 100]);
    expect(fed(400, 150).morale).toBe(150);
  });

  test('each round is charged, and the turn then neither charges nor restores', () => {
    const start = withArmy(road(), 'Arden', 'Ash', 2, { morale: 40 });
    const fight = (from) => first(from.run(round).run(round).run(feedArmies));
    expect(fight(start)).toMatchObject({ food: 800, morale: 40 });
    expect(fight(start.houseRule(onceATurn, true))).toMatchObject({ food: 900, morale: 40 });
  });
});
