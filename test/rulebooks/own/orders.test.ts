import { formsOf } from '../../../src/engine/orders/forms';
import { usageOf } from '../../../src/engine/orders/order';
import { problemsIn } from '../../../src/engine/play/check';
import { PostReader } from '../../../src/engine/reading';
import { LANGUAGES, say } from '../../../src/engine/text/language';
import { underWay } from '../../../src/rulebooks/own';
import { cell, column, tableNamed } from '../../support/own';
import { each, realms } from './realms';

const MINE = {
  order: 'build mine in {place: own Regions}\ndig at {place}',
  if: 'NOT(place.Mine)',
  otherwise: '{place} has a mine already.',
  cost: 'Gold -= 40',
  do: 'place.Mine = TRUE',
  say: 'A mine opens in {place}.',
};
const RECRUIT = {
  order: 'recruit {n: number} soldiers',
  cost: 'Gold -= 10 * n; Iron -= n',
  do: 'Armies += n',
};
const GIVE = {
  order: 'give {n: number} gold to {other: Factions}',
  cost: 'Gold -= n',
  do: 'other.Gold += n',
};
const FORT = {
  order: 'build a fort called {title: text} in {place: own Regions}',
  do: 'add Forts(Fort = title, Owner = Faction, Place = place)',
};
const MARCH = { order: 'move from {start: Regions} to {goal: Regions}', say: '{start} > {goal}' };
const PROCLAIM = { order: 'proclaim {age: one of: Poor, Stable, Booming} times', say: '{age}' };

const game = realms({ orders: [MINE, RECRUIT, GIVE, FORT, MARCH, PROCLAIM] });
const outcomes = ({ outcome }) => outcome.orders.map((item) => say(item.outcome, 'en'));
const stocks = (after, side) =>
  ['Gold', 'Iron', 'Armies'].map((stock) => cell(after, 'Factions', side, stock));

describe('carrying out', () => {
  test('an order is paid for, done, and answered', () => {
    const after = game.order('Nordmark', 'build a mine in Fen', 'recruit 2').advance();
    expect(outcomes(after)).toEqual(['A mine opens in Fen.', 'Done.']);
    expect(stocks(after, 'Nordmark')).toEqual([100 - 40 - 20, 2, 5]);
    expect(cell(after, 'Regions', 'Fen', 'Mine')).toBe(true);
    expect(after.ledger('own/recruit-soldiers').map(({ change }) => change)).toEqual([-20, -2, 2]);
  });

  test('a false If rejects it with Otherwise, and another side’s row is not its own', () => {
    const after = game.order('Nordmark', 'dig at Hollow', 'build mine in Dune').advance();
    expect(after.rejections()).toEqual(['Hollow has a mine already.', '“Dune” is not yours.']);
  });

  test('a cost that cannot be paid rejects it whole', () => {
    const after = game.order('Sarn', 'recruit 1').advance();
    expect(after.rejections()).toEqual(['Not enough Iron: it takes 1, and there is 0 to spend.']);
    expect(stocks(after, 'Sarn')).toEqual([30, 0, 5]);
    expect(after.ledger()).toEqual([]);
  });

  test('a cost stops at Least, or at 0, and a refusal shows no secret', () => {
    const tried = (cost) =>
      realms({
        columns: [
          ['Factions', 'Credit', 'stock', 'owner', -10],
          ['Factions', 'Luck', 'stock', 'owner'],
        ],
        orders: [{ order: 'pay', cost }],
      })
        .order('Sarn', 'pay')
        .advance()
        .rejections();
    expect(tried('Credit -= 10')).toEqual([]);
    expect(tried('Credit -= 11')).toEqual([
      'Not enough Credit: it takes 11, and there is 10 to spend.',
    ]);
    expect(tried('Luck -= 1')).toHaveLength(1);
    expect(tried('Mood -= 1')).toEqual(['Mood cannot fall that low.']);
    expect(tried('Plot -= 8')).toEqual(['Its cost cannot be paid.']);
    expect(tried('Gold -= Plot * 100')).toEqual(['Its cost cannot be paid.']);
  });

  test('a name that is taken rejects it, and a player’s text stays text', () => {
    const after = game
      .order(
        'Nordmark',
        'build a fort called =Fen+1 Keep in Fen',
        'build fort called Fen Gate in Hollow',
        'build a fort called fen gate in Fen',
      )
      .advance();
    expect(after.rejections()).toEqual(['Forts has “fen gate” already.']);
    expect(cell(after, 'Forts', 'Fen Gate', 'Place')).toBe('Hollow');
  });

  test('Per turn counts each side’s orders that went through, in any wording', () => {
    const limited = realms({
      orders: [
        { ...RECRUIT, order: 'recruit {n: number}\nlevy {n}', cost: 'Gold -= n', perTurn: '2' },
      ],
    });
    const after = limited
      .order('Nordmark', 'recruit 999', 'recruit 1', 'levy 1', 'recruit 1')
      .order('Sarn', 'recruit 1')
      .advance();
    expect(after.rejections()[1]).toBe('It can be given 2 times in a turn at most.');
    expect(column(after, 'Factions', 'Armies')).toEqual([5, 6]);
    expect(column(after.order('Nordmark', 'levy 1').advance(), 'Factions', 'Armies')).toEqual([
      6, 6,
    ]);
  });

  test('a gift reaches its receiver’s ledger', () => {
    const after = game.order('Nordmark', 'give 15 gold to Sarn').advance();
    expect(after.ledger().map(({ change, audience }) => [change, audience.sides])).toEqual([
      [-15, ['Nordmark']],
      [15, ['Sarn']],
    ]);
  });
});

