import { maySee } from '../../../src/engine/audience';
import { orders } from '../../../src/engine/common/orders';
import { say } from '../../../src/engine/text/language';
import { contests, fightRound, fightToTheEnd } from '../../../src/rulebooks/islands/fight/contests';
import { spells } from '../../../src/rulebooks/islands/fight/spells';
import { creatures, items } from '../../../src/rulebooks/islands/tables/creatures';
import {
  buffIsAdded,
  fallenDie,
  speedInPoints,
} from '../../../src/rulebooks/islands/tables/fight-house-rules';
import { fighters } from '../../../src/rulebooks/islands/tables/fights';
import { duel, knowing, PLAIN, reportOf, sky } from './sky';

const HITS = { 'islands/damage': 1, 'islands/second-attack': 100 };
const MISSES = { 'islands/damage': 100, 'islands/second-attack': 100 };

const round = (at, dice = HITS) => at.run(fightRound.run, dice);
const wounds = (at) =>
  Object.fromEntries(at.rows(fighters).map((row) => [row.fighter, row.wounds]));
const chances = (at, rule) =>
  at.outcome.rolls
    .filter((roll) => roll.rule === rule)
    .map(({ subject, threshold }) => [subject[2], threshold]);
const carrying = (at, boost, bonus) =>
  at.with(items, { item: boost, island: 'Arden', boost, bonus, holders: ['Aria'] });

describe('islands/fight', () => {
  test('both act at once, so both can fall', () => {
    const after = duel().run(fightToTheEnd.run, HITS);
    expect(wounds(after)).toEqual({ Aria: 60, Grom: 60 });
    expect(reportOf(after).slice(-3).sort()).toEqual([
      'Aria falls.',
      'Fight 1 ends with no winner.',
      'Grom falls.',
    ]);
    expect(after.get(fighters, 'Aria')).toMatchObject({ round: 6, over: true });
    expect(after.advance().rows(fighters)).toEqual([]);
  });

  test('a round from the menu takes the fight’s orders off the tab, and leaves the others', () => {
    const after = round(duel().order('Arden', 'search', 'shoot Aria at Grom'));
    expect(after.rows(orders).map(({ order }) => order)).toEqual(['search']);
    expect(reportOf(after)).toContain('Aria shoots at Grom: 10 damage.');
  });

  test('more creatures can be sent in, for nothing, and the console lists them all', () => {
    const pack = duel().with(creatures, { creature: 'Wolf', island: 'Brenn', count: 3, ...PLAIN });
    const after = round(
      pack.order('Brenn', 'send 2 wolves', 'send 2 wolves').order('Arden', 'strike Aria at Grom'),
    );
    expect(wounds(after)).toEqual({ Aria: 30, Grom: 10, Wolf: 0, 'Wolf 2': 0 });
    expect(contests.open(after)[0].sides).toHaveLength(4);
    expect(reportOf(after.run(fightToTheEnd.run, HITS))).toContain('Fight 1 is won by Brenn.');
  });

  test('a standing attack keeps its target and element through a buff, whichever is written first', () => {
    const lines = ['cast Aria Earth at Wolf', 'buff Aria speed'];
    const pack = knowing(duel(), 'Aria', { Fire: 9, Earth: 2 })
      .with(creatures, { creature: 'Wolf', island: 'Brenn', ...PLAIN })
      .with(fighters, { fighter: 'Wolf', creature: 'Wolf', island: 'Brenn' });
    for (const written of [lines, [...lines].reverse()]) {
      const buffed = round(pack.order('Arden', ...written));
      expect(reportOf(buffed)).toContain('Aria casts a buff: speed.');
      expect(wounds(round(buffed))).toMatchObject({ Grom: 0, Wolf: 10 + 2 });
    }
  });

  test('a second action for one round says that it replaces the first', () => {
    const after = round(duel().order('Arden', 'buff Aria speed', 'look Aria'));
    expect(reportOf(after, 'Arden').join()).toContain('in place of “buff”');
    expect(after.rows(spells)).toEqual([]);
  });

  test.each(['Aria shoots at Grom', 'Aria стреляет в Grom'])('“%s” is an order too', (line) => {
    expect(reportOf(round(duel().order('Arden', line)))).toContain(
      'Aria shoots at Grom: 10 damage.',
    );
  });

  test('nobody commands another island’s fighter', () => {
    expect(duel().order('Arden', 'look Grom at Aria').advance().rejections()).toEqual([
      expect.stringMatching(/^Grom is not one of yours/),
    ]);
  });

  test('is drawn after 30 rounds, and with the switch the fallen die', () => {
    expect(duel().run(fightToTheEnd.run, MISSES).get(fighters, 'Aria')).toMatchObject({
      round: 30,
      over: true,
    });
    const after = knowing(duel(sky({ vitality: 60 })), 'Grom', { Swords: 1 })
      .houseRule(fallenDie, true)
      .run(fightToTheEnd.run, HITS);
    expect([after.rows(creatures).map(({ creature }) => creature), after.problems()]).toEqual([
      ['Aria'],
      [],
    ]);
  });
});

