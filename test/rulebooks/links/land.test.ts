import { regions } from '../../../src/rulebooks/empire/tables/regions';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import { largeRaidLoot, shortageControl } from '../../../src/rulebooks/links/land';
import { links } from '../../../src/rulebooks/links/table';
import { atWar, withArmy } from '../empire/field';
import { CALM } from '../empire/realm';
import { farm } from '../kiero/realm';
import { blamed, readBy, world } from './world';

const RULE = 'links/land';
const inFenwick = (realms = atWar()) =>
  world(realms).with(links, { link: 'land', domain: 'Valmont', region: 'Fenwick' });
const raidIn = (after) => after.get(domains, 'Valmont').raid;
/** Two companies have a mobility of 20, so the loot is 20 x the roll. */
const raiders = () =>
  inFenwick(withArmy(atWar(), 'Arden', 'Oakvale', 2)).order('Arden', 'raid Fenwick');
const dice = (loot, chance = 1) => ({
  ...CALM,
  'empire/raid Arden 1 chance': chance,
  'empire/raid Arden 1 loot': loot,
});
/** 1,000 families at quality 0.1 lose 200. */
const FAILED = { ...CALM, 'kiero/quality': 3 };

describe('links/land', () => {
  test('a raid is small below 100 in loot, large from there, and nothing if it is beaten off', () => {
    const sizes = [dice(4), dice(5), dice(8, 100)].map((each) => raidIn(raiders().advance(each)));
    expect(sizes).toEqual(['small', 'large', 'none']);
    expect(raidIn(raiders().houseRule(largeRaidLoot, 101).advance(dice(5)))).toBe('small');
  });

  test('it spoils the next harvest, and that one alone', () => {
    const first = raiders().advance(dice(5));
    const second = first.advance(CALM);
    expect(first.told('kiero/raid')).toEqual([]);
    expect(second.told('kiero/raid')).toEqual([expect.stringContaining('-4')]);
    expect(raidIn(second)).toBe('none');
  });

  test('the domain hears of neither the raider nor the loot', () => {
    const after = raiders().advance(dice(7));
    expect(readBy(after, RULE, 'Valmont')).toContain('large raid');
    expect(readBy(after, RULE, 'Valmont')).not.toMatch(/Arden|140/);
    expect(readBy(after, RULE, 'Guild')).toBe('');
  });

  test('an occupation is an invasion for as long as it lasts', () => {
    const held = inFenwick().edit(regions, 'Fenwick', { occupier: 'Arden' }).advance(CALM);
    expect([raidIn(held), raidIn(held.advance(CALM))]).toEqual(['invasion', 'invasion']);
  });

  test.each([1, 3, 9])('so is a siege of a fort of %i, lifted or not', (fort) => {
    const realms = withArmy(atWar().edit(regions, 'Fenwick', { fort }), 'Arden', 'Fenwick', 1);
    expect(raidIn(inFenwick(realms).advance(CALM))).toBe('invasion');
  });

  test('a shortage costs the region 15 control, in its ledger', () => {
    const after = inFenwick().with(hexes, farm('A1')).advance(FAILED);
    expect(after.ledger('kiero/stores')).toMatchObject([{ key: ['Valmont'], change: 200 }]);
    expect(after.ledger(RULE)).toMatchObject([
      { key: ['Fenwick'], before: 100, change: -15, after: 85, working: '1 [shortage] x 15' },
    ]);
    expect(readBy(after, RULE, 'Brenn')).not.toMatch(/Valmont|200/);
    expect(readBy(after, RULE, 'Valmont')).not.toMatch(/85/);
  });

  test('a failed harvest that the stores cover costs nothing', () => {
    const stocked = inFenwick().with(hexes, farm('A1')).edit(domains, 'Valmont', { food: 200 });
    expect(stocked.advance(FAILED).ledger(RULE)).toEqual([]);
  });

  test('control stops at -100', () => {
    const start = inFenwick().with(hexes, farm('A1')).houseRule(shortageControl, 500);
    expect(start.advance(FAILED).get(regions, 'Fenwick').control).toBe(-100);
  });

  test('a domain lies in one region', () => {
    const twice = inFenwick().with(links, { link: 'land', domain: 'Valmont', region: 'Oakvale' });
    expect(blamed(twice)).toEqual(['domain']);
  });
});
