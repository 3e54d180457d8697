import { Purse, say } from '../../../../src/engine';
import { randomOf } from '../../../../src/engine/dice/random';
import { seededDice, seedsFor } from '../../../../src/engine/dice/seeds';
import { lineOf } from '../../../../src/engine/orders/order';
import { commands } from '../../../../src/rulebooks/empire/commands';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { spells } from '../../../../src/rulebooks/empire/tables/commands';
import { effect } from '../../../../src/rulebooks/empire/tables/effect';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { unitKinds } from '../../../../src/rulebooks/empire/tables/units';
import { CALM, changeBy } from '../realm';
import { facing, hosts, powers, rollOf, rollsOf, round } from './combat';

const mage = { mage: 1, magic: 50 };
const gemsOf = (after, side) => after.get(factions, side).gems;

describe('empire/commands: stances and spells', () => {
  test.each([
    [1, 125],
    [2, 75],
    [3, 100],
  ])('Skirmish in phase %i gives %i', (phase, power) => {
    const after = round(facing({ arden: { stance: 'Skirmish' } }), { 'empire/phase': phase });
    expect(powers(after)).toEqual([power, 100]);
  });

  test('a spell costs gems, grows with magic, and takes the place of the stance', () => {
    const after = round(facing({ ada: mage, arden: { stance: 'Skirmish', spell: 'Fireball' } }));
    expect(powers(after)).toEqual([100 + 10 * 1.5, 100]);
    expect(gemsOf(after, 'Arden')).toBe(8);
    expect(after.told('empire/commands')).toEqual([
      'Ada casts Fireball at 150% of its strength = 100 + 50 [Magic].',
      'Fireball on Arden army 1: power +15.',
    ]);
  });

  test('a curse falls on the foe, in whole percents', () => {
    const after = round(facing({ ada: { mage: 2, magic: 50 }, arden: { spell: 'Dread' } }));
    expect(powers(after)).toEqual([100, 100 - 22]);
    const back = round(facing({ bram: { mage: 2, magic: 50 }, brenn: { spell: 'Dread' } }));
    expect(powers(back)).toEqual([100 - 22, 100]);
  });

  test.each([
    ['too few gems', { ada: mage, gems: 1 }, 'costs Gems 2 a round'],
    ['no mage', { gems: 5 }, 'needs mage level 1'],
    ['a dead mage', { ada: { ...mage, role: 'dead' }, gems: 5 }, 'no commander and no mage'],
  ])('with %s the army takes its stance, pays nothing, and alone is told', (_, setup, why) => {
    const after = round(facing({ ...setup, arden: { stance: 'Skirmish', spell: 'Fireball' } }));
    expect(powers(after)).toEqual([125, 100]);
    expect(gemsOf(after, 'Arden')).toBe(setup.gems);
    const told = after.outcome.events.filter(({ text }) => say(text, 'en').includes(why));
    expect(told.map(({ audience }) => audience)).toEqual([realmNow(after, 'Arden').audience]);
    expect(say(told[0].text, 'en')).toContain('Arden army 1');
  });
});

describe('empire/commands: tactics', () => {
  const knowing = (tactic, more = {}) =>
    facing({ ada: { military: 4, tactics: [tactic], ...more } });

  test.each([
    [20, 140],
    [21, 100],
  ])('at military 4, a roll of %i gives %i', (roll, power) => {
    expect(powers(round(knowing('Volley'), { 'empire/commands': roll }))).toEqual([power, 100]);
  });

  test.each(['Wedge', 'Ambush'])('%s is not rolled for in a fire phase', (tactic) => {
    expect(rollsOf(round(knowing(tactic)), 'commands')).toEqual([]);
  });

  test('Ambush fires in an environment phase', () => {
    const script = {
      'empire/commands': 1,
      [rollOf('phase', 'Arden')]: 5,
      [rollOf('phase', 'Arden', 'side')]: 2,
    };
    expect(powers(round(knowing('Ambush'), script))[0]).toBe(140);
  });

  test('Arcane barrage strengthens the spell of its round', () => {
    const game = knowing('Arcane barrage', { mage: 1, magic: 60 });
    const after = round(game.edit(armies, ['Arden', 1], { spell: 'Fireball' }), {
      'empire/commands': 1,
    });
    expect(powers(after)).toEqual([100 + 10 * 1.6 * 1.25, 100]);
  });
});

