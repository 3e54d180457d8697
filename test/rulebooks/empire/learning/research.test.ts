import { effects } from '../../../../src/engine';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { CALM, changeBy, twoRealms } from '../realm';

const at = (levels) => realmNow(twoRealms(levels), 'Arden');
const flat = (realm, modifier) => realm.bonus(modifier).flat.toNumber();
const RICH = { military: 1000, administrative: 1000, diplomatic: 1000, prosperity: 1000 };

describe('what the levels give', () => {
  test.each([
    [0, 0],
    [4, 0],
    [5, 1],
    [9, 1],
    [10, 2],
  ])('empire/military-tech: level %i allows %i more armies', (level, armies) => {
    const realm = at({ militaryTech: level });
    expect(['supplyLimit', 'morale', 'armyLimit'].map((modifier) => flat(realm, modifier))).toEqual(
      [1000 * level, 5 * level, armies],
    );
    expect(realm.bonus('upkeep').on(100).toNumber()).toBe(100 - 3 * level);
  });

  test.each([
    [1, 0, 0],
    [2, 1, 0],
    [5, 2, 1],
    [10, 5, 2],
  ])(
    'empire/administrative-tech: level %i adds %i idea groups and %i missionaries',
    (level, groups, missionaries) => {
      const realm = at({ administrativeTech: level });
      expect(
        ['control', 'estateInfluence', 'ideaGroups', 'missionaries'].map((modifier) =>
          flat(realm, modifier),
        ),
      ).toEqual([2 * level, -2 * level, groups, missionaries]);
      expect(realm.rate('controlDecay').times(100).toNumber()).toBe(-3 * level);
    },
  );

  test.each([
    [1, 0, 0],
    [2, 1, 0],
    [5, 2, 1],
    [10, 5, 2],
  ])(
    'empire/diplomatic-tech: level %i adds %i merchants, and %i diplomats and spies',
    (level, merchants, each) => {
      const realm = at({ diplomaticTech: level });
      const modifiers = [
        'diplomatInfluence',
        'spySkill',
        'mercantilism',
        'merchants',
        'diplomats',
        'spies',
      ];
      expect(modifiers.map((modifier) => flat(realm, modifier))).toEqual([
        level,
        level,
        3 * level,
        merchants,
        each,
        each,
      ]);
    },
  );

  test('a field is one term in a working', () => {
    const working = at({ militaryTech: 3 })
      .bonus('morale')
      .working(() => '100');
    expect(working('en')).toBe('100 + 15 [Military technology 3]');
  });
});

describe('research', () => {
  test.each([
    ['research military', 'military'],
    ['research administrative technology', 'administrative'],
    ['исследовать дипломатию', 'diplomatic'],
    ['изучить военные технологии', 'military'],
    ['행정기술을 연구', 'administrative'],
    ['rechercher la technologie militaire', 'military'],
  ])('“%s” buys level 1 for 100 points and 10 prosperity', (line, field) => {
    const after = twoRealms(RICH).order('Arden', line).advance(CALM);
    const paid = (column) => changeBy(after, `empire/${field}-tech`, 'Arden', column);
    expect(after.rejections()).toEqual([]);
    expect([paid(field), paid('prosperity'), paid(`${field}Tech`)]).toEqual([-100, -10, 1]);
  });

  test('a second level in one turn is at the second price', () => {
    const after = twoRealms(RICH)
      .order('Arden', 'research military', 'research military')
      .advance(CALM);
    expect(changeBy(after, 'empire/military-tech', 'Arden', 'military')).toBe(-(100 + 125));
    expect(after.get(factions, 'Arden').militaryTech).toBe(2);
  });

  test('a discount is taken off, rounding down', () => {
    const after = twoRealms({ ...RICH, militaryTech: 1 })
      .with(effects, { side: 'Arden', name: 'Scholars', effect: 'research cost -10%' })
      .order('Arden', 'research military')
      .advance(CALM);
    expect(changeBy(after, 'empire/military-tech', 'Arden', 'military')).toBe(-112);
  });

  test.each([
    [{ military: 99, prosperity: 10 }, 'Not enough'],
    [{ military: 100, prosperity: 9 }, 'Not enough'],
    [{ ...RICH, militaryTech: 10 }, 'Military technology 10 is the highest'],
  ])('is rejected with %j, and costs nothing', (stocks, reason) => {
    const after = twoRealms(stocks).order('Arden', 'research military').advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining(reason)]);
    expect(after.ledger('empire/military-tech')).toEqual([]);
  });
});
