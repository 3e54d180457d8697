import { cell, refusal } from '../../bundle/load';

const column = (...cells) => cells.map((value) => [value]);

// Goblins pay 50% a head, Humans 100% and Elves 125%.
describe('ranges', () => {
  test('two columns go row by row', () => {
    const result = cell('DIASPORA_INCOME', column('Goblins', 'Эльфы'), column(100, 200));
    expect(result).toEqual(column(50, 250));
  });

  test('a single cell serves every row, or every column', () => {
    expect(cell('DIASPORA_INCOME', 'Goblins', column(100, 200))).toEqual(column(50, 100));
    expect(cell('DIASPORA_INCOME', [['Goblins']], [[100, 200]])).toEqual([[50, 100]]);
  });

  test('a column and a row give a table', () => {
    expect(cell('DIASPORA_INCOME', column('Goblins', 'Humans'), [[100, 200, 400]])).toEqual([
      [50, 100, 200],
      [100, 200, 400],
    ]);
  });

  test('a column serves every column of a block', () => {
    const block = [
      [100, 200],
      [300, 400],
    ];
    expect(cell('DIASPORA_INCOME', column('Goblins', 'Humans'), block)).toEqual([
      [50, 100],
      [300, 400],
    ]);
  });

  test('ranges of different sizes are refused', () => {
    expect(refusal('DIASPORA_INCOME', column('Orcs', 'Elves'), column(1, 2, 3))[0]).toContain(
      'race has 2 rows and population has 3.',
    );
    expect(refusal('DIASPORA_INCOME', [['Orcs', 'Elves']], [[1, 2, 3]])[0]).toContain(
      'race has 2 columns and population has 3.',
    );
  });

  test('an open range of 200,000 rows does not overflow the stack', () => {
    const heads = Array.from({ length: 200_000 }, (_, row) => [row === 7 ? 10 : '']);
    const result = cell('DIASPORA_INCOME', 'Goblins', heads);
    expect([result.length, result[7], result[8]]).toEqual([200_000, [5], ['']]);
  });
});

describe('several results', () => {
  const battle = (attackers) => cell('DIASPORA_BATTLE', 'Orcs', attackers, 'Goblins', 100_000);

  test('come as a row for each row, and a blank row is as wide', () => {
    expect(battle(column('', 100_000))).toEqual([
      ['', ''],
      [10_000, 22_500],
    ]);
  });

  test('lie side by side for a row of arguments', () => {
    expect(battle([[100_000, '', 100_000]])).toEqual([[10_000, 22_500, '', '', 10_000, 22_500]]);
  });
});

describe('blanks', () => {
  test.each([[''], [' \u00a0'], [null]])('a required argument of %j gives a blank', (blank) => {
    expect(cell('DIASPORA_INCOME', blank, 100)).toBe('');
  });

  test('zero is not a blank', () => {
    expect(cell('DIASPORA_INCOME', 'Orcs', 0)).toBe(0);
  });

  test('a blank optional argument takes its default', () => {
    const parts = column('', 'workers', 'net');
    expect(cell('KIERO_YIELD', 2500, 20, 1, parts)).toEqual(column(1400, 2000, 1400));
  });

  test('a stray separator at the end does no harm', () => {
    expect(cell('DIASPORA_INCOME', 'Goblins', 100, '')).toBe(50);
  });
});

describe('numbers', () => {
  // 30% / 2 + 50% x 30,000 / 50,000
  test.each([[0.3], ['30%'], ['30 %'], ['0,3']])('a share of %j is 30%%', (share) => {
    expect(cell('DIASPORA_INFLUENCE', share, 30_000, 50_000)).toBe(0.45);
  });

  test.each([
    [0.49, '3d6+1'],
    [0.5, '4d6+1'],
    ['50%', '4d6+1'],
    [false, '3d6+1'],
  ])('water of %j, which may be a tick or a share, gives %s', (water, dice) => {
    expect(cell('KIERO_DICE', 'Plain', 'food', water)).toBe(dice);
  });

  test('a plain 30 for a share is refused, with the way to write it', () => {
    expect(refusal('DIASPORA_INFLUENCE', 30, 1, 2)[0]).toMatch(/^share: .*write 30% or 0.3/);
  });

  test.each(['100 000', '100k', '10만'])('the text %s is a number', (heads) => {
    expect(cell('DIASPORA_GROWTH', 'Goblins', heads)).toBe(115_000);
  });

  test('a result past 10^15 is refused', () => {
    expect(refusal('DIASPORA_GROWTH', 'Goblins', 1e15)[0]).toContain(
      'no result that a cell can hold',
    );
  });
});

describe('a refusal', () => {
  test('names the argument and shows a right call in four languages, English first', () => {
    const call = '=DIASPORA_INCOME("Goblins"; 115000)';
    expect(refusal('DIASPORA_INCOME', 'Goblins')).toEqual([
      `The argument population is missing; expected a whole number, 0 or more. For example: ${call}`,
      `Не хватает аргумента population. Нужно: целое число не меньше 0. Например: ${call}`,
      `population 인수가 빠졌습니다. 필요한 값: 0 이상의 정수. 예: ${call}`,
      `Il manque l’argument population ; attendu : un nombre entier, 0 au moins. Par exemple : ${call}`,
    ]);
  });

  test.each([
    ['text', 'many', 'Found “many”; expected a whole number'],
    ['a negative', -1, 'Found “-1”'],
    ['a fraction', 1.5, 'Found “1.5”'],
    ['a checkbox', true, 'Found “true”'],
    ['an unclear mark', '1,000', 'thousands or decimals'],
    ['a date', new Date(2020, 0, 2), 'Found a date'],
    ['an error', '#DIV/0!', 'Mend the formula'],
    ['a cell still loading', 'Loading...', 'has not finished'],
    ['NaN', NaN, 'Found “NaN”'],
    ['infinity', Infinity, 'Found “Infinity”'],
  ])('says what is wrong with %s', (_, heads, fault) => {
    const [english] = refusal('DIASPORA_INCOME', 'Goblins', heads);
    expect(english).toMatch(/^population: /);
    expect(english).toContain(fault);
  });

  test('gives the place in a range, and the nearest name', () => {
    expect(refusal('DIASPORA_INCOME', column('Orcs', 'Gobins'), 1)[0]).toMatch(
      /^race, row 2 of the range: Found “Gobins”.*Did you mean “Goblins”\?/,
    );
    expect(refusal('DIASPORA_INCOME', column('Orcs', 'Elves'), [[1, 2, 'x']])[0]).toMatch(
      /^population, column 3 of the range: /,
    );
  });

  test('gives the row whose arguments cannot go together', () => {
    expect(refusal('DIASPORA_INFLUENCE', 0, column(1, 9), 5)[0]).toMatch(
      /^row 2 of the range: total_invested must include investment/,
    );
  });

  test('counts an argument too many', () => {
    expect(refusal('DIASPORA_INCOME', 'Orcs', 1, 2)[0]).toMatch(
      /^Argument 3 is one too many. After race, population /,
    );
  });
});