describe('empire/heroics', () => {
  const hero = { martial: 60, tactics: ['One against a thousand'] };

  test.each([
    [60, 130],
    [61, 100],
  ])('at martial 60, a roll of %i gives %i', (roll, power) => {
    const after = round(facing({ ada: hero }), { [rollOf('heroics', 'Arden')]: roll });
    expect(powers(after)).toEqual([power, 100]);
  });

  test('a heroic tactic adds to the feat', () => {
    const script = { [rollOf('heroics', 'Arden')]: 1, 'empire/commands': 1 };
    expect(powers(round(facing({ ada: hero }), script))).toEqual([100 + 30 * 1.5, 100]);
  });

  test('half of martial 61 adds 30 to a power that is rounded down', () => {
    const after = round(facing({ ada: { martial: 61 } }), { [rollOf('heroics', 'Arden')]: 1 });
    expect(powers(after)).toEqual([130, 100]);
  });

  test('the besieged may have feats and their tactics, and besiegers may not', () => {
    const after = round(facing({ ada: hero, bram: hero, kind: 'siege' }));
    const rolled = [...rollsOf(after, 'commands'), ...rollsOf(after, 'heroics')];
    expect(rolled.map(({ subject }) => subject[0])).toEqual(['Brenn', 'Brenn']);
  });

  test('there are none at sea', () => {
    const fleet = { service: 'naval' };
    const after = round(
      facing({ ada: hero, bram: hero, arden: fleet, brenn: fleet, kind: 'naval' }),
    );
    expect([...rollsOf(after, 'commands'), ...rollsOf(after, 'heroics')]).toEqual([]);
    expect(powers(after)).toEqual([100, 100]);
  });
});

describe('empire/dispel', () => {
  const contest = ([level, magic, casterLevel, casterMagic]) =>
    facing({
      ada: { mage: level, magic },
      arden: { spell: 'Dispel', stance: 'Skirmish' },
      bram: { mage: casterLevel, magic: casterMagic },
      brenn: { spell: 'Fireball' },
    });

  test.each([
    [[2, 60, 3, 70], 25, 17],
    [[3, 70, 2, 60], 75, 16],
    [[1, 80, 3, 40], 60, 14],
  ])('the rulebook’s %j succeeds up to %i, and both pay', (mages, chance, fireball) => {
    const after = round(contest(mages), { 'empire/dispel': chance });
    expect(powers(after)).toEqual([100, 100]);
    expect([gemsOf(after, 'Arden'), gemsOf(after, 'Brenn')]).toEqual([9, 8]);
    const failed = round(contest(mages), { 'empire/dispel': chance + 1 });
    expect(powers(failed)).toEqual([100, 100 + fireball]);
  });

  test.each([
    [{ effect: effect({ power: 10 }) }, [115, 100]],
    [{ onFoe: effect({ power: -10 }) }, [100, 85]],
  ])(
    'effects that the GM gives it apply when it succeeds, and grow with magic',
    (cells, expected) => {
      const game = contest([1, 50, 1, 50]).edit(spells, 'Dispel', cells);
      expect(powers(round(game, { 'empire/dispel': 1 }))).toEqual(expected);
    },
  );

  test('with no effects of its own, it is not told as a spell that was cast', () => {
    const after = round(contest([1, 50, 1, 50]), { 'empire/dispel': 1 });
    expect(after.told('empire/commands')).toEqual([]);
  });

  test('the log gives the sum', () => {
    expect(round(contest([2, 60, 3, 70]), { 'empire/dispel': 1 }).told('empire/dispel')).toEqual([
      'Ada dispels Fireball, cast by Bram. The chance was 25% (50% -10% [Magic] -1 [Mage level] x 15%).',
    ]);
  });

  test.each([null, 'Dispel'])('against the spell %s it is held back for the stance', (spell) => {
    const after = round(contest([1, 50, 1, 50]).edit(armies, ['Brenn', 1], { spell }));
    expect(powers(after)).toEqual([125, 100]);
    expect([gemsOf(after, 'Arden'), gemsOf(after, 'Brenn')]).toEqual([10, 10]);
  });
});

