import { effects } from '../../../src/engine/common/effects';
import { events } from '../../../src/rulebooks/civilization/events/event-table';
import {
  eventsPerTurn,
  winnerUnharmed,
} from '../../../src/rulebooks/civilization/tables/house-rules';
import { lands } from '../../../src/rulebooks/civilization/tables/lands';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { relations } from '../../../src/rulebooks/civilization/tables/relations';
import { knowledge } from '../../../src/rulebooks/civilization/tables/technologies';
import { CALM, changed, squadsIn, squadsOn, world } from './world';

const after = (now, ...lines) => now.order('Rome', ...lines).advance(CALM);
const rome = (now) => now.get(nations, 'Rome');

test('civilization/growth is 20%, rounded down', () => {
  expect(rome(world('r', { population: 109 }).advance()).population).toBe(130);
});

test('civilization/crowding is tested before growth, and is a standing +2', () => {
  const full = world('r', { population: 200, homes: false })
    .edit(nations, 'Rome', { population: 100 })
    .advance();
  expect([rome(full).population, full.outcome.rolls]).toEqual([120, []]);
  const crowded = full.advance(CALM).advance(CALM);
  expect(rome(crowded)).toMatchObject({ population: 120, unrest: 0 });
  expect(crowded.outcome.rolls).toMatchObject([{ threshold: 2 }]);
});

test('civilization/unrest: +1 a full tenth recruited, +1 for broken trade, +2 for war, then -1', () => {
  const rich = world('r e', { population: 100 }).edit(nations, 'Rome', { resource: 50 });
  const partners = rich.with(relations, { nation: 'Egypt', other: 'Rome', state: 'trade' });
  const all = [
    after(rich, 'recruit 19 archers A1'),
    after(rich, 'recruit 15 archers A1', 'recruit 15 archers A1'),
    after(partners, 'end trade with Egypt'),
    after(rich, 'declare war on Egypt'),
    after(partners, 'declare war on Egypt'),
  ];
  expect(all.map((now) => now.outcome.rolls[0].threshold)).toEqual([1, 3, 1, 2, 3]);
  expect(all.map((now) => rome(now).unrest)).toEqual([0, 2, 0, 1, 2]);
});

test('civilization/revolution comes on a d20 at or under unrest, before it falls', () => {
  const roll = (face) =>
    world('rR8i', { population: 100 })
      .edit(nations, 'Rome', { unrest: 3 })
      .advance({ 'civilization/revolution': face });
  expect(rome(roll(4))).toMatchObject({ population: 120, unrest: 2 });
  expect(rome(roll(3))).toMatchObject({ population: 108, unrest: 0 });
  expect(squadsIn(roll(3))).toEqual(squadsOn('R6i'));
});

describe('civilization/events', () => {
  const only = (event) => {
    const start = world('r', { population: 100, homes: false }).houseRule(eventsPerTurn, 2);
    return start
      .rows(events)
      .reduce((now, row) => now.edit(events, row.event, { weight: +(row.event === event) }), start);
  };

  test('one nation may get both, and their gains arrive next turn', () => {
    expect(rome(only('Gold in the river').advance())).toMatchObject({ resource: 60, budget: 72 });
  });

  test('a modifier lasts its turns, and the next budget is foretold rightly', () => {
    const struck = only('Parched fields').advance().houseRule(eventsPerTurn, 0);
    const [second, third] = [struck.advance(CALM), struck.advance(CALM).advance(CALM)];
    expect([second, third].map((now) => changed(now, 'budget', 'resource'))).toEqual([9.6, 9.6]);
    expect([struck, second, third].map((now) => rome(now).budget)).toEqual([9.6, 9.6, 12]);
    expect(third.rows(effects)).toEqual([]);
  });
});

describe('civilization/battle', () => {
  test('a fortress adds to the bonus of the type, on its own cell', () => {
    const fort = world('R30i eE20a e', { wars: 'RE' });
    const attack = (cell) =>
      squadsIn(after(fort.edit(lands, cell, { building: 'Fortress' }), 'move A1 B1'));
    // 20 x (1 + 50% + 50%) - 30 = 10, which is 5 archers.
    expect([attack('B1'), attack('C1')]).toEqual([squadsOn('. E5a'), []]);
  });

  test('by the switch, the winner loses nobody', () => {
    const now = world('R9i E8i', { wars: 'RE' }).houseRule(winnerUnharmed, true);
    expect(squadsIn(after(now, 'move A1 B1'))).toEqual(squadsOn('. R9i'));
  });
});

