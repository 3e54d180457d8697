import { characters } from '../../../src/rulebooks/empire/tables/characters';
import { islands as rulebook } from '../../../src/rulebooks/islands';
import { creatures } from '../../../src/rulebooks/islands/tables/creatures';
import { islands } from '../../../src/rulebooks/islands/tables/islands';
import { links } from '../../../src/rulebooks/links/table';
import { toldTo } from '../audiences';
import { CALM } from '../empire/realm';
import { blamed, readBy, world } from './world';

const RULE = 'links/champion';
const serving = (stats = {}, cells = {}) =>
  world(undefined, rulebook)
    .with(islands, { island: 'Skye' }, { island: 'Mull' })
    .with(creatures, { creature: 'Brand', island: 'Mull', champion: true, vitality: 1 })
    .with(creatures, {
      creature: 'Brand',
      island: 'Skye',
      champion: true,
      vitality: 13,
      agility: 14,
      magic: 9,
      ...stats,
    })
    .with(characters, { character: 'King', faction: 'Arden', role: 'ruler' })
    .with(characters, { character: 'Odo', faction: 'Arden', martial: 20, magic: 50 })
    .with(links, { link: 'champion', from: 'Skye', champion: 'Brand', character: 'Odo', ...cells });

describe('links/champion', () => {
  test('Martial is 2 x (Vitality + Agility) and Magic 4 x Magic, through the ledger, once', () => {
    const after = serving().advance(CALM);
    expect(after.ledger(RULE)).toMatchObject([
      { key: ['Odo'], column: 'martial', before: 20, change: 34, after: 54 },
      { key: ['Odo'], column: 'magic', before: 50, change: -14, after: 36 },
    ]);
    expect(after.advance(CALM).told(RULE)).toEqual([]);
  });

  test('both stay from 1 to 100', () => {
    const after = serving({ vitality: 90, magic: 0 }).advance(CALM);
    expect(after.get(characters, 'Odo')).toMatchObject({ martial: 100, magic: 1 });
  });

  test('27 points at 1.5 each are rounded down to 40, and both sides are told', () => {
    const after = serving()
      .houseRule({ id: `${RULE}.martial` }, 1.5)
      .advance(CALM);
    expect(after.get(characters, 'Odo').martial).toBe(40);
    expect(toldTo(after, RULE)).toEqual(['Skye', 'Arden']);
  });

  test('neither side learns the other’s names, nor the faction the champion’s stats', () => {
    const after = serving().advance(CALM);
    expect(readBy(after, RULE, 'Skye')).toContain('Martial 54 (27 x 2)');
    expect(readBy(after, RULE, 'Skye')).not.toMatch(/Odo|Arden/);
    expect(readBy(after, RULE, 'Arden')).not.toMatch(/Brand|Skye|27/);
  });

  test('it takes a champion of that very island', () => {
    expect(blamed(serving({ champion: false }))).toEqual(['champion']);
    expect(blamed(serving({}, { from: 'Guild' }))).toEqual(['champion']);
  });
});
