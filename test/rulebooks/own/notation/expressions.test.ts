import { exact, say, verbatim } from '../../../../src/engine';
import { checkExpression, evaluate, explain, Fault } from '../../../../src/rulebooks/own/notation';
import { ok, SAMPLE, SampleGame, scope, value } from './support';

const gives = (cases) =>
  test.each(cases)('%s is %s', (text, expected) => expect(value(text)).toBe(expected));

describe('values and operators', () => {
  gives([
    ['12', 12],
    ['.5', 0.5],
    ['30%', 0.3],
    ['"say ""hi"""', 'say "hi"'],
    ['TRUE', true],
    ['FALSE()', false],
    ['TURN', 3],
    ['2 + 3 * 4', 14],
    ['(2 + 3) * 4', 20],
    ['10 - 3 - 2', 5],
    ['24 / 4 / 2', 3],
    ['2 * 3 ^ 2', 18],
    ['2 ^ 3 ^ 2', 512],
    ['-2 ^ 2', 4],
    ['2 ^ -2', 0.25],
    ['5 - -3', 8],
    ['"a" & 1 + 2 & Faction & Mood', 'a3NordmarkStable'],
    ['"Army " & 1000', 'Army 1000'],
    ['1 + 1 = 2', true],
    ['1 <> 1', false],
    ['2 <= 2', true],
    ['2 < 2', false],
    ['3 >= 4', false],
    ['"FEN" = "fen"', true],
    ['Gold > 5 and Grain > 99 or TURN = 3', true],
    ['TURN = 3 or Gold > 5 and Grain > 99', true],
    ['not Gold > 500 and not Grain > 5', false],
    ['Gold > 5 AND (Grain > 99 OR TURN = 4)', false],
  ]);
});

describe('arithmetic is exact', () => {
  gives([
    ['0.1 + 0.2 = 0.3', true],
    ['FLOOR(1 / 3 * 3)', 1],
    ['FLOOR(100 * 1.15)', 115],
    ['ROUND(1.005, 2)', 1.01],
    ['1.05 ^ 100 / 1.05 ^ 99 = 1.05', true],
  ]);

  test('a sum of thousands of thirds and sevenths stays exact', () => {
    const rows = Array.from({ length: 4200 }, (_, at) => [`r${at}`, at % 2 ? 3 : 7]);
    const sample = { Events: { ...SAMPLE.Events, rows } };
    expect(value('SUM(ALL(Events), 1 / Weight) = 700 + 300', sample)).toBe(true);
  });
});

describe('functions', () => {
  gives([
    ['IF(Gold > 50, 10, 1 / (Grain - 50))', 10],
    ['IF(FALSE, Mood, "Booming")', 'Booming'],
    ['IF(TRUE, Ally, "nobody")', 'Sarn'],
    ['IF(FALSE, Ally, "nobody")', 'nobody'],
    ['AND(FALSE, 1 / (Grain - 50) > 0)', false],
    ['OR(FALSE, FALSE, TRUE)', true],
    ['NOT(TRUE)', false],
    ['MIN(4, 2, 3)', 2],
    ['MAX(4; 2; 7)', 7],
    ['ABS(-2.5)', 2.5],
    ['MOD(7, 3)', 1],
    ['MOD(-7, 3)', 2],
    ['FLOOR(-2.5)', -3],
    ['FLOOR(47, 5)', 45],
    ['CEILING(2.1)', 3],
    ['CEILING(41, 5)', 45],
    ['ROUND(-2.5)', -3],
    ['ROUND(1250, -2)', 1300],
    ['ROUND(-1.25, 1)', -1.3],
    ['ROUND(90000000000000 + 2 / 3, 4) - 90000000000000', 0.6667],
    ['ROUNDDOWN(-2.59, 1)', -2.5],
    ['ROUNDUP(-2.1)', -3],
    ['SQRT(2)', 1.414214],
    ['VALUE(LOOKUP(Bands, 9).From) + VALUE("50%")', 7.5],
    ['RUNG(Mood)', 2],
    ['ISBLANK(Ally)', false],
    ['ISBLANK(Ally.Ally)', true],
  ]);
});