describe('civilization/capture', () => {
  const people = (now) => ['Rome', 'Egypt'].map((it) => changed(now, 'capture', 'population', it));

  test('takes only the cell where a squad ends, for population / cells', () => {
    const now = after(world('R5i e e e', { wars: 'RE' }), 'move A1 C1');
    expect(['B1', 'C1'].map((cell) => now.get(lands, cell).nation)).toEqual(['Egypt', 'Rome']);
    expect(people(now)).toEqual([125, -250]);
  });

  test('uses the figures from before all of the turn’s captures', () => {
    // Egypt loses 2 of 4 cells, 500 people; Rome 1 of 2, 500 too. Each gains half.
    expect(people(world('eR1i eR1i e rE1i', { wars: 'RE' }).advance(CALM))).toEqual([-250, -250]);
  });
});

test('civilization/damage breaks a building on 50 or under, but no fortress or road', () => {
  const taken = (roll) =>
    world('eR1i eR1i', { wars: 'RE' })
      .edit(lands, 'A1', { building: 'Farm', road: true })
      .edit(lands, 'B1', { building: 'Fortress' })
      .advance({ ...CALM, 'civilization/damage': roll });
  const conditions = (now) => ['A1', 'B1'].map((cell) => now.get(lands, cell).condition);
  expect([conditions(taken(50)), conditions(taken(51))]).toEqual([
    ['broken', null],
    [null, null],
  ]);
  expect(taken(1).get(lands, 'A1').road).toBe(true);
});

test('civilization/conquest takes everyone, shares the technologies and disbands the squads', () => {
  const now = world('rE1i rP1i R9c e p', { wars: 'RE RP', population: 101, homes: false })
    .with(
      knowledge,
      { nation: 'Rome', technology: 'Wheel' },
      { nation: 'Rome', technology: 'Writing', progress: 'begun' },
    )
    .advance(CALM);
  expect(rome(now).population).toBe(0);
  expect(
    now.where(knowledge, 'progress', 'received').map((it) => it.nation + it.technology),
  ).toEqual(['EgyptWheel', 'PersiaWheel']);
  expect([squadsIn(now), now.rows(relations)]).toEqual([squadsOn('E1i P1i'), []]);
  expect(after(now, 'research Pottery').rejections()).toEqual([
    expect.stringMatching(/no land left/),
  ]);
});

describe('civilization/settle', () => {
  test('a caravan costs 20 and no soldier', () => {
    const now = after(world('R1i .'), 'move A1 B1', 'caravan to B1');
    expect([now.get(lands, 'B1').nation, changed(now, 'settle', 'resource')]).toEqual([
      'Rome',
      -20,
    ]);
    expect(squadsIn(now)).toEqual(squadsOn('. R1i'));
  });

  test('a claim that fails is refunded', () => {
    const foiled = world('R4i . E1i').order('Egypt', 'move C1 B1');
    const now = after(foiled, 'settle A1', 'caravan B1', 'move 1 A1 B1');
    expect([now.find(lands, 'A1'), now.find(lands, 'B1'), rome(now).resource]).toEqual([
      undefined,
      undefined,
      20,
    ]);
  });

  test('caravans that nobody was to meet do not save the budget for the next turn', () => {
    const now = after(world('R1i . . / . . .'), 'caravan B1', 'caravan B2', 'caravan C1');
    expect([rome(now).resource, changed(now, 'settle', 'resource')]).toEqual([0, 0]);
  });
});

test('civilization/budget: the next one keeps what is too little to pay a soldier', () => {
  // 21 people become 25, who pay 2.5. That keeps 12 of the 13 soldiers, for 2.4.
  const now = world('rR13i', { population: 21 }).edit(nations, 'Rome', { resource: 1 }).advance();
  expect(rome(now).budget).toBe(0.1);
});
