import { buildingKinds } from '../../../src/rulebooks/civilization/tables/building-kinds';
import {
  anyWarStopsTrade,
  veteransReturn,
} from '../../../src/rulebooks/civilization/tables/house-rules';
import { lands } from '../../../src/rulebooks/civilization/tables/lands';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { offers, relations } from '../../../src/rulebooks/civilization/tables/relations';
import { knowledge } from '../../../src/rulebooks/civilization/tables/technologies';
import { CALM, changed, squadsIn, squadsOn, world } from './world';

const trading = (now) => now.with(relations, { nation: 'Rome', other: 'Egypt', state: 'trade' });
const knowing = (now, nation, ...all) =>
  now.with(knowledge, ...all.map((technology) => ({ nation, technology })));
const after = (now, ...lines) => now.order('Rome', ...lines).advance(CALM);

describe('civilization/budget', () => {
  test('gains 0.1 a person, with fractions; civilization/unspent loses the rest', () => {
    const now = world('r', { population: 105 }).advance();
    expect(changed(now, 'budget', 'resource')).toBe(10.5);
    expect(changed(now, 'unspent', 'resource')).toBe(-10.5);
    expect(now.get(nations, 'Rome')).toMatchObject({ resource: 0, population: 126, budget: 12.6 });
  });

  test('takes in gains from outside, once', () => {
    const now = world('r', { population: 100 }).edit(nations, 'Rome', { resource: 6 });
    expect(after(now, 'build Farm A1').rejections()).toEqual([]);
    expect(after(now.advance(), 'build Farm A1').rejections()).toEqual([
      'That costs 16, and 12 is left of the budget.',
    ]);
  });

  test('a rejected order costs nothing and builds nothing', () => {
    const now = after(world('r', { population: 100 }), 'build Farm A1');
    expect(now.get(lands, 'A1').building).toBe(null);
    expect(changed(now, 'unspent', 'resource')).toBe(-10);
  });
});

describe('civilization/recruit', () => {
  test('costs 1 resource and 1 person, with no pay that turn', () => {
    const now = after(world('r'), 'recruit 7 archers in A1');
    expect(squadsIn(now)).toEqual(squadsOn('R7a'));
    expect(['resource', 'population'].map((it) => changed(now, 'recruit', it))).toEqual([-7, -7]);
    expect(changed(now, 'upkeep', 'resource')).toBe(0);
  });

  test('needs an own cell, empty or of the same type', () => {
    const now = after(world('rR1i .'), 'recruit 1 archers A1', 'recruit 1 archers B1');
    expect(now.rejections()).toEqual([
      expect.stringMatching(/another squad/),
      'B1 is not your cell.',
    ]);
  });

  test('disbanded soldiers come home only by the switch', () => {
    const home = (now) => changed(after(now, 'disband 3 A1'), 'recruit', 'population');
    expect([home(world('R5i')), home(world('R5i').houseRule(veteransReturn, true))]).toEqual([
      0, 3,
    ]);
  });
});

test('civilization/upkeep is 0.2 each, and just enough leave the largest squad', () => {
  expect(changed(world('R15i').advance(CALM), 'upkeep', 'resource')).toBe(-3);
  // A budget of 10 pays 50 of the 57.
  expect(squadsIn(world('R17i R40a', { population: 100 }).advance())).toEqual(
    squadsOn('R17i R33a'),
  );
});

describe('civilization/buildings', () => {
  const farm = (condition = null) => world('r').edit(lands, 'A1', { building: 'Farm', condition });

  test('one road and one other, on own plains, with the technology', () => {
    const lines = [
      'Road A1',
      'Farm A1',
      'Road A1',
      'Workshop A1',
      'Road B1',
      'Market B1',
      'Farm C1',
    ];
    const now = after(world('r ^r e'), ...lines.map((it) => `build ${it}`));
    expect(now.get(lands, 'A1')).toMatchObject({ road: true, building: 'Farm' });
    expect(changed(now, 'buildings', 'resource')).toBe(-20);
    const reasons = [/has: Road/, /has: Farm/, /No road/, /needs Currency/, /not your/];
    expect(now.rejections()).toEqual(reasons.map((it) => expect.stringMatching(it)));
  });

  test('demolition refunds half, to spend at once', () => {
    const now = after(
      farm().edit(nations, 'Rome', { population: 120 }),
      'demolish A1',
      'build Workshop A1',
    );
    expect(now.get(lands, 'A1').building).toBe('Workshop');
    expect(changed(now, 'buildings', 'resource')).toBe(8 - 20);
  });

  test('a broken one is repaired for half, or cleared for nothing', () => {
    expect(changed(after(farm('broken'), 'repair A1'), 'buildings', 'resource')).toBe(-8);
    const cleared = after(farm('broken'), 'demolish A1');
    expect([changed(cleared, 'buildings', 'resource'), cleared.get(lands, 'A1').building]).toEqual([
      0,
      null,
    ]);
  });

  test('only a working one has its effect', () => {
    const mint = (condition) =>
      farm(condition).edit(buildingKinds, 'Farm', {
        effect: [{ target: 'tax', value: 0.5, percent: true }],
      });
    const tax = (now) => changed(now.advance(CALM), 'budget', 'resource');
    const all = [
      mint(null),
      mint('broken'),
      after(mint(null), 'switch off A1'),
      after(mint('off'), 'switch on A1'),
    ];
    expect(all.map(tax)).toEqual([150, 100, 100, 150]);
  });
});