describe('own/under-way', () => {
  const slow = realms({
    orders: [
      { ...MINE, takes: '2' },
      { ...FORT, takes: '1' },
      { order: 'count', say: '{COUNT(Regions, Mine)}' },
    ],
    rules: [{ rule: 'Revolt', forEach: 'Regions', if: 'Farms = 0', do: 'Owner = "Sarn"' }],
  });
  const first = slow.order('Nordmark', 'dig at Fen').advance();

  test('with Takes 2, an order of turn 1 is paid at once, and done in turn 3 before the orders', () => {
    expect(outcomes(first)).toEqual(['Under way. It will be done in turn 3.']);
    expect(cell(first, 'Factions', 'Nordmark', 'Gold')).toBe(60);
    const second = first.order('Nordmark', 'count').advance();
    const third = second.order('Nordmark', 'count').advance();
    expect([outcomes(second), outcomes(third)]).toEqual([['1'], ['2']]);
    expect(third.told('own/under-way')).toEqual([
      'Nordmark finishes “dig at Fen”. A mine opens in Fen.',
    ]);
    expect([third.rows(underWay), cell(third, 'Factions', 'Nordmark', 'Gold')]).toEqual([[], 60]);
  });

  test('one whose row has changed hands comes to nothing', () => {
    const lost = first
      .edit(tableNamed(first, 'Regions'), 'Fen', { 'own.farms': 0 })
      .advance()
      .advance();
    expect(lost.told('own/under-way')).toEqual([
      'Nordmark cannot finish “dig at Fen”. “Fen” is not yours.',
    ]);
    expect(cell(lost, 'Regions', 'Fen', 'Mine')).toBe(false);
  });

  test('free text is kept whole, and several are done in their sequence', () => {
    const after = slow
      .order(
        'Nordmark',
        'build a fort called Hope in the Hills in Fen',
        'build a fort called Zed in Hollow',
      )
      .advance()
      .advance();
    expect(column(after, 'Forts', 'Fort')).toEqual(['Hope in the Hills', 'Zed']);
  });
});

