import { characters } from '../../../src/rulebooks/empire/tables/characters';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { perAdministration, stewardBase } from '../../../src/rulebooks/links/steward';
import { links } from '../../../src/rulebooks/links/table';
import { CALM } from '../empire/realm';
import { blamed, readBy, world } from './world';

const RULE = 'links/steward';
const run = () =>
  world()
    .edit(domains, 'Valmont', { stewardship: 10 })
    .with(characters, { character: 'King', faction: 'Arden', role: 'ruler' })
    .with(characters, { character: 'Odo', faction: 'Arden', administrative: 5 })
    .with(links, { link: 'steward', domain: 'Valmont', character: 'Odo' });
const skill = (after) => after.get(domains, 'Valmont').stewardship;

describe('links/steward', () => {
  test('Stewardship is 8 + Administration, from the next turn, and is told once', () => {
    const first = run().advance({ ...CALM, 'kiero/stewardship': 10 });
    const second = first.advance({ ...CALM, 'kiero/stewardship': 10 });
    expect(first.told('kiero/stewardship')[0]).toContain('against 10');
    expect(second.told('kiero/stewardship')[0]).toContain('against 13');
    expect(second.told(RULE)).toEqual([]);
  });

  test('the ledger has the change, and the loss of a steward', () => {
    const first = run().advance(CALM);
    expect(first.ledger(RULE)).toMatchObject([
      { key: ['Valmont'], before: 10, change: 3, after: 13, working: '13 under its steward - 10' },
    ]);
    const second = first.edit(characters, 'Odo', { role: 'dead' }).advance(CALM);
    expect(second.ledger(RULE)).toMatchObject([{ before: 13, change: -13, working: 'no steward' }]);
  });

  test('both numbers are house rules', () => {
    expect(
      skill(run().houseRule(stewardBase, 4).houseRule(perAdministration, 2).advance(CALM)),
    ).toBe(14);
  });

  test('the domain is not told the character’s name', () => {
    const after = run().advance(CALM);
    expect(readBy(after, RULE, 'Arden')).toContain(
      'Odo runs Valmont, with a Stewardship of 8 + 5 x 1 = 13',
    );
    expect(readBy(after, RULE, 'Valmont')).toContain('13');
    expect(readBy(after, RULE, 'Valmont')).not.toMatch(/Odo|Arden/);
  });

  test('a dead steward leaves the domain with none', () => {
    expect(skill(run().edit(characters, 'Odo', { role: 'dead' }).advance(CALM))).toBe(null);
  });

  test('a domain has one steward', () => {
    const twice = run().with(links, { link: 'steward', domain: 'Valmont', character: 'King' });
    expect(blamed(twice)).toEqual(['domain']);
  });
});