describe('names and rows', () => {
  gives([
    ['gOLD', 100],
    ['[Tax rate] * Gold', 10],
    ['Tax rate * Gold', 10],
    ['Ally.Gold', 30],
    ['Ally.[Tax rate]', 0.25],
    ['Ally = "sarn"', true],
    ['Ally = "Atlantis"', false],
    ['Ally = Faction', false],
    ['Ally.Ally = ""', true],
    ['Mood > "Poor"', true],
    ['Booming <= Mood', false],
    ['SUM(Regions, Tax)', 30],
    ['SUM(Regions, Tax * [Tax rate], Mine)', 2],
    ['SUM(ALL(Regions), Tax)', 55],
    ['SUM(Ally.Regions, Tax)', 25],
    ['SUM(ALL(Factions), COUNT(Regions) * Gold)', 230],
    ['COUNT(Regions)', 2],
    ['COUNT(ALL(Regions), Owner <> Faction)', 1],
    ['COUNT(Regions, Mine = yes)', 1],
    ['LARGEST(Regions, Tax)', 20],
    ['SMALLEST(Regions, Tax)', 10],
    ['LARGEST(Regions, Tax, Farms > 9)', 0],
    ['AVERAGE(Regions, Farms)', 2.5],
    ['FIND(Regions, Mine)', 'Hollow'],
    ['ISBLANK(FIND(Regions, Tax > 99))', true],
    ['TOP(ALL(Regions), Tax).Owner', 'Sarn'],
    ['LOOKUP(Bands, 11).Result', 'success'],
    ['LOOKUP(Bands, 9.99).Result', 'partial success'],
    ['LOOKUP(Bands, 7).Result', 'partial success'],
    ['LOOKUP(Bands, 2).Result', 'failure'],
    ['LOOKUP(Regions, "dune").Tax', 25],
    ['PICK(Events, Weight < 2)', 'Flood'],
  ]);

  test('a slot comes before a column, and a column before a house rule', () => {
    const constants = ['Grain', 'Toll'].map((id) => ({
      id,
      name: verbatim(id),
      type: { is: 'number' },
    }));
    const wider = { ...scope, constants, slots: [{ name: 'gold', type: { is: 'number' } }] };
    const game = Object.assign(new SampleGame(SAMPLE), { constant: () => exact(7) });
    const frame = { ...game.frame(), values: new Map([['gold', exact(1)]]) };
    const result = (text) => evaluate(ok(checkExpression(text, wider)), frame).toNumber();
    expect(['Gold', 'Grain', 'toll', 'SUM(ALL(Factions), Gold)'].map(result)).toEqual([
      1, 50, 7, 130,
    ]);
  });

  test('PICK hands the game its weights', () => {
    const game = new SampleGame(SAMPLE);
    const pick = jest.spyOn(game, 'pick');
    evaluate(ok(checkExpression('PICK(Events, Weight * 2)', scope)), game.frame());
    expect(pick.mock.calls[0][1].map((weight) => weight.toNumber())).toEqual([6, 2]);
  });

  test('it tells which columns it reads, and who may see them', () => {
    const { uses, seenBy } = ok(checkExpression('Gold + SUM(Regions, Tax)', scope));
    expect(uses.columns.map(({ tab, column }) => `${tab}.${column}`)).toEqual([
      'Factions.Gold',
      'Regions.Owner',
      'Regions.Region',
      'Regions.Tax',
    ]);
    expect([uses.dice, seenBy]).toEqual([false, 'owner']);
  });
});

describe('dice', () => {
  test.each([
    ['2d6+1', { count: 2, sides: 6, add: 1 }],
    ['2D6 − 1', { count: 2, sides: 6, add: -1 }],
    ['2d6+1*3', { count: 2, sides: 6, add: 0 }],
    ['d20', { count: 1, sides: 20, add: 0 }],
    ['3d+1', { count: 3, sides: 6, add: 1 }],
    ['к20', { count: 1, sides: 20, add: 0 }],
    ['3Д6', { count: 3, sides: 6, add: 0 }],
    ['5~15', { sides: 11, add: 4, range: true }],
    ['5..15', { sides: 11, add: 4, range: true }],
    ['-3~3', { sides: 7, add: -4 }],
    ['Gold -3~5', { sides: 3, add: 2 }],
    ['[dice 1 100]', { sides: 100, add: 0 }],
    ['.dice 1 100.', { sides: 100, add: 0 }],
    ['ROLL(COUNT(Regions), 8)', { count: 2, sides: 8, add: 0 }],
    ['RANDBETWEEN(1, Grain)', { sides: 50, add: 0 }],
  ])('%s is one roll', (text, spec) => {
    const game = new SampleGame(SAMPLE);
    const roll = jest.spyOn(game, 'roll');
    evaluate(ok(checkExpression(text, scope)), game.frame());
    expect(roll.mock.calls).toEqual([[expect.objectContaining(spec)]]);
  });
  gives([
    ['2 * 1d6+1', 7],
    ['CHANCE(60%)', true],
    ['CHANCE([Tax rate])', false],
    ['ROLL(0, 6)', 0],
  ]);
});

