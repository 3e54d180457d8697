import { ordersAreProposals } from '../../../../src/engine/common/house-rules';
import { orders } from '../../../../src/engine/common/orders';
import { players } from '../../../../src/engine/common/players';
import { say } from '../../../../src/engine/text/language';
import { battlePhase, battleRound } from '../../../../src/rulebooks/empire/battle/menu';
import { battlesWait } from '../../../../src/rulebooks/empire/battle/pause';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { gameAt } from '../../../support/game';
import { facing, powers, rollOf } from '../commands/combat';
import { withArmy } from '../field';
import { CALM } from '../realm';

const QUIET = { 'empire/phase': 1, 'empire/heroics': 100, 'empire/clash': 25 };
const waiting = (start) =>
  start
    .with(players, { player: 'Ann', sides: ['Arden'] }, { player: 'Bob', sides: ['Brenn'] })
    .houseRule(battlesWait, true);
const phase = (start, script = {}) => start.run(battlePhase.run, { ...QUIET, ...script });
const round = (start, script = {}) => start.run(battleRound.run, { ...QUIET, ...script });
const labels = (after) => after.outcome.rolls.map(({ label }) => label);
const armyOf = (world, faction) => world.get(armies, faction, 1);
const left = (world) => world.rows(orders).map(({ order }) => order);

