import { say } from '../../../../src/engine';
import { effects } from '../../../../src/engine/common/effects';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { fortStrength } from '../../../../src/rulebooks/empire/siege/fort';
import { laySieges } from '../../../../src/rulebooks/empire/siege/siege';
import { armies } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { buildings } from '../../../../src/rulebooks/empire/tables/buildings';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { blockades } from '../../../../src/rulebooks/empire/tables/navy';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { tradePower } from '../../../../src/rulebooks/empire/trade/power';
import { atWar, withArmy } from '../field';
import { CALM, changeBy, twoRealms } from '../realm';

const SIEGE = 'empire/siege';
const invaded = (count, cells = {}) =>
  withArmy(atWar().edit(regions, 'Fenwick', cells), 'Arden', 'Fenwick', count);
const manned = (start, count) =>
  start.with(units, { faction: 'Brenn', unit: 'Company', region: 'Fenwick', count });
const occupier = (after) => after.get(regions, 'Fenwick').occupier;
const occupied = () => atWar().edit(regions, 'Fenwick', { occupier: 'Arden' });

function fortOf(start) {
  let found;
  start.run((turn) => {
    laySieges(turn);
    const { amount, working } = fortStrength(turn, turn.rows(battles)[0]);
    found = [amount, say(working, 'en')];
  });
  return found;
}

describe('empire/siege', () => {
  test('a region with neither garrison nor fort is occupied at once', () => {
    const after = invaded(1).run(laySieges);
    expect(occupier(after)).toBe('Arden');
    expect([after.rows(battles).length, after.rows(armies).length]).toEqual([0, 1]);
  });

  test('nothing is besieged in peace, or by an army with no troops', () => {
    expect(occupier(invaded(0).run(laySieges))).toBeNull();
    const neutral = withArmy(atWar().with(factions, { faction: 'Corm' }), 'Corm', 'Fenwick', 3);
    expect(occupier(neutral.run(laySieges))).toBeNull();
  });

  test('the reserves there become its garrison', () => {
    const after = manned(invaded(3), 2).run(laySieges);
    expect(after.rows(battles)).toMatchObject([{ attacker: 'Arden', kind: 'siege' }]);
    expect(after.get(armies, 'Brenn', 1).garrison).toBe(true);
    expect(after.rows(units)).toEqual([]);
  });

  test('a fort is worth 15 a level, and a wall is a level', () => {
    const walled = invaded(3, { fort: 2 }).with(buildings, { region: 'Fenwick', building: 'Wall' });
    expect(fortOf(walled)).toEqual([45, '3 [Fort] x 15']);
  });

  test.each([
    [2, 10],
    [4, 0],
  ])('a blockade by %i ships of strength 10 leaves %i of a fort of 30', (ships, left) => {
    const sea = { region: 'Gulf', kind: 'sea', neighbours: ['Fenwick'] };
    const coast = invaded(3, { fort: 2 }).with(regions, sea);
    const start = withArmy(coast, 'Arden', 'Gulf', ships, { army: 2, service: 'naval' });
    const closed = start.with(blockades, { faction: 'Arden', army: 2, region: 'Fenwick' });
    expect(fortOf(closed)[0]).toBe(left);
  });

  test('a stronger besieger wins and occupies, and the garrison is gone', () => {
    const after = manned(invaded(10, { fort: 1 }), 1).advance(CALM);
    expect(after.get(regions, 'Fenwick')).toMatchObject({ faction: 'Brenn', occupier: 'Arden' });
    expect(after.where(armies, 'faction', 'Brenn')).toEqual([]);
  });

  test('a fort alone beats off a weaker besieger', () => {
    const after = invaded(2, { fort: 4 }).advance(CALM);
    expect(after.told(SIEGE)).toContain('Fenwick holds out, and the siege is lifted.');
    expect(occupier(after)).toBeNull();
    expect(after.where(armies, 'faction', 'Brenn')).toEqual([]);
  });

  test('an occupied region yields nothing to anyone, and has no trade power', () => {
    const food = (start, side) => changeBy(start.advance(CALM), 'empire/development', side, 'food');
    expect([food(twoRealms(), 'Brenn'), food(occupied(), 'Brenn')]).toEqual([10, 0]);
    expect(food(occupied(), 'Arden')).toBe(30);
    expect(tradePower(realmNow(occupied(), 'Brenn')).amount.toNumber()).toBe(0);
  });

  test.each(['Brenn', 'Corm'])('%s, an enemy of the occupier alone, frees it', (side) => {
    const start = occupied()
      .with(factions, { faction: 'Corm' })
      .with(wars, { attacker: 'Corm', defender: 'Arden' });
    const after = withArmy(start, side, 'Fenwick', 1).run(laySieges);
    expect(occupier(after)).toBeNull();
    expect(after.told(SIEGE)).toEqual([`${side} frees Fenwick.`]);
  });

  test('an enemy of both occupier and owner occupies it in turn', () => {
    const start = occupied()
      .with(factions, { faction: 'Corm' })
      .with(wars, { attacker: 'Corm', defender: 'Arden' }, { attacker: 'Corm', defender: 'Brenn' });
    expect(occupier(withArmy(start, 'Corm', 'Fenwick', 1).run(laySieges))).toBe('Corm');
  });

  test('a fort that a penalty takes below 0 is no fort', () => {
    const start = invaded(1, { fort: 1 }).with(effects, {
      side: 'Brenn',
      name: 'Rot',
      effect: 'fort -5',
    });
    expect(occupier(start.run(laySieges))).toBe('Arden');
  });

  test.each(['cede Fenwick', 'уступить Fenwick', 'Fenwick 할양', 'céder Fenwick'])(
    '“%s” gives it to its occupier',
    (line) => {
      const after = occupied().order('Brenn', line).advance(CALM);
      expect(after.get(regions, 'Fenwick')).toMatchObject({ faction: 'Arden', occupier: null });
    },
  );

  test('a free region cannot be ceded', () => {
    const after = atWar().order('Brenn', 'cede Fenwick').advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining('Fenwick is not occupied')]);
  });

  test('the GM may write the occupier in as the owner', () => {
    const after = occupied().edit(regions, 'Fenwick', { faction: 'Arden' }).advance(CALM);
    expect(occupier(after)).toBeNull();
    expect(changeBy(after, 'empire/development', 'Arden', 'food')).toBe(40);
  });

  test('an occupation without a war lapses', () => {
    const after = twoRealms().edit(regions, 'Fenwick', { occupier: 'Arden' }).advance(CALM);
    expect(occupier(after)).toBeNull();
  });

  test('a garrison whose siege the GM has deleted stands down', () => {
    const after = withArmy(atWar(), 'Brenn', 'Fenwick', 2, { garrison: true }).run(laySieges);
    expect(after.rows(armies)).toEqual([]);
    expect(after.rows(units)).toMatchObject([{ region: 'Fenwick', count: 2 }]);
  });
});