describe('as people type it', () => {
  gives([
    ['=Gold × 2 − 10 ÷ 5', 198],
    ['Gold\u00a0*\u202f2\u200b', 200],
    ["“a” & ‘b’ & «\u00a0c\u00a0» & „d“ & 'e'", 'abcde'],
    ['Gold == 100 && Gold != 5 && Gold ≥ 100 && Gold =< 100', true],
    ['ｍｉｎ（１，\u30002）', 1],
    ['min(\n  Gold,\n  Grain\n)', 50],
    ['30 %', 0.3],
    ['1 000 + 1\u00a0000', 2000],
    ['Gold * 0,5', 50],
    ['Gold * (1 + 12,5%)', 112.5],
    ['MAX(Gold * 0,5; 10)', 50],
    ['ABS(0,125)', 0.125],
    ['MIN(1,5)', 1],
    ['MIN(3,1,2)', 1],
    ['IF(Gold>1,5,10)', 5],
    ['IF(Gold > 1, 0,5, 2)', 0.5],
    ['ROUND(2.345,2)', 2.35],
    ['ЕСЛИ(И(ИСТИНА; ход = 3); ОКРУГЛ(СУММ(Regions; Tax) / 4); 0)', 8],
    ['счет(ВСЕ(Regions))', 3],
    ['SI(NON(FAUX); GRANDE.VALEUR(Regions; Tax) + NB(Regions); 0)', 22],
    ['만약(참, 합계(Regions, Tax) + 턴, 0)', 33],
  ]);

  test('Cyrillic, Hangul and French names', () => {
    const names = ['Казна', '식량', 'Pièces d’or', 'D6'];
    const columns = [['Держава', { is: 'text' }], ...names.map((name) => [name, { is: 'number' }])];
    const sample = { Державы: { columns, rows: [['Север', 1, 20, 300, 4000]] } };
    const text = `КАЗНА + ${'식량'.normalize('NFD')} + pieces d'or + [D6]`;
    expect(value(text, sample)).toBe(4321);
  });
});

describe('the working', () => {
  const workingOf = (text, language = 'en') => {
    const frame = new SampleGame(SAMPLE).frame();
    return say(explain(ok(checkExpression(text, scope)), frame).working, language);
  };

  test.each([
    ['40', '40'],
    ['4*Grain', '4 × Grain → 4 × 50'],
    ['Gold * (1 - [Tax rate])', 'Gold × (1 − Tax rate) → 100 × (1 − 10%)'],
    ['FLOOR(SUM(Regions, Tax) / 4)', 'FLOOR(SUM(Regions; Tax) / 4) → FLOOR(30 / 4)'],
    ['2d6+1 + Ally.Gold', '2d6+1 + Ally.Gold → 7 + 30'],
    [
      'IF(Mood = "Poor", Gold, Grain)',
      'IF(Mood = "Poor"; Gold; Grain) → IF(Stable = "Poor"; Gold; 50)',
    ],
  ])('of %s', (text, working) => expect(workingOf(text)).toBe(working));

  test('has figures as its reader writes them', () => {
    expect(workingOf('Gold * 0.5', 'ru')).toBe('Gold × 0,5 → 100 × 0,5');
  });
});

describe('what only a turn can find', () => {
  test.each([
    ['Gold / (Grain - 50)', 'This divides by 0: Gold / (Grain - 50) → 100 / 0.'],
    ['MOD(Gold, Grain - 50)', '100 / 0'],
    ['(Grain - 50) ^ -1', '0 ^ -1'],
    [
      'SUM(Regions, Tax / (Farms - 2))',
      '20 / 0. Guard it with IF or MAX. This was at the row Hollow.',
    ],
    ['Ally.Ally.Gold', '“Ally.Ally” is blank'],
    ['LOOKUP(Bands, 1)', 'No row of Bands has a name of 1 or less'],
    ['LOOKUP(Events, 1)', '“Fair” is not one'],
    ['LOOKUP(Events, "Fire")', 'no row “Fire”'],
    ['PICK(Events, Weight * 0)', 'no row to draw'],
    ['PICK(Events, 2 - Weight)', 'The row Fair has a weight of -1'],
    ['2 ^ [Tax rate]', 'not 0.1'],
    ['Gold ^ 8', 'which a cell cannot hold'],
    ['((Gold ^ 1000) ^ 1000) ^ 1000', 'more than 1,000 digits'],
    ['0.5 ^ 1000 * 0.5 ^ 1000 * 0.5 ^ 1000', 'more than 1,000 digits'],
    ['ROLL(Gold * 11, 6)', 'asks for 1,100 dice'],
    ['RANDBETWEEN(Gold, Grain)', 'from 100 to 50'],
    ['ROUND(1, Gold)', 'not 100'],
    ['FLOOR(1, Grain - 50)', 'not 0'],
    ['VALUE(Faction)', 'finds “Nordmark”'],
    ['SQRT(-Gold)', 'of -100'],
  ])('%s', (text, message) => {
    expect(() => value(text)).toThrow(Fault);
    expect(() => value(text)).toThrow(message);
  });
});
