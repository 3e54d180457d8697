import { effects } from '../../../src/engine/common/effects';
import { say } from '../../../src/engine/text/language';
import { events } from '../../../src/rulebooks/civilization/events/event-table';
import { formulas } from '../../../src/rulebooks/civilization/formulas';
import {
  soldierPeople,
  winnerUnharmed,
} from '../../../src/rulebooks/civilization/tables/house-rules';
import { lands } from '../../../src/rulebooks/civilization/tables/lands';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { knowledge } from '../../../src/rulebooks/civilization/tables/technologies';
import { rollsOf } from '../../support/game';
import { calculated } from '../formula';
import { CALM, changed, squadsIn, squadsOn, world } from './world';

const after = (now, ...lines) => now.order('Rome', ...lines).advance(CALM);
const under = (effect, now, side = 'Rome') => now.with(effects, { side, name: 'Omen', effect });
const rome = (now) => now.get(nations, 'Rome');

describe('civilization/recruit', () => {
  const raised = (now) => squadsIn(after(now, 'recruit all archers in A1'));
  const small = () => world('r', { population: 105 });

  test('“all” is as many whole soldiers as both the budget and the people allow', () => {
    expect(raised(small())).toEqual(squadsOn('R10a'));
    const rich = small().edit(nations, 'Rome', { resource: 500 });
    expect(raised(rich)).toEqual(squadsOn('R105a'));
    expect(raised(rich.houseRule(soldierPeople, 2))).toEqual(squadsOn('R52a'));
  });

  test('a budget of 0.5 raises nobody', () => {
    expect(after(world('r', { population: 5 }), 'recruit all archers A1').rejections()).toEqual([
      'That comes to no soldiers.',
    ]);
  });

  test('a bonus makes soldiers free at best', () => {
    const now = after(under('recruiting -3', small()), 'recruit all archers in A1');
    expect([squadsIn(now), changed(now, 'recruit', 'resource')]).toEqual([squadsOn('R105a'), 0]);
  });
});

describe('civilization/upkeep', () => {
  test('when the largest squad is too few, the rest leave the next', () => {
    // A budget of 1 pays 5 of the 15.
    const now = world('R7i R8a', { population: 10 }).advance();
    expect([squadsIn(now), changed(now, 'upkeep', 'resource')]).toEqual([squadsOn('R5i'), -1]);
  });

  test('a bonus never makes it an income', () => {
    expect(changed(under('upkeep -9', world('R5i')).advance(CALM), 'upkeep', 'resource')).toBe(0);
  });
});

describe('civilization/budget', () => {
  test('a loss cannot take it below 0', () => {
    const now = world('r', { population: 100 }).edit(nations, 'Rome', { resource: -50 }).advance();
    expect([rome(now).resource, changed(now, 'unspent', 'resource')]).toEqual([0, 0]);
  });

  test('CIV_INCOME adds 0.02 a partner’s person to 0.1 of one’s own', () => {
    expect(calculated(formulas, 'CIV_INCOME', [500, 1000], world('r'))).toBe(50 + 20);
  });
});

test.each([
  ['speed +25%', '. . R5i .'],
  ['speed -5', '. R5i . .'],
])('civilization/move: under “%s” a squad has whole points, and one at least', (effect, end) => {
  expect(squadsIn(after(under(effect, world('R5i . . .')), 'move A1 D1'))).toEqual(squadsOn(end));
});

describe('civilization/battle', () => {
  test('equals destroy each other even if a winner would lose nobody', () => {
    const now = world('R8i E8i', { wars: 'RE' }).houseRule(winnerUnharmed, true);
    expect(squadsIn(after(now, 'move A1 B1'))).toEqual([]);
  });

  test('no penalty of the loser’s adds soldiers to the winner', () => {
    const now = under('strength -2', world('R9i E4i', { wars: 'RE' }), 'Egypt');
    expect(squadsIn(after(now, 'move A1 B1'))).toEqual(squadsOn('. R9i'));
  });
});

