import { armies } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { gameAt } from '../../../support/game';
import * as led from '../commands/combat';
import { atWar, withArmy } from '../field';
import { CALM } from '../realm';
import { armyOf, engaged, facing, round, STEADY } from './lines';

const byFirstRules = ({ rulebooks, position }) =>
  gameAt(rulebooks, { ...position, rulesVersion: 1 });

describe('empire/casualties', () => {
  // 120 against 70 deals 170.
  const beaten = (carried, atHome) =>
    engaged(facing(12, 7, { manpower: 20 }, { manpower: carried })).edit(factions, 'Brenn', {
      manpower: atHome,
    });
  const manpower = (after) => [
    armyOf(after, 'Brenn').manpower,
    after.get(factions, 'Brenn').manpower,
  ];

  test.each([
    [170, 500, [0, 500]],
    [50, 500, [0, 380]],
    [0, 100, [0, 0]],
  ])('with %i carried and %i at home', (carried, atHome, left) => {
    expect(manpower(round(beaten(carried, atHome)))).toEqual(left);
  });

  test('a shortage is told to its owner alone', () => {
    const after = round(beaten(50, 100));
    expect(after.told('empire/casualties')).toEqual([
      'Brenn army 1: of 170 manpower, 50 comes from its supplies and 100 from your stocks. You are 20 short, and have none left.',
    ]);
    const { audience } = after.outcome.events.find(({ rule }) => rule === 'empire/casualties');
    expect(audience).toEqual({ sides: ['Brenn'] });
  });

  test('the first rules left the faction alone', () => {
    expect(manpower(round(byFirstRules(beaten(50, 500))))).toEqual([0, 500]);
  });
});

describe('empire/duel-discipline', () => {
  const challenged = (arden, brenn) =>
    led.facing({
      ada: { martial: 50 },
      bram: { martial: 90 },
      arden: { duels: 'challenge', ...arden },
      brenn,
    });
  const FEAT = { [led.rollOf('heroics', 'Arden')]: 1 };
  const lost = (after) => after.ledger('empire/duel').map(({ change }) => -change);

  test.each([
    [0.2, 20],
    [0.8, 12],
  ])('at discipline %d a refusal costs %i morale', (discipline, cost) => {
    expect(lost(led.round(challenged({}, { duels: 'refuse', discipline }), FEAT))).toEqual([cost]);
  });

  test('a defeat is cut alike', () => {
    // Equal dice leave Bram 40 ahead, twice.
    const after = led.round(challenged({ discipline: 0.2 }, {}), { ...FEAT, 'empire/duel': 50 });
    expect(lost(after)).toEqual([20]);
  });

  test('the first rules cut nothing', () => {
    const start = byFirstRules(challenged({}, { duels: 'refuse', discipline: 0.2 }));
    expect(lost(led.round(start, FEAT))).toEqual([25]);
  });
});

describe('empire/break-up', () => {
  const army = (region, cells) => withArmy(atWar(), 'Arden', region, 4, cells);
  const reserves = (after) => after.rows(units).filter(({ unit }) => unit === 'Company');

  test('an army that starves to 0 breaks up in that turn, and its units go home', () => {
    const after = army('Oakvale', { morale: 50, food: 199 }).advance(CALM);
    expect(after.rows(armies)).toEqual([]);
    expect(reserves(after)).toMatchObject([{ faction: 'Arden', region: 'Oakvale', count: 4 }]);
  });

  test('with 1 morale left it holds together', () => {
    expect(armyOf(army('Oakvale', { morale: 51, food: 0 }).advance(CALM), 'Arden').morale).toBe(1);
  });

  test('at 0 in enemy land it breaks up, however well fed, and occupies nothing', () => {
    const start = army('Fenwick', { morale: 0 });
    const after = start.advance(CALM);
    expect([after.rows(armies), after.get(regions, 'Fenwick').occupier]).toEqual([[], null]);
    expect(byFirstRules(start).advance(CALM).get(regions, 'Fenwick').occupier).toBe('Arden');
  });

  test('at 0 on friendly land, with food, it rallies and does not march', () => {
    const after = army('Oakvale', { morale: 0, destination: 'Fenwick' }).advance(CALM);
    expect(armyOf(after, 'Arden')).toMatchObject({
      region: 'Oakvale',
      destination: null,
      morale: 25,
    });
  });

  test('beaten between turns, it lasts out that turn as it would if beaten in it', () => {
    const beaten = round(engaged(facing(12, 7, {}, { morale: 25, food: 350 })));
    const next = beaten.advance(CALM);
    expect(armyOf(next, 'Brenn')).toMatchObject({ region: 'Marsh', morale: 0, food: 0 });
    expect(armyOf(next.advance(CALM), 'Brenn')).toBeUndefined();
  });

  test('if both sides of a siege break, the region holds', () => {
    const start = facing(12, 7, { morale: 50, food: 0 }, { morale: 0, garrison: true });
    const after = round(engaged(start, { kind: 'siege' }).edit(armies, 'Arden,1', { morale: 0 }));
    expect([after.rows(battles), after.get(regions, 'Fenwick').occupier]).toEqual([[], null]);
  });

  test('a victor with no morale left takes nothing', () => {
    const after = facing(12, 7, { morale: 50, food: 0 }, { morale: 50, food: 0 }).advance({
      ...CALM,
      ...STEADY,
    });
    expect(after.told('empire/battle')).toContainEqual(
      expect.stringContaining('Arden army 1 wins'),
    );
    expect(after.get(regions, 'Fenwick').occupier).toBeNull();
  });
});
