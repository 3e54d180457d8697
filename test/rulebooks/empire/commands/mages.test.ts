import { decisions } from '../../../../src/engine/common/decisions';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { withArmy } from '../field';
import { CALM } from '../realm';
import { facing, hosts, powers, round } from './combat';

const MERLIN = { character: 'Merlin', faction: 'Arden', mage: 2, magic: 60 };
const magesOf = (world) => world.get(armies, 'Arden', 1).mages;
const casting = (spell, more = {}) =>
  facing({ arden: { mages: ['Merlin'], spell }, ...more }).with(characters, MERLIN);

describe('empire/mages', () => {
  const court = hosts().with(characters, MERLIN, { character: 'Page', faction: 'Arden' });
  const ordered = (start, ...lines) => start.order('Arden', ...lines).advance(CALM);

  test.each(['attach Merlin', 'attach Merlin army 1', 'attach Merlin Ada', 'attach Ada Merlin'])(
    '“%s” sends him with the general, and lets the army cast',
    (line) => {
      const after = ordered(court, line, 'cast Dread');
      expect(after.get(armies, 'Arden', 1)).toMatchObject({
        commander: 'Ada',
        mages: ['Merlin'],
        spell: 'Dread',
      });
    },
  );

  test('he casts with his own magic, while the general has the feat', () => {
    const after = round(casting('Fireball', { ada: { martial: 40 } }), { 'empire/heroics': 40 });
    expect(powers(after)).toEqual([100 + 10 * 1.6 + 40 / 2, 100]);
  });

  test('of those who know the spell, the one with the most magic casts', () => {
    const caster = (spell) =>
      round(casting(spell, { ada: { mage: 1, magic: 90 } }))
        .told('empire/commands')[0]
        .split(' ')[0];
    expect([caster('Fireball'), caster('Chain lightning')]).toEqual(['Ada', 'Merlin']);
  });

  test('he dispels with his own level and magic', () => {
    const start = casting('Dispel', { bram: { mage: 3, magic: 70 }, brenn: { spell: 'Fireball' } });
    expect(round(start, { 'empire/dispel': 25 }).told('empire/dispel')).toEqual([
      expect.stringMatching(/^Merlin dispels Fireball, cast by Bram. The chance was 25%/),
    ]);
  });

  test('he goes with one army at a time, until he is detached', () => {
    const two = withArmy(
      court.edit(armies, 'Arden,1', { mages: ['Merlin'] }),
      'Arden',
      'Oakvale',
      1,
      { army: 2 },
    );
    expect(ordered(two, 'attach Merlin army 2', 'reinforce army 2 Merlin').rejections()).toEqual(
      Array(2).fill('Merlin already goes with Arden army 1. Detach them first.'),
    );
    const moved = ordered(two, 'detach Merlin', 'attach Merlin army 2');
    expect([magesOf(moved), moved.get(armies, 'Arden', 2).mages]).toEqual([[], ['Merlin']]);
  });

  test('he cannot join a battle, or go with one who commands nothing', () => {
    expect(ordered(facing().with(characters, MERLIN), 'attach Merlin').rejections()).toEqual([
      expect.stringContaining('it is in a battle'),
    ]);
    expect(ordered(court, 'attach Merlin Page', 'detach Merlin').rejections()).toEqual([
      'Page does not command that army. Name the army by its number.',
      'Merlin goes with none of your armies as a mage.',
    ]);
  });

  test('one who has died casts nothing, and leaves the cell', () => {
    const dead = casting('Fireball').edit(characters, 'Merlin', { role: 'dead' });
    expect(powers(round(dead))).toEqual([100, 100]);
    const atHome = court
      .edit(armies, 'Arden,1', { mages: ['Merlin'] })
      .edit(characters, 'Merlin', { role: 'dead' });
    expect(magesOf(atHome.advance(CALM))).toEqual([]);
  });

  test('when the army is destroyed, the GM is asked about him too', () => {
    const after = round(
      casting(null)
        .edit(troops, 'Arden,1,Company', { count: 1 })
        .edit(troops, 'Brenn,1,Company', { count: 12 })
        .edit(armies, 'Brenn,1', { food: 600 }),
    );
    expect(after.rows(decisions).map(({ subject }) => subject)).toEqual(['Ada', 'Merlin']);
  });
});
