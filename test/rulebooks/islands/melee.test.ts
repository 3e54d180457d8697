import { fightRound } from '../../../src/rulebooks/islands/fight/contests';
import { clearFinishedFights } from '../../../src/rulebooks/islands/fight/muster';
import { spells } from '../../../src/rulebooks/islands/fight/spells';
import { creatures, items } from '../../../src/rulebooks/islands/tables/creatures';
import { fighters } from '../../../src/rulebooks/islands/tables/fights';
import { islands } from '../../../src/rulebooks/islands/tables/islands';
import { rollsOf } from '../../support/game';
import { toldTo } from '../audiences';
import { duel, PLAIN, sky } from './sky';

const HITS = { 'islands/damage': 1, 'islands/second-attack': 100 };
const MISSES = { 'islands/damage': 100, 'islands/second-attack': 100 };

const round = (at, dice = HITS) => at.run(fightRound.run, dice);
const wounds = (at) =>
  Object.fromEntries(at.rows(fighters).map((row) => [row.fighter, row.wounds]));
const ISLANDS = { Aria: 'Arden', Cub: 'Arden', Grom: 'Brenn', Wolf: 'Brenn', Bran: 'Mull' };
const joinedBy = (at, name, stats = {}) =>
  at
    .with(creatures, { creature: name, island: ISLANDS[name], ...PLAIN, ...stats })
    .with(fighters, { fighter: name, creature: name, island: ISLANDS[name] });
/** Aria against Grom and a Wolf. */
const trio = (wolf = {}) => joinedBy(duel(), 'Wolf', wolf);
const under = (at, fighter, spell, caster, cells = {}) =>
  at.with(spells, { fighter, spell, caster, island: ISLANDS[caster], ...cells });

describe('islands/control', () => {
  test('the blinded hit half as often, and are no harder to hit', () => {
    const rolls = rollsOf(round(under(duel(), 'Aria', 'blind', 'Grom')), 'islands/damage');
    expect(
      Object.fromEntries(rolls.map(({ subject, threshold }) => [subject[2], threshold])),
    ).toEqual({ Aria: 30, Grom: 60 });
  });

  test('the kind is the caster’s choice, and the spell stays the caster’s', () => {
    const after = round(duel().order('Arden', 'control Aria Grom blindness'), {
      ...MISSES,
      'islands/control': 1,
    });
    expect(after.rows(spells)).toMatchObject([
      { fighter: 'Grom', spell: 'blind', caster: 'Aria', island: 'Arden' },
    ]);
  });

  test.each([
    ['dominate', { Aria: 10, Grom: 10, Wolf: 20 }],
    ['transform', { Aria: 10, Grom: 10, Wolf: 0 }],
  ])('under “%s”, Grom’s round leaves %j', (spell, expected) => {
    const at = under(trio(), 'Grom', spell, 'Aria').edit(creatures, 'Grom,Brenn', { vitality: 20 });
    expect(wounds(round(at))).toEqual(expected);
  });

  test('the GM’s figure for a fighter that is held still falls on its enemy', () => {
    const at = under(duel(), 'Grom', 'transform', 'Aria').edit(fighters, 'Grom', { damage: 7 });
    expect(wounds(round(at, MISSES))).toEqual({ Aria: 7, Grom: 0 });
  });
});

describe('islands/damage', () => {
  const dealt = (at) => wounds(round(at)).Grom;

  test('it is rounded down, and is 1 at least', () => {
    // 11 x 130% = 14.3.
    expect(dealt(under(duel(sky({ vitality: 11 })), 'Aria', 'damage', 'Aria'))).toBe(14);
    expect(dealt(duel(sky({}, { physicalDefence: 50 })))).toBe(1);
  });

  test('a defence cuts its own kind to 0, and takes nothing from the other', () => {
    const charm = {
      item: 'Charm',
      island: 'Arden',
      boost: 'magicDamage',
      bonus: 6,
      holders: ['Aria'],
    };
    const at = duel(sky({}, { physicalDefence: 15 })).with(items, charm);
    expect(dealt(at.order('Arden', 'strike Aria'))).toBe(6);
  });

  test('the chance to hit stays between 5% and 95%', () => {
    const rolls = rollsOf(round(duel(sky({ agility: 90 }))), 'islands/damage');
    expect(new Set(rolls.map(({ threshold }) => threshold))).toEqual(new Set([5, 95]));
  });

  test('wounds stop at the hit points', () => {
    expect(dealt(duel().edit(fighters, 'Grom', { wounds: 55 }))).toBe(60);
  });
});

test('islands/second-attack: there is none on a fighter that the first blow just fells', () => {
  const at = duel(sky({ agility: 15 })).edit(fighters, 'Grom', { wounds: 50 });
  expect(rollsOf(round(at), 'islands/second-attack')).toEqual([]);
});