describe('islands/speed and islands/second-attack', () => {
  // (20 + 10) x 2 = 60 against a spell speed of 25 + 15 = 40.
  const match = () =>
    knowing(knowing(duel(sky({ agility: 20 }, { magic: 25 })), 'Aria', { Swords: 10 }), 'Grom', {
      'Battle magic': 15,
    });

  test('60 against 40 is a chance of 50%, for the faster alone', () => {
    const after = round(match(), { ...HITS, 'islands/second-attack': 50 });
    expect(chances(after, 'islands/second-attack')).toEqual([['Aria', 50]]);
    expect(wounds(after)).toEqual({ Aria: 25, Grom: 20 });
    expect(wounds(round(match(), { ...HITS, 'islands/second-attack': 51 })).Grom).toBe(10);
  });

  test('the log tells of no more damage than the target had hit points left', () => {
    // Grom has 10 x 5 + 25 = 75, and each blow deals 10.
    const blows = (hurt) =>
      reportOf(
        round(match().edit(fighters, 'Grom', { wounds: hurt }), {
          ...HITS,
          'islands/second-attack': 1,
        }),
      );
    expect(blows(62)).toContain('Aria strikes at Grom: 10 damage; second attack, 3 damage.');
    expect(blows(68)).toContain('Aria strikes at Grom: 7 damage.');
  });

  test('or 20% in points', () => {
    expect(chances(round(match().houseRule(speedInPoints, true)), 'islands/second-attack')).toEqual(
      [['Aria', 20]],
    );
  });
});

test('islands/declare: Intellect 30 against 10 declares second on 30 faces of 40', () => {
  const place = (face) =>
    round(duel(sky({ intellect: 30 })), { 'islands/declare': face }).get(fighters, 'Aria').declares;
  expect([place(1), place(30), place(31), place(40)]).toEqual([2, 2, 1, 1]);
});

test('islands/buffs: (base + items) x (1 + 30% + 10%)', () => {
  const buffed = (at) => round(at.order('Arden', 'buff Aria damage'), MISSES);
  const once = buffed(carrying(duel(), 'damage', 10));
  expect([wounds(round(once)).Grom, wounds(round(buffed(once))).Grom]).toEqual([26, 28]);
});

describe('islands/damage', () => {
  test('each kind meets its own defence', () => {
    const at = carrying(duel(sky({}, { physicalDefence: 3, magicDefence: 4 })), 'magicDamage', 6);
    expect(wounds(round(at)).Grom).toBe(10 - 3 + (6 - 4));
    expect(wounds(round(at.order('Arden', 'cast Aria Fire'))).Grom).toBe(10 + 6 - 4);
    expect(wounds(round(at.order('Arden', 'cast Aria Earth'))).Grom).toBe(10 - 3);
  });

  test('the chance to hit is 60% + accuracy - dodge', () => {
    expect(
      chances(
        round(knowing(duel(sky({ agility: 15 })), 'Aria', { Swords: 4 })),
        'islands/damage',
      ).sort(),
    ).toEqual([
      ['Aria', 69],
      ['Grom', 55],
    ]);
  });

  test.each(['look Aria', 'buff Aria speed'])('the GM’s figure holds beside “%s”', (line) => {
    const after = round(duel().edit(fighters, 'Aria', { damage: 33 }).order('Arden', line), MISSES);
    expect(wounds(after)).toEqual({ Aria: 0, Grom: 33 });
    expect(reportOf(after)).toContain('Aria harms Grom: 33 damage.');
  });

  test('the GM’s figure replaces the rolls, once', () => {
    const after = round(duel().edit(fighters, 'Aria', { damage: 33 }), MISSES);
    expect([wounds(after).Grom, wounds(round(after, MISSES)).Grom]).toEqual([33, 33]);
  });
});

describe('islands/control', () => {
  const mage = (magicDefence) =>
    knowing(duel(sky({ magic: 20 }, { magicDefence })), 'Aria', { 'System magic': 10, Darkness: 8 })
      .with(spells, {
        fighter: 'Aria',
        caster: 'Aria',
        island: 'Arden',
        spell: 'control',
        bonus: 0.2,
      })
      .order('Arden', 'control Aria Grom with Darkness');

  test('the rulebook’s example is 22%, and 0% against Magic defence 8', () => {
    expect(chances(round(mage(0)), 'islands/control')).toEqual([['Aria', 22]]);
    expect(reportOf(round(mage(8), { 'islands/control': 1 }))).toContain(
      'Aria casts domination on Grom, with a chance of 0%: it fails.',
    );
    expect(chances(round(mage(0).houseRule(buffIsAdded, true)), 'islands/control')).toEqual([
      ['Aria', 39],
    ]);
    expect(chances(round(carrying(mage(1), 'control', 5)), 'islands/control')).toEqual([
      ['Aria', 22 + 5 - 3],
    ]);
  });

  test('holds its target for the next two rounds', () => {
    const held = round(mage(0), { ...HITS, 'islands/control': 22 });
    const later = [held, round(held), round(round(held)), round(round(round(held)))];
    expect(later.map((at) => wounds(at).Aria)).toEqual([10, 10, 10, 20]);
  });
});