describe('empire/round-commands: commands after the phase roll', () => {
  const start = waiting(facing());

  test('the round stops with its phase known, and nobody hurt', () => {
    const after = phase(start, { 'empire/phase': 2 });
    expect(after.told().slice(-2)).toEqual([
      'Shock phase: the lines crash together.',
      'The round waits for commands.',
    ]);
    expect(after.rows(battles)).toMatchObject([{ rounds: 1, phase: 'shock' }]);
    expect(after.ledger('empire/clash')).toEqual([]);
  });

  test('a stance chosen for that phase counts, and the armies eat once', () => {
    const after = round(phase(start, { 'empire/phase': 2 }).order('Arden', 'stance Onslaught'));
    expect(powers(after)).toEqual([125, 100]);
    expect(labels(after)).toEqual([rollOf('clash', 'Arden')]);
    expect(armyOf(after, 'Arden').food).toBe(1000 - 100 * 5);
    expect(after.rows(battles)).toMatchObject([{ rounds: 1, phase: null }]);
    expect(left(after)).toEqual([]);
  });

  test('the environment and a feat are kept through the stop', () => {
    const held = phase(waiting(facing({ ada: { martial: 40 } })), {
      [rollOf('phase', 'Arden')]: 5,
      [rollOf('phase', 'Arden', 'side')]: 2,
      [rollOf('heroics', 'Arden')]: 40,
    });
    expect(held.told('empire/heroics')).toEqual(['Ada will perform a heroic feat in this round.']);
    expect(powers(round(held))).toEqual([100 + 40 / 2, 100 * 1.2]);
  });

  test('a phase is not rolled twice', () => {
    expect(phase(phase(start)).told()).toEqual([]);
  });

  test('the fifth round can be finished, and only then is the battle put off', () => {
    const held = phase(start.edit(battles, 'Arden,1', { rounds: 4 }));
    const putOff = 'Fenwick: neither side has won, and the battle goes on next turn.';
    expect(held.told()).not.toContain(putOff);
    expect(round(held).told()).toContain(putOff);
  });

  test('Advance turn finishes a round that waits, with its orders', () => {
    const held = phase(start, { 'empire/phase': 2 }).order('Arden', 'stance Onslaught');
    const after = held.advance({ ...CALM, ...QUIET });
    expect(after.told('empire/battle')[0]).toBe(
      'Battle of Fenwick, round 1. It goes on from the commands. Phase: Shock.',
    );
    expect(after.told('empire/clash')[0]).toMatch(/^Arden army 1 fights with power 125/);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'stopping changes nothing, on the dice of turn %i',
    (turn) => {
      const { rulebooks, position } = facing({
        ada: { martial: 60, military: 6, mage: 1 },
        bram: { martial: 70, mage: 1 },
        arden: { duels: 'challenge', spell: 'Fireball' },
        brenn: { spell: 'Dispel' },
      });
      const same = gameAt(rulebooks, { ...position, turn });
      const [whole, held] = [same.run(battleRound.run), same.run(battlePhase.run)];
      const finished = held.run(battleRound.run);
      expect([...labels(held), ...labels(finished)]).toEqual(labels(whole));
      for (const table of [armies, troops, battles, factions]) {
        expect(finished.rows(table)).toEqual(whole.rows(table));
      }
    },
  );
});

describe('empire/round-orders: orders for a battle that waits', () => {
  const start = waiting(facing({ ada: { mage: 1, magic: 50 } }));
  const getsAway = ['Arden army 1 tries to retreat, at 100%, and gets away.'];

  test.each(['retreat', 'retreat under 200 morale'])('“%s” reaches the next round', (line) => {
    const ordered = start.order('Arden', line);
    expect(round(ordered).told('empire/retreat')).toEqual(getsAway);
    const advanced = ordered.advance({ ...CALM, ...QUIET });
    expect(advanced.told('empire/retreat')).toEqual(getsAway);
    expect(advanced.rejections()).toEqual([]);
  });

  test('a spell is cast in it', () => {
    expect(powers(round(start.order('Arden', 'cast Fireball')))).toEqual([100 + 15, 100]);
  });

  test('a retreat after the phase roll is tried in the round after, until it succeeds', () => {
    const fought = round(phase(start).order('Arden', 'retreat'));
    expect(fought.told('empire/retreat')).toEqual([]);
    const held = round(fought, { 'empire/retreat': 76 });
    expect(held.told('empire/retreat')).toEqual([expect.stringContaining('75%, but must stand')]);
    const away = round(held.edit(armies, 'Arden,1', { food: 500 }), { 'empire/retreat': 50 });
    expect(away.told('empire/retreat')).toEqual([expect.stringContaining('50%, and gets away')]);
    expect(armyOf(away, 'Arden').retreatUnder).toBeNull();
  });

  test('“retreat under 0 morale” takes it back', () => {
    const after = round(start.order('Arden', 'retreat', 'retreat under 0 morale'));
    expect(after.told('empire/retreat')).toEqual([]);
  });

  test('an army in no battle, or a garrison, cannot be told to retreat', () => {
    const two = withArmy(start, 'Arden', 'Oakvale', 1, { army: 2 });
    const walled = two.edit(armies, 'Brenn,1', { garrison: true });
    const after = walled.order('Arden', 'retreat army 2').order('Brenn', 'retreat');
    expect(after.advance({ ...CALM, ...QUIET }).rejections()).toEqual([
      expect.stringContaining('it is in no battle'),
      'A garrison cannot retreat.',
    ]);
  });

  test('other orders, and commands for another army, wait for the turn', () => {
    const two = withArmy(start, 'Arden', 'Oakvale', 1, { army: 2 });
    const after = round(two.order('Arden', 'stabilise', 'stance Dig in army 2', 'stance Skirmish'));
    expect(left(after)).toEqual(['stabilise', 'stance Dig in army 2']);
    expect(powers(after)).toEqual([125, 100]);
  });

  test('a proposal needs approving, and the GM is told so first', () => {
    const proposed = start.houseRule(ordersAreProposals, true).order('Arden', 'retreat');
    expect(battleRound.notes(proposed).map((note) => say(note, 'en'))).toEqual([
      'Arden: “retreat” is only proposed. Approve it, or it misses this round.',
    ]);
    expect(round(proposed).told('empire/retreat')).toEqual([]);
    const approved = proposed.edit(orders, 'Arden,retreat,', { status: 'approved' });
    expect(round(approved).told('empire/retreat')).toEqual(getsAway);
  });

  test('one battle is played without the other, whose orders stay', () => {
    const two = withArmy(
      withArmy(start, 'Arden', 'Oakvale', 5, { army: 2 }),
      'Brenn',
      'Oakvale',
      5,
      { army: 2 },
    )
      .with(battles, {
        attacker: 'Brenn',
        attackingArmy: 2,
        defender: 'Arden',
        defendingArmy: 2,
        region: 'Oakvale',
      })
      .order('Arden', 'stance Dig in army 1', 'stance Skirmish army 2');
    const after = two.run(battleRound.only('Brenn 2').run, QUIET);
    expect(after.rows(battles).map(({ region, rounds }) => [region, rounds])).toEqual([
      ['Fenwick', 0],
      ['Oakvale', 1],
    ]);
    expect(left(after)).toEqual(['stance Dig in army 1']);
  });
});

describe('empire/duel-answer', () => {
  const rivals = (arden = {}, brenn = {}) =>
    facing({
      ada: { martial: 50 },
      bram: { martial: 90 },
      arden: { duels: 'challenge', ...arden },
      brenn,
    });
  const FEAT = { [rollOf('heroics', 'Arden')]: 1 };
  const CHALLENGE = 'Ada challenges Bram to a duel. Answer with “duel accept” or “duel refuse”.';
  const start = waiting(rivals());

  test.each([
    ['Roll the phase', phase],
    ['Battle round', round],
  ])('%s stops at the challenge, and the player refuses', (_, play) => {
    const held = play(start, FEAT);
    expect(held.told('empire/duel')).toEqual([CHALLENGE]);
    const after = round(held.order('Brenn', 'duel refuse'));
    expect(after.told('empire/duel')).toEqual([expect.stringContaining('who refuses: morale -25')]);
    expect(powers(after)).toEqual([125, 85]);
    expect(armyOf(after, 'Brenn').duels).toBe('accept');
    expect(after.rows(battles)).toMatchObject([{ challenger: null, answer: null }]);
  });

  test('silence accepts, and the challenge cannot be taken back', () => {
    const after = round(round(start, FEAT).order('Arden', 'duel accept'));
    expect(after.told('empire/duel')[0]).toBe('Ada challenges Bram, who accepts.');
    expect(after.outcome.events.some(({ rule }) => rule === 'empire/clash')).toBe(true);
  });

  test('a hero may challenge on seeing the feat, and the foe still answers', () => {
    const held = phase(waiting(rivals({ duels: 'accept' })), FEAT);
    expect(held.told('empire/duel')).toEqual([
      'Ada may challenge Bram, with the order “duel challenge”.',
    ]);
    expect(round(held.order('Arden', 'duel challenge')).told('empire/duel')).toEqual([CHALLENGE]);
  });

  test('nobody waits for the GM’s own army, or for a standing answer', () => {
    for (const answered of [
      rivals().houseRule(battlesWait, true),
      waiting(rivals({}, { duels: 'refuse' })),
    ]) {
      expect(round(answered, FEAT).told('empire/duel')[0]).toMatch(/^Ada challenges Bram, who/);
    }
  });
});

describe('empire/round-reroll', () => {
  const start = waiting(facing({ ada: { martial: 40 } }))
    .edit(factions, 'Arden', { tickets: 2 })
    .edit(factions, 'Brenn', { tickets: 1 });
  const tickets = (world) => world.rows(factions).map((row) => row.tickets);

  test('a posted phase is rolled again, and the round stops again for commands', () => {
    const after = round(phase(start).order('Brenn', 'reroll phase'), { 'empire/phase': 4 });
    expect(labels(after)).toEqual([rollOf('phase', 'Brenn', 'ticket', 1)]);
    expect(after.rows(battles)).toMatchObject([{ rounds: 1, phase: 'defence' }]);
    expect([tickets(after), left(after)]).toEqual([[2, 0], []]);
  });

  test('a second ticket has a die of its own', () => {
    const once = round(phase(start).order('Arden', 'reroll phase'));
    const twice = round(once.order('Arden', `reroll ${rollOf('phase', 'Arden')}`));
    expect([...labels(once), ...labels(twice)]).toEqual(
      [2, 1].map((n) => rollOf('phase', 'Arden', 'ticket', n)),
    );
  });

  test('a failed feat is rolled again', () => {
    const again = round(phase(start).order('Arden', 'reroll feat'), { 'empire/heroics': 40 });
    expect(powers(round(again))).toEqual([120, 100]);
  });

  test('in Advance turn it is spent once, on the round that waits', () => {
    const after = phase(start)
      .order('Arden', 'reroll phase')
      .advance({ ...CALM, ...QUIET });
    expect(labels(after).filter((label) => /ticket|again/.test(label))).toEqual([
      rollOf('phase', 'Arden', 'ticket', 2),
    ]);
    expect(tickets(after)).toEqual([1, 1]);
  });

  test.each(['clash', rollOf('clash', 'Arden'), '격돌 — Arden 1 Brenn 1 Fenwick 1'])(
    '“%s” names a die still to come, and the second result counts',
    (label) => {
      const ordered = start.order('Arden', 'stance Skirmish', `reroll ${label}`);
      const after = round(ordered, { [rollOf('clash', 'Arden', 'again')]: 50 });
      expect(armyOf(after, 'Brenn').morale).toBe(50);
      expect([tickets(after), left(after)]).toEqual([[1, 1], []]);
    },
  );

  test.each([
    'reroll',
    'reroll duel',
    'reroll phase Oakvale',
    'reroll 전투 페이즈 — Arden 1 Brenn 1 Fenwick 2',
  ])('“%s” stays in Orders, with its ticket, as that roll is not made', (line) => {
    const after = round(start.order('Arden', line));
    expect([tickets(after), left(after)]).toEqual([[2, 1], [line]]);
  });

  test('with no ticket it is rejected', () => {
    const after = round(
      start.edit(factions, 'Brenn', { tickets: 0 }).order('Brenn', 'reroll phase'),
    );
    expect(after.told('campaign/order')).toEqual([
      expect.stringContaining('no reroll ticket left'),
    ]);
    expect(left(after)).toEqual([]);
  });
});