test('islands/declare: the log follows the declaring, and the next roll is for the next round', () => {
  const at = duel().edit(fighters, 'Aria', { declares: 2 }).edit(fighters, 'Grom', { declares: 1 });
  const after = round(at);
  expect(after.told('islands/damage').map((line) => line.split(' ')[0])).toEqual(['Grom', 'Aria']);
  expect(rollsOf(after, 'islands/declare')).toMatchObject([{ label: 'islands/declare 1 2' }]);
});

describe('islands/buffs', () => {
  test('one cast on an ally is on the ally', () => {
    expect(round(trio().order('Brenn', 'buff Grom Wolf dodge')).rows(spells)).toMatchObject([
      { fighter: 'Wolf', spell: 'dodge', caster: 'Grom' },
    ]);
  });

  test('one cast behind an illusion is told to every island but those deceived', () => {
    const crowd = joinedBy(joinedBy(duel().with(islands, { island: 'Mull' }), 'Cub'), 'Bran');
    const at = under(crowd, 'Grom', 'illusion', 'Aria', { level: 50 }).edit(fighters, 'Cub', {
      standingTarget: 'Grom',
    });
    const after = round(at.order('Arden', 'buff Aria Cub dodge'), MISSES);
    expect(toldTo(after, 'islands/buffs')).toEqual(['Arden and Mull']);
  });
});

describe('islands/deception', () => {
  const deceived = (at) => at.rows(spells).map(({ fighter }) => fighter);

  test.each([
    ['deceive Aria', 10, ['Grom', 'Wolf']],
    ['deceive Aria', 30, ['Grom']],
    ['deceive Aria Wolf', 10, ['Wolf']],
  ])('“%s” at level 15, with a Wolf of Magic %i, deceives %j', (line, magic, expected) => {
    const at = trio({ magic }).edit(creatures, 'Aria,Arden', { magic: 30 }).order('Arden', line);
    expect(deceived(round(at, { ...MISSES, 'islands/deception': 1 }))).toEqual(expected);
  });

  /** Grom, whose sight is 5, is under Aria's illusion of level 5. Those named only look. */
  const spellbound = (...still) =>
    still.reduce(
      (at, name) => at.edit(fighters, name, { action: 'look' }),
      under(trio(), 'Grom', 'illusion', 'Aria', { level: 5, illusion: 'she kneels' }),
    );
  const atWolf = (at, cells = {}) =>
    at.edit(fighters, 'Aria', { standingTarget: 'Wolf', ...cells });

  test.each([
    ['Aria strikes a third', atWolf(spellbound('Grom', 'Wolf'))],
    ['a third strikes Aria', spellbound('Aria', 'Grom')],
    ['the GM gives Aria’s blow a figure', atWolf(spellbound('Grom', 'Wolf'), { damage: 3 })],
    [
      'the GM has her harm a third as she looks',
      atWolf(spellbound('Aria', 'Grom', 'Wolf'), { damage: 3 }),
    ],
  ])('it ends when %s', (_, at) => {
    expect(deceived(round(at))).toEqual([]);
  });

  test('it outlasts a sight that only equals it, and a blow of no damage', () => {
    expect(deceived(round(atWolf(spellbound('Grom', 'Wolf'), { damage: 0 })))).toEqual(['Grom']);
  });

  test('the deceived see the deceiver’s illusion, whomever they face', () => {
    const at = joinedBy(spellbound(), 'Cub').edit(fighters, 'Grom', { standingTarget: 'Cub' });
    expect(round(at, MISSES).told('islands/sight')).toEqual(['Grom sees Aria: she kneels.']);
  });
});

test.each([
  [0, ['Grom sees Aria: hit points 50 of 60; spells: none.']],
  [50, []],
])(
  'islands/sight: a look at a fighter with %i wounds sees it after the round’s blow',
  (hurt, seen) => {
    const at = trio().edit(fighters, 'Aria', { wounds: hurt }).order('Brenn', 'look Grom');
    expect(
      round(at)
        .told('islands/sight')
        .filter((line) => line.includes(' sees ')),
    ).toEqual(seen);
  },
);

describe('islands/fight', () => {
  test('a target must be in the same fight', () => {
    const at = joinedBy(trio(), 'Cub')
      .edit(fighters, 'Wolf', { fight: 2 })
      .edit(fighters, 'Cub', { fight: 2 });
    expect(at.order('Arden', 'strike Aria at Wolf').advance().rejections()).toHaveLength(1);
  });

  test.each([
    [4, 4, 0],
    [4, 5, 1],
    [9, 5, 1],
  ])('beside Grom, of %i wolves, sending %i has %i rejections', (count, sent, rejected) => {
    const at = duel().with(creatures, { creature: 'Wolf', island: 'Brenn', count, ...PLAIN });
    expect(at.order('Brenn', `send ${sent} Wolf`).advance().rejections()).toHaveLength(rejected);
  });

  test('a fighter that is withdrawn is nobody’s target', () => {
    const at = trio().edit(fighters, 'Aria', { standingTarget: 'Wolf' });
    const after = at.edit(fighters, 'Wolf', { over: true }).run(clearFinishedFights);
    expect(after.get(fighters, 'Aria').standingTarget).toBeNull();
  });
});