describe('civilization/trade', () => {
  const income = (now, nation = 'Rome') => changed(now.advance(CALM), 'trade', 'resource', nation);

  test('brings both 0.02 a person of the other, raised by technologies', () => {
    const now = knowing(
      trading(world('r e')).edit(nations, 'Egypt', { population: 500 }),
      'Rome',
      'Wheel',
      'Currency',
    );
    expect([income(now), income(now, 'Egypt')]).toEqual([10 * 1.75, 20]);
  });

  test('begins when both agree, at most a turn apart', () => {
    const offered = after(world('r e'), 'offer trade to Egypt');
    expect(offered.rows(offers)).toEqual([{ to: 'Egypt', from: 'Rome', offer: 'trade' }]);
    const answered = (now) =>
      now.order('Egypt', 'accept trade with Rome').advance(CALM).rows(relations).length;
    const together = world('r e').order('Rome', 'trade with Egypt');
    expect([together, offered, offered.advance(CALM)].map(answered)).toEqual([1, 1, 0]);
  });

  test('needs a border or an unbroken road, every turn', () => {
    const paved = (...cells) =>
      cells.reduce((now, cell) => now.edit(lands, cell, { road: true }), trading(world('r p p e')));
    expect(income(paved('A1', 'B1', 'C1', 'D1'))).toBe(20);
    expect(income(paved('A1', 'B1', 'D1'))).toBe(0);
    expect(after(world('r . e'), 'offer trade to Egypt').rejections()[0]).toMatch(/No border/);
  });

  test('another war stops it only by the switch', () => {
    const now = trading(world('r e', { wars: 'EP' }));
    expect([income(now), income(now.houseRule(anyWarStopsTrade, true))]).toEqual([20, 0]);
  });
});

test('civilization/war ends trade, beats an offer, and takes two to end', () => {
  expect(after(trading(world('r e')), 'declare war on Egypt').rows(relations)).toMatchObject([
    { state: 'war' },
  ]);
  const war = after(world('r e').order('Egypt', 'offer trade to Rome'), 'declare war on Egypt');
  expect(war.rows(offers)).toEqual([]);
  const offered = after(war, 'offer peace to Egypt');
  expect(offered.rows(relations)).toHaveLength(1);
  expect(offered.order('Egypt', 'accept peace with Rome').advance(CALM).rows(relations)).toEqual(
    [],
  );
});

describe('civilization/research', () => {
  test('buys points at the science bonus, remembers them, and takes no more than it needs', () => {
    const begun = after(knowing(world('r'), 'Rome', 'Writing'), 'research Bronze Working 8');
    expect(begun.get(knowledge, 'Rome', 'Bronze Working')).toMatchObject({
      spent: 10,
      progress: 'begun',
    });
    const done = after(begun, 'research Bronze Working 50');
    expect(done.get(knowledge, 'Rome', 'Bronze Working')).toMatchObject({
      spent: 30,
      progress: 'researched',
    });
    expect(changed(done, 'research', 'resource')).toBe(-16);
  });

  test('spends points in hand first, and respects prerequisites', () => {
    const now = after(
      world('r').edit(nations, 'Rome', { points: 10 }),
      'research Masonry',
      'research Pottery',
    );
    expect(now.rejections()).toEqual(['That needs Pottery first.']);
    expect(['points', 'resource'].map((it) => changed(now, 'research', it))).toEqual([-10, -5]);
  });
});

describe('civilization/gift', () => {
  const rome = (cells) =>
    world('r e').with(knowledge, { nation: 'Rome', technology: 'Wheel', ...cells });

  test('costs the points spent over the receiver’s science', () => {
    const now = after(
      knowing(trading(rome({ spent: 90 })), 'Egypt', 'Philosophy'),
      'gift Wheel to Egypt',
    );
    expect(changed(now, 'gift', 'resource')).toBe(-60);
    expect(now.get(knowledge, 'Egypt', 'Wheel').progress).toBe('received');
  });

  test('costs the list price if the giver never researched it', () => {
    const now = after(trading(rome({ progress: 'received', spent: 1 })), 'gift Wheel to Egypt');
    expect(changed(now, 'gift', 'resource')).toBe(-25);
  });

  test('waits for a turn of trade', () => {
    const first = after(
      rome({}).order('Egypt', 'trade Rome'),
      'trade Egypt',
      'gift Wheel to Egypt',
    );
    expect(first.rejections()).toEqual([expect.stringMatching(/needs trade/)]);
    expect(after(first, 'gift Wheel to Egypt').rejections()).toEqual([]);
  });
});
