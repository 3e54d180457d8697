import { influence } from '../../../src/rulebooks/diaspora/tables';
import { estates } from '../../../src/rulebooks/empire/tables/estates';
import { SYSTEMS } from '../../../src/rulebooks/empire/tables/systems';
import { links } from '../../../src/rulebooks/links/table';
import { toldTo } from '../audiences';
import { CALM } from '../empire/realm';
import { blamed, readBy, world } from './world';

const RULE = 'links/city';
const PATRONAGE = { from: 'Guild', to: 'Brenn', estate: 'Merchants' };
const city = (cells = {}) =>
  world()
    .with(estates, { faction: 'Brenn', estate: 'Merchants', support: 50, influence: 0 })
    .with(links, { link: 'city', region: 'Oakvale', ...cells });
const holding = (start, share, ...races) =>
  start.with(influence, ...races.map((race) => ({ race, patron: 'Guild', share })));
/** Half of 100% stays, and the investment adds a little. */
const withMajority = (start) =>
  holding(start, 1, 'Orcs', 'Elves').order('Guild', 'invest Orcs 500', 'invest Elves 500');

describe('links/city', () => {
  test('each battle between races costs its region 5 control', () => {
    const after = holding(city(), 0.6, 'Orcs', 'Elves')
      .order('Guild', 'vote Orcs attack Goblins', 'vote Elves attack Humans')
      .advance(CALM);
    expect(after.ledger('diaspora/battle')).toHaveLength(4);
    expect(after.ledger(RULE)).toMatchObject([
      { key: ['Oakvale'], before: 100, change: -10, after: 90, working: '2 [battle] x 5' },
    ]);
    expect(readBy(after, RULE, 'Arden')).toContain('2 battles');
    expect(readBy(after, RULE, 'Arden')).toContain('control -10, now 90');
    expect(readBy(after, RULE, 'Guild')).toBe('');
  });

  test('a majority brings 2 support, in however many races, and tells the faction none of them', () => {
    const after = withMajority(city(PATRONAGE)).advance(CALM);
    expect(after.ledger(RULE)).toMatchObject([
      { key: ['Brenn', 'Merchants'], before: 50, after: 52 },
    ]);
    expect(readBy(after, RULE, 'Brenn')).not.toMatch(/Orcs|Elves|%/);
    expect(readBy(after, RULE, 'Guild')).toContain('Elves, Orcs');
    expect(readBy(after, RULE, 'Guild')).not.toMatch(/52|Merchants/);
  });

  test('exactly half is no majority', () => {
    expect(holding(city(PATRONAGE), 1, 'Orcs').advance(CALM).ledger(RULE)).toEqual([]);
  });

  test('support stops at 100, and waits while estates are switched off', () => {
    const start = withMajority(city(PATRONAGE));
    const keen = start.edit(estates, ['Brenn', 'Merchants'], { support: 99 });
    expect(keen.advance(CALM).ledger(RULE)).toMatchObject([{ change: 1 }]);
    expect(start.houseRule(SYSTEMS.estates, false).advance(CALM).ledger(RULE)).toEqual([]);
  });

  test('a faction with full support is told of no gain', () => {
    const full = withMajority(city(PATRONAGE)).edit(estates, ['Brenn', 'Merchants'], {
      support: 100,
    });
    expect(toldTo(full.advance(CALM), RULE)).toEqual(['Guild']);
  });

  test('whichever of patron, faction and estate is blank, the row is told to name all three', () => {
    const [noPatron, noFaction] = [{ from: null }, { to: null }].map((blank) =>
      city({ ...PATRONAGE, ...blank }).problems(),
    );
    expect(noPatron).toEqual(noFaction);
    expect(noPatron).toEqual(city({ ...PATRONAGE, estate: null }).problems());
  });

  test.each([
    [{ ...PATRONAGE, from: 'Arden' }, ['from']],
    [{ ...PATRONAGE, to: 'Valmont' }, ['to']],
    [{ ...PATRONAGE, estate: 'Clergy' }, ['estate']],
    [{ from: 'Guild' }, ['to', 'estate']],
    [{ ...PATRONAGE, from: null }, ['from']],
    [{ ...PATRONAGE, to: null }, ['to']],
    [{ region: null }, ['region']],
  ])('%j is a mistake in %j', (cells, columns) => {
    expect(blamed(city(cells))).toEqual(columns);
  });

  test('the city lies in one region', () => {
    const twice = city().with(links, { link: 'city', region: 'Fenwick', ...PATRONAGE });
    expect(blamed(twice)).toEqual(['region']);
  });
});