describe('empire/commands: orders', () => {
  test.each(['en', 'ru', 'ko', 'fr'])('the examples work in %s', (language) => {
    const lines = commands.orders.map(({ example }) => example[language]);
    const after = hosts({ ada: mage })
      .order('Arden', ...lines)
      .advance(CALM);
    expect(after.rejections()).toEqual([]);
    expect(after.get(armies, 'Arden', 1)).toMatchObject({
      stance: 'Onslaught',
      spell: 'Fireball',
      duels: 'challenge',
    });
    expect(changeBy(after, 'empire/commands', 'Arden', 'gems')).toBe(0);
  });

  test.each([
    ['duel accept', 'accept'],
    ['duel refuse', 'refuse'],
    ['일기토 거절', 'refuse'],
    ['일기토 수락', 'accept'],
    ['duel refuser', 'refuse'],
    ['поединок отказываться', 'refuse'],
  ])('“%s” is not taken for diplomacy', (line, duels) => {
    const after = hosts({ arden: { duels: 'challenge' } })
      .order('Arden', line)
      .advance(CALM);
    expect(after.get(armies, 'Arden', 1).duels).toBe(duels);
  });

  test('a stance stops the spell', () => {
    const game = hosts({ ada: mage, arden: { spell: 'Fog' } }).order('Arden', 'stance Dig in');
    expect(game.advance(CALM).get(armies, 'Arden', 1)).toMatchObject({
      stance: 'Dig in',
      spell: null,
    });
  });

  test.each([
    ['cast Meteor', { ada: mage }, 'Meteor needs mage level 3, and Ada has 1.'],
    ['cast Fireball', { ada: mage, gems: 1 }, 'Fireball costs Gems 2 a round'],
    ['cast Fireball', { arden: { commander: null } }, 'no commander and no mage'],
    ['cast Fireball army 2', { ada: mage }, 'You have no such army or fleet.'],
  ])('an illegal “%s” is rejected and costs nothing', (line, setup, why) => {
    const after = hosts(setup).order('Arden', line).advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining(why)]);
    expect(after.get(armies, 'Arden', 1).spell).toBeNull();
    expect(after.ledger('empire/commands')).toEqual([]);
  });
});

describe('the autopilot', () => {
  const plan = (game) => {
    const realm = realmNow(game, 'Arden');
    const random = randomOf(seededDice(seedsFor('tests', 1, 0)), 'Arden');
    return commands
      .plan(realm, new Purse(realm.faction), random)
      .map((each) => say(lineOf(each), 'en'));
  };

  test('uses what its commander and its units have', () => {
    const game = hosts({ ada: { ...mage, martial: 70 } })
      .with(unitKinds, { unit: 'Slingers', strength: 5, fire: 9 })
      .with(troops, { faction: 'Arden', army: 1, unit: 'Slingers' });
    const lines = plan(game);
    expect(lines).toEqual([
      'stance Skirmish army 1',
      expect.stringMatching(/^cast (Dispel|Fireball|Fog|Stoneskin) army 1$/),
      'duel challenge army 1',
    ]);
    expect(
      game
        .order('Arden', ...lines)
        .advance(CALM)
        .rejections(),
    ).toEqual([]);
  });

  test('casts nothing that it cannot pay for, and keeps a weakling out of duels', () => {
    const game = hosts({ ada: mage, gems: 0, arden: { stance: 'Steady' } });
    expect(plan(game)).toEqual(['duel refuse army 1']);
  });
});