describe('islands/sight and islands/deception', () => {
  // Sight (20 + 10 + 4 / 2 + 8) / 2 = 20, against a deception of (30 + 20) / 2 = 25.
  const mages = () =>
    knowing(
      knowing(duel(sky({ magic: 30 }, { magic: 20 })), 'Aria', { 'System magic': 20 }),
      'Grom',
      {
        'System magic': 10,
        Sorcery: 4,
        Light: 8,
      },
    );
  const does = (at, order, face = 5) =>
    round(at.order('Arden', order), { ...MISSES, 'islands/deception': face });
  const tried = (face) => does(mages(), 'deceive Aria showing she drops her staff', face);
  /** All that Brenn is shown of a round, with the ids of the rules and the chances of the rolls. */
  const shown = ({ outcome: { events, rolls } }) =>
    [...events, ...rolls]
      .filter(({ audience }) => maySee({ sides: ['Brenn'] }, audience))
      .map(({ text, ...rest }) => ({ ...rest, text: text && say(text, 'en') }));
  const belief = 'Grom sees Aria: she drops her staff.';

  test('25 against 20 works 5% of the time, and the observer is not told of the roll', () => {
    expect(tried(5).outcome.rolls.filter(({ rule }) => rule === 'islands/deception')).toMatchObject(
      [{ threshold: 5, audience: 'gm' }],
    );
    expect(reportOf(tried(6), 'Brenn')).toEqual(reportOf(tried(6)));
    expect(reportOf(tried(5))).toEqual(reportOf(tried(6)));
    expect(reportOf(tried(5), 'Brenn')).toContain(belief);
    expect(reportOf(tried(5), 'Brenn').join()).not.toMatch(/deceiv/);
  });

  test('the deceived see the illusion in place of a buff, however hard they look', () => {
    const after = round(
      tried(5).order('Arden', 'buff Aria dodge').order('Brenn', 'look Grom'),
      MISSES,
    );
    expect(reportOf(after, 'Brenn')).toEqual(
      expect.arrayContaining([belief, 'Grom sees Aria: hit points 80 of 80; spells: none.']),
    );
    expect(reportOf(after, 'Brenn').join()).not.toMatch(/dodge/);
    expect(reportOf(after, 'Arden')).toContain('Aria casts a buff: dodge.');
  });

  test('a deception, and a buff behind it, cannot be told from a look', () => {
    // Striking, Grom's 40 is faster than Aria's spells at 30, and slower than her blows at 50.
    const faster = mages()
      .edit(creatures, 'Aria,Arden', { agility: 25 })
      .edit(creatures, 'Grom,Brenn', { agility: 20 })
      .edit(fighters, 'Aria', { standing: 'strike' })
      .edit(fighters, 'Grom', { standing: 'strike' });
    const [looked, deceived] = [does(faster, 'look Aria'), does(faster, 'deceive Aria')];
    expect(deceived.rows(spells)).toMatchObject([{ fighter: 'Grom', spell: 'illusion' }]);
    expect(reportOf(deceived)).toContain('Aria looks hard at Grom.');
    expect(chances(looked, 'islands/second-attack')).toHaveLength(1);
    expect(shown(deceived)).toEqual(shown(looked));
    expect(shown(does(deceived, 'buff Aria damage'))).toEqual(shown(does(looked, 'look Aria')));
  });

  test('the deceived still see the spells that were cast in the open', () => {
    const deceived = does(does(mages(), 'buff Aria speed'), 'deceive Aria');
    expect(
      reportOf(does(deceived.order('Brenn', 'look Grom'), 'buff Aria dodge'), 'Brenn'),
    ).toContain('Grom sees Aria: hit points 80 of 80; spells: speed.');
  });

  test('the undeceived see the truth', () => {
    const after = round(tried(6).order('Arden', 'buff Aria dodge').order('Brenn', 'look Grom'));
    expect(reportOf(after, 'Brenn')).toContain(
      'Grom sees Aria: hit points 80 of 80; spells: dodge.',
    );
  });

  test('it ends when sight rises to 26, or with damage', () => {
    const ends = 'Grom is no longer deceived by Aria.';
    expect(reportOf(round(tried(5), MISSES), 'Brenn')).not.toContain(ends);
    expect(reportOf(round(tried(5).order('Brenn', 'buff Grom sight'), MISSES), 'Brenn')).toContain(
      ends,
    );
    expect(reportOf(round(tried(5), HITS), 'Brenn')).toContain(ends);
  });
});