describe('reading', () => {
  const read = (world, text, side = 'Nordmark') =>
    new PostReader(world)
      .read(side, [{ text }])
      .map((line) => (line.state === 'sure' ? say(line.reading.line, 'en') : line.state));

  test.each([
    ['Build a mine in fen.', 'build mine in Fen'],
    ['In Fen we build a mine', 'build mine in Fen'],
    ['We are building a mine at Fen (40 gold)', 'build mine in Fen'],
    ['We will construct a mine in Fen', 'build mine in Fen'],
    ['recruit two soldiers', 'recruit 2 soldiers'],
    ['Hire 3 more soldiers!', 'recruit 3 soldiers'],
    ['We send Sarn 15 gold', 'give 15 gold to Sarn'],
    ['move to Fen from Hollow', 'move from Hollow to Fen'],
    ['proclaim booming times', 'proclaim Booming times'],
    ['every turn recruit 1', 'every turn recruit 1'],
    ['We build a fort called New Hope in Fen', 'build a fort called New Hope in Fen'],
    ['Build a mine in Fen and recruit 2 soldiers', 'build mine in Fen', 'recruit 2 soldiers'],
    ['build mines in Fen and Hollow', 'build mine in Fen', 'build mine in Hollow'],
    ['biuld a mine in Fen', 'suggested'],
    ['build a mine in Holow', 'suggested'],
    ['If Sarn attacks, recruit 2 soldiers', 'suggested'],
  ])('%s', (text, ...expected) => {
    expect(read(game, text)).toEqual(expected);
  });

  test.each(['Do not build a mine in Fen', 'build a temple in Fen', 'Fen is lovely in spring'])(
    '“%s” is not filed',
    (text) => {
      expect(read(game, text).filter((line) => /^build/.test(line))).toEqual([]);
    },
  );

  const tabs = {
    Regions: [
      ['Region', 'Owner'],
      ['Долина', 'Nordmark'],
      ['한양', 'Nordmark'],
      ['Fen', 'Nordmark'],
    ],
  };

  test.each([
    [
      'построить шахту в {место: свои Regions}',
      'Строим шахту в Долине',
      'построить шахту в Долина',
    ],
    ['нанять {n: число} солдат', 'нанимаю трёх солдат', 'нанять 3 солдат'],
    ['{장소: 내 Regions}에 광산 건설', '한양에 광산을 건설한다', '한양에 광산 건설'],
    ['병사 {n: 숫자}명을 모집', '병사 3명 모집합니다', '병사 3명을 모집'],
    ['{이름: 텍스트} 도시 건설', '새 희망 도시 건설', '새 희망 도시 건설'],
    [
      'construire une mine à {lieu: mes Regions}',
      'Nous construisons une mine à Fen',
      'construire une mine à Fen',
    ],
    ['set taxes to {n: number}%', 'set taxes to 30%', 'set taxes to 30%'],
    ['set taxes to {n: number}%', 'set taxes to 30', 'set taxes to 30%'],
    ['установить налог {n: число}%', 'Установим налог 30%', 'установить налог 30%'],
    ['세율을 {n: 숫자}%로 설정', '세율을 30%로 설정한다', '세율을 30%로 설정'],
    ['fonder {titre: texte}', 'fonder La Rochelle', 'fonder La Rochelle'],
  ])('%s', (order, text, line) => {
    const world = realms({ tabs, language: 'fr', orders: [{ order, do: 'Gold += 1' }] });
    expect(read(world, text)).toEqual([line]);
    expect(world.order('Nordmark', line).advance().rejections()).toEqual([]);
  });

  test.each([
    ['trade {a: number} gold for {b: number} grain', 'We trade 5 gold for 3 grain.', '5 3'],
    ['trade {a: number} gold for {b: number} grain', 'trade 3 grain for 5 gold', undefined],
    ['send {a: number} archers and {b: number} spears', 'send 3 spears and 5 archers', '5 3'],
    ['금 {a: number} 곡물 {b: number} 교환', '금 5 곡물 3 교환', '5 3'],
    ['금 {a: number} 곡물 {b: number} 교환', '곡물 3 금 5 교환', undefined],
    ['tax at {a: number}% in {b: Regions}', 'We will tax Fen at 12.5%', undefined],
    ['bid {a: number} {b: number}', 'bid 5 3', '5 3'],
    ['tax at {a: number}% for {b: number} turns', 'tax at 30% for 2 turns', '30 2'],
  ])('amounts go by their words, and never change places: %s, %s', (order, text, said) => {
    const after = realms({ orders: [{ order, say: '{a} {b}' }] })
      .order('Sarn', text)
      .advance();
    expect(after.rejections().length ? undefined : outcomes(after)[0]).toBe(said);
  });

  test('forms and help show each order once, as the GM wrote it', () => {
    const forms = formsOf(game, 'Nordmark', 'ko');
    expect(forms).toHaveLength(6);
    expect(forms[0].parts).toEqual([
      'build',
      'mine',
      expect.objectContaining({ lead: 'in', choices: ['Fen', 'Hollow'] }),
    ]);
    expect(new Set(LANGUAGES.map((language) => say(usageOf(forms[2].order), language)))).toEqual(
      new Set(['give N [gold] to OTHER']),
    );
    expect(forms[0].order.help.en).toBe('An order of this game’s own. Cost: Gold -= 40.');
  });

  test('help does not name a secret column', () => {
    const [{ order }] = formsOf(
      realms({ orders: [{ order: 'scheme', cost: 'Plot -= 1' }] }),
      'Sarn',
      'en',
    );
    expect(order.help.en).not.toContain('Plot');
  });
});

describe('mistakes', () => {
  const problems = (cells) =>
    problemsIn(
      realms({
        columns: [['Plots', 'Plot', 'name']],
        orders: [MINE, { ...RECRUIT, ...cells }],
        rules: [each('Gold += 1')],
      }),
    ).map(({ place, text }) => `${place.column}: ${say(text, 'en')}`);

  test.each([
    [{ order: '' }, /^order: Write how players give/],
    [{ order: '{n: number}' }, /^order: An order needs a word of its own/],
    [
      { order: 'recruit {n: numbr}' },
      /^order: .* Did you mean “number”\? \(At character 9: \{n: numbr\}\)/,
    ],
    [{ order: 'recruit {n}' }, /^order: A slot is a name, a colon/],
    [{ order: 'recruit n: number}' }, /^order: This curly bracket has no partner/],
    [{ order: 'recruit {n: number} {N: text}' }, /^order: Each slot needs a name of its own/],
    [
      { order: 'recruit {n: number}\nhire {m}' },
      /^order: Every wording has the same slots.*character 26/,
    ],
    [{ order: 'recruit {n: number} for {p: Plots}' }, /^order: Only you see Plot in Plots/],
    [{ order: 'propose {n: number} laws' }, /^order: .*have a meaning in every game/],
    [
      { order: 'build a mine at {x: Regions}', cost: '', do: 'Gold += 1' },
      /^order: This cannot be told from the order “build mine”/,
    ],
    [{ cost: '', do: '' }, /^do: Write what it does/],
    [{ say: '{Plot}' }, /^say: .*Plot/],
    [{ otherwise: '{Plot}' }, /^otherwise: .*Plot/],
    [{ perTurn: 'twice' }, /^perTurn: /],
    [{ takes: '1', cost: 'let x = 1', do: 'Armies += x' }, /^do: /],
  ])('%j', (cells, expected) => {
    expect(problems(cells)).toEqual([expect.stringMatching(expected)]);
  });
});
