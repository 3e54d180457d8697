import { decisions } from '../../../../src/engine/common/decisions';
import { tableDice } from '../../../../src/engine/common/table-dice';
import { empire } from '../../../../src/rulebooks/empire';
import { deliverChildren } from '../../../../src/rulebooks/empire/characters/birth';
import { pregnancies } from '../../../../src/rulebooks/empire/characters/pregnancies';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { gameAt, rollsOf } from '../../../support/game';
import { toldTo } from '../../audiences';
import { CALM, changeBy, under } from '../realm';
import { play, royalCourt } from './court';

const rule = 'empire/children';
const REFUSAL = `${rule} Arden Berta refusal`;
const CONCEPTION = `${rule} Arden Berta conception`;
const BIRTH = `${rule} Arden Berta birth`;

const propose = (before, conception, refusal = 100) =>
  play(before, 'court', { [REFUSAL]: refusal, [CONCEPTION]: conception });
const due = (before = royalCourt()) =>
  before.with(pregnancies, { mother: 'Berta', father: 'Otto', faction: 'Arden', due: 1 });
const deliver = (before, roll) => before.run(deliverChildren, { [BIRTH]: roll });
const children = (game) => game.where(characters, 'role', 'child');

describe('empire/children', () => {
  test('a refused proposal costs its 25 diplomatic points, and conception is not rolled', () => {
    const after = propose(royalCourt(), 1, 10);
    expect(changeBy(after, rule, 'Arden', 'diplomatic')).toBe(-25);
    expect(rollsOf(after, rule).map(({ label }) => label)).toEqual([REFUSAL]);
    expect(propose(royalCourt(), 1, 11).rows(pregnancies)).toHaveLength(1);
  });

  test.each([
    [0, 0, 25],
    [0.1, 0.05, 40],
  ])('with fertility %d and %d, conception is %i in 100', (his, hers, chance) => {
    const before = royalCourt({ fertility: his }, { fertility: hers });
    expect(propose(before, chance).rows(pregnancies)).toHaveLength(1);
    expect(propose(before, chance + 1).rows(pregnancies)).toHaveLength(0);
  });

  test('with no chance of conception, it is not rolled, and the chance is told as 0%', () => {
    const after = propose(under('fertility -40%', royalCourt()), 1);
    expect(rollsOf(after, rule).map(({ label }) => label)).toEqual([REFUSAL]);
    expect(after.told('campaign/order')).toEqual([expect.stringMatching(/[ (]0%/)]);
  });

  test('a 0 rolled in the thread conceives', () => {
    const before = royalCourt().with(tableDice, { label: CONCEPTION, result: 0 });
    expect(propose(before, 100).rows(pregnancies)).toHaveLength(1);
  });

  test('a child conceived in turn 1 is born in turn 4', () => {
    const next = (game) => game.advance({ ...CALM, [BIRTH]: 1 });
    const third = next(next(propose(royalCourt(), 1)));
    expect(children(third)).toHaveLength(0);
    expect(children(next(third))).toHaveLength(1);
    expect(next(third).rows(pregnancies)).toEqual([]);
  });

  test.each([
    [0, []],
    [1, ['male']],
    [5, ['male']],
    [6, ['female']],
    [10, ['female']],
    [11, ['male', 'male']],
    [12, ['female', 'female']],
    [13, ['female', 'male']],
  ])('a birth roll of %i gives %j', (roll, sexes) => {
    const born = children(deliver(due(), roll)).map(({ sex }) => sex);
    expect(born.sort()).toEqual(sexes);
  });

  test('a child has the parents’ average, rounded down, and no mage level', () => {
    const parents = royalCourt({ military: 6, martial: 80, mage: 2 }, { martial: 21, mage: 2 });
    expect(children(deliver(due(parents), 1))).toMatchObject([
      { faction: 'Arden', military: 3, martial: 50, mage: 0 },
    ]);
  });

  test.each([
    ['', 100, 'courtier'],
    ['dies', 1, 'dead'],
    ['roll', 75, 'courtier'],
    ['roll', 76, 'dead'],
  ])(
    'after a stillbirth, the answer “%s” with a roll of %i leaves her %s',
    (answer, roll, role) => {
      const asked = deliver(due(), 0).edit(decisions, [rule, 'Berta'], { answer });
      expect(asked.advance({ ...CALM, [rule]: roll }).get(characters, 'Berta').role).toBe(role);
    },
  );

  test('a dead mother bears no child', () => {
    const after = deliver(due(royalCourt({}, { role: 'dead' })), 1);
    expect([...children(after), ...after.rows(pregnancies)]).toEqual([]);
  });

  test('nobody is born while the family is switched off', () => {
    expect(children(deliver(due().houseRule(SYSTEMS.family, false), 1))).toEqual([]);
  });

  test.each([
    ['with no partner', royalCourt({}, { partner: null }), /no spouse or lover/],
    ['by a widower', royalCourt({}, { role: 'dead' }), /no spouse or lover/],
    ['with a sex left blank', royalCourt({}, { sex: null }), /cannot conceive/],
    ['during a pregnancy', due(), /already expecting/],
    ['without the price', royalCourt({}, {}, { diplomatic: 24 }), /Not enough/],
  ])('a proposal %s is rejected, and costs nothing', (_, before, reason) => {
    const after = propose(before, 1);
    expect(after.rejections()).toEqual([expect.stringMatching(reason)]);
    expect(changeBy(after, rule, 'Arden', 'diplomatic')).toBe(0);
  });

  test('a newborn’s name does not depend on another court’s', () => {
    const [{ character, nicknames }] = children(deliver(due(), 1));
    const namesake = { character: `${nicknames[0]} Brenn`, nicknames, faction: 'Brenn' };
    expect(children(deliver(due().with(characters, namesake), 1))).toMatchObject([{ character }]);
  });

  test('when the woman proposes, it is the man who may refuse, and she who is expecting', () => {
    const after = play(royalCourt(), 'court Berta', {
      [`${rule} Arden Otto refusal`]: 100,
      [CONCEPTION]: 1,
    });
    expect(rollsOf(after, rule).map(({ subject }) => subject[1])).toEqual(['Otto', 'Berta']);
    expect(after.rows(pregnancies)).toMatchObject([{ mother: 'Berta', father: 'Otto' }]);
    expect(play(royalCourt(), 'court Berta', { [rule]: 1 }).told('campaign/order')).toEqual([
      expect.stringContaining('Otto'),
    ]);
  });

  test('a woman who carries a child for another court cannot propose', () => {
    const before = royalCourt().with(pregnancies, { mother: 'Berta', faction: 'Brenn', due: 9 });
    expect(play(before, 'court Berta').rejections()).toEqual([expect.stringMatching(/expecting/)]);
  });

  test('two women cannot conceive', () => {
    expect(propose(royalCourt({ sex: 'female' }), 1).rejections()).toEqual([
      expect.stringMatching(/cannot conceive/),
    ]);
  });

  test('a child with no father named takes after the mother', () => {
    const before = due(royalCourt({}, { military: 5 })).edit(pregnancies, 'Berta', {
      father: null,
    });
    expect(children(deliver(before, 1))).toMatchObject([{ military: 5 }]);
  });

  test('a birth, a stillbirth and the mother’s fate are told to her faction alone', () => {
    const stillbirth = deliver(due(), 0);
    const told = [deliver(due(), 1), stillbirth, stillbirth.advance(CALM)];
    expect(told.map((after) => toldTo(after, rule)[0])).toEqual(['Arden', 'Arden', 'Arden']);
    expect(stillbirth.where(decisions, 'rule', rule)).toMatchObject([{ side: 'Arden' }]);
  });

  test('names do not run out', () => {
    let game = royalCourt();
    for (let births = 0; births < 25; births++) game = deliver(due(game), 11);
    expect(new Set(children(game).map(({ character }) => character)).size).toBe(50);
  });

  test('a newborn is named in the campaign’s language, and rolls under one label in all', () => {
    const [english, korean] = ['en', 'ko'].map((language) => {
      const born = deliver(gameAt([empire], { ...due().position, language }), 1);
      const [name] = children(born)[0].nicknames;
      const [{ label }] = rollsOf(play(born, `train ${name} military`), 'empire/grow-skill');
      return { name, label };
    });
    expect(korean.name).toMatch(/^[가-힣]+$/);
    expect(korean.label).toBe(english.label);
  });
});