test('civilization/capture: of 107 people on 3 cells, 35 are lost and 17 gained', () => {
  const now = after(world('R5i e e', { wars: 'RE', population: 107 }), 'move A1 B1');
  const people = ['Egypt', 'Rome'].map((nation) => changed(now, 'capture', 'population', nation));
  expect(people).toEqual([-35, 17]);
});

test('civilization/settle: a caravan foiled two cells away is within reach, and refunded', () => {
  const foiled = world('R1i . . E1i').order('Egypt', 'move D1 C1');
  const now = after(foiled, 'move A1 C1', 'caravan C1');
  expect([now.find(lands, 'C1'), rome(now).resource]).toEqual([undefined, 20]);
});

test('civilization/growth: a penalty stops it, and kills nobody', () => {
  expect(rome(under('growth -50', world('r', { population: 100 })).advance()).population).toBe(100);
});

test.each([
  ['housing +12.5%', 112, false],
  ['housing +12.5%', 113, true],
  ['housing -500', 0, false],
])('civilization/crowding: one cell with “%s” and %i people: %s', (effect, population, crowded) => {
  const now = under(effect, world('r', { population, homes: false })).advance(CALM);
  expect(rollsOf(now, 'civilization/revolution').some(({ subject }) => subject[0] === 'Rome')).toBe(
    crowded,
  );
});

test.each([
  ['calm +50%', 2],
  ['calm +5', 0],
  ['calm -5', 3],
])('civilization/unrest: under “%s”, 3 becomes %i', (effect, left) => {
  const now = under(effect, world('r', { population: 100 })).edit(nations, 'Rome', { unrest: 3 });
  expect(rome(now.advance(CALM)).unrest).toBe(left);
});

describe('civilization/revolution', () => {
  const restless = (map) => world(map, { population: 100 }).edit(nations, 'Rome', { unrest: 3 });
  const rolling = (face, now) => now.advance({ 'civilization/revolution': face });
  const costing = (target, value) =>
    restless('rR7i').edit(events, 'Revolution', { effect: [{ target, value, percent: false }] });

  test.each([
    [3, 'revolution'],
    [4, 'quiet'],
  ])('a roll of %i against unrest 3 is logged as “%s”', (face, logged) => {
    const [roll] = rollsOf(rolling(face, restless('r')), 'civilization/revolution');
    expect(say(roll.outcome, 'en')).toBe(logged);
  });

  test('it takes no more soldiers than there are', () => {
    expect(changed(rolling(1, costing('soldiers', -50)), 'revolution', 'soldiers', 'A1')).toBe(-7);
  });

  test('a loss of resource leaves a next budget of 0 at worst', () => {
    expect(rome(rolling(1, costing('resource', -500))).budget).toBe(0);
  });

  test.each([
    [-1, 0],
    [3.9, 0.15],
    [21, 1],
  ])('CIV_REVOLUTION_CHANCE of %d is %d', (unrest, chance) => {
    expect(calculated(formulas, 'CIV_REVOLUTION_CHANCE', [unrest], world('r'))).toBe(chance);
  });
});

describe('civilization/research', () => {
  test('points spent beyond a lowered price finish it for nothing, and are not paid back', () => {
    const begun = { nation: 'Rome', technology: 'Wheel', progress: 'begun', spent: 40 };
    const now = after(world('r').with(knowledge, begun), 'research Wheel');
    expect(now.get(knowledge, 'Rome', 'Wheel')).toMatchObject({
      progress: 'researched',
      spent: 40,
    });
    expect(now.ledger('civilization/research')).toEqual([]);
  });

  test('with no science at all, it is rejected and costs nothing', () => {
    const now = after(under('science -100%', world('r')), 'research Wheel');
    expect([now.rejections().length, now.ledger('civilization/research')]).toEqual([1, []]);
  });
});
