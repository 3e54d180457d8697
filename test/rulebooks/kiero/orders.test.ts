import { say } from '../../../src/engine';
import { lineOf } from '../../../src/engine/orders/order';
import { LANGUAGES } from '../../../src/engine/text/language';
import { kiero } from '../../../src/rulebooks/kiero';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import { farm, hex, valmont } from './realm';

const realm = valmont(
  { families: 3000 },
  farm('A1', { goodsPotential: 5, materialsPotential: 30 }),
  farm('A2', { foodFamilies: 500 }),
  hex('B1', { domain: 'Cendres' }),
).with(domains, { domain: 'Cendres' });

const play = (...lines) => realm.order('Valmont', ...lines).advance();
const read = (line, where = realm) => {
  const [{ intent, outcome }] = where.order('Valmont', line).advance().outcome.orders;
  return intent ? say(lineOf(intent), 'en') : say(outcome, 'en');
};

describe('orders as players type them', () => {
  test.each([
    'assign A1 food 2000',
    'Assign 2,000 families to food in A1.',
    'put 2k on food at hex a1',
    'назначить A1 пища 2000',
    'Направляю 2 000 семей на еду в гексе A1',
    'назначить 2к на пищу в А1',
    'A1 식량 2000 배치',
    'A1 헥스의 식량에 2000가구를 배치합니다',
    'A1에 식량 2천 가구 배정',
    'affecter A1 Nourriture 2000',
    'J’affecte 2 000 familles à la nourriture sur l’hexagone A1',
  ])('%s', (line) => {
    expect(read(line)).toBe('assign A1 food 2,000');
  });

  test.each([
    ['assign the rest to materials in A1', 'assign A1 materials the rest'],
    ['отправить всех на стройматериалы в A1', 'assign A1 materials all'],
    ['A1 자재에 나머지 배치', 'assign A1 materials the rest'],
    ['affecter toutes les familles aux objets en A1', 'assign A1 goods all'],
    ['send the rest of my families to goods in A1', 'assign A1 goods the rest'],
    ['направить остальные семьи на товары в A1', 'assign A1 goods the rest'],
    ['recall all', 'recall'],
    ['recall from A2', 'recall A2'],
    ['recall all families from A2', 'recall A2'],
    ['отзываю семьи из A2', 'recall A2'],
    ['A2에서 철수', 'recall A2'],
    ['rappeler les familles de A2', 'recall A2'],
    ['optimise', 'optimise'],
    ['optimize for food', 'optimise food'],
    ['optimise food and goods', 'optimise food goods'],
    ['optimise food 3, goods 2, materials 1', 'optimise food x3 goods x2 materials'],
    ['optimise food=2 goods=1', 'optimise food x2 goods'],
    ['optimise 60% food, 40% materials', 'optimise food x0.6 materials x0.4'],
    ['оптимизировать по еде', 'optimise food'],
    ['оптимизирую пищу х1,5 и товары', 'optimise food x1.5 goods'],
    ['식량을 최적화합니다', 'optimise food'],
    ['식량 2 자재 1 최적화', 'optimise food x2 materials'],
    ['j’optimise la construction', 'optimise materials'],
    ['optimiser nourriture ×2, objet 1', 'optimise food x2 goods'],
  ])('%s', (line, meant) => {
    expect(read(line)).toBe(meant);
  });

  test.each(LANGUAGES)(
    'every example in %s is carried out, and reads back from its echo',
    (language) => {
      // A gift needs its house rule and a second domain: see conformance/gifts.
      for (const { example } of kiero.rules.orders.filter(({ system }) => !system)) {
        const played = play(example[language]);
        expect(played.rejections()).toEqual([]);
        expect(read(say(lineOf(played.outcome.orders[0].intent), language))).toBe(read(example.en));
      }
    },
  );

  test('with numbered hexes, the first number is the hex unless a word marks another', () => {
    const numbered = valmont({}, farm('12'), farm('100'));
    expect(read('assign 12 food 100', numbered)).toBe('assign 12 food 100');
    expect(read('assign 12 families to food in hex 100', numbered)).toBe('assign 100 food 12');
  });

  test('a weight that could belong to either neighbour is not guessed', () => {
    expect(play('optimise food 2 goods').rejections()).toEqual([
      expect.stringContaining('optimise food goods x2'),
    ]);
  });
});

describe('kiero/workers: assign and recall', () => {
  test('assign replaces the number, which then stays', () => {
    expect(play('assign A1 food 300').advance().get(hexes, 'A1').foodFamilies).toBe(300);
  });

  test('orders draw on the free families in the sequence listed', () => {
    expect(play('assign A2 food 0', 'assign A1 materials 2000').rejections()).toEqual([]);
    const played = play('assign A1 materials 2000', 'assign A2 food 0');
    expect(played.rejections()).toEqual([
      expect.stringContaining('It needs 2,000 families, and you have 1,500'),
    ]);
    expect(played.get(hexes, 'A1').materialsFamilies).toBe(0);
  });

  test('blank Families is no limit, and the echo warns of idleness', () => {
    const played = valmont({}, farm('A1')).order('Valmont', 'assign A1 food 90000').advance();
    expect(played.told()[0]).toContain('there is room for 2,000, so 88,000 stand idle');
  });

  test('all is as many as are free and have room', () => {
    const played = play(
      'assign A1 goods all',
      'assign A1 materials the rest',
      'assign A2 goods all',
    );
    expect(played.get(hexes, 'A1')).toMatchObject({ goodsFamilies: 500, materialsFamilies: 1000 });
    expect(played.rejections()).toEqual([expect.stringContaining('employs nobody')]);
  });

  test.each(['assign B1 food 1', 'recall B1'])('%s is refused on another’s land', (line) => {
    expect(play(line).rejections()).toEqual(['B1 is not yours. You hold A1, A2.']);
  });

  test.each([
    'assign A1 food -99999',
    'assign A1 food 1.5',
    'assign A9 food 5',
    'assign A1 gold 5',
    'assign A1 5',
    'recall A9',
    'optimise food -1',
    'optimise food 0',
    'optimise gold',
  ])('%s is rejected and changes nothing', (line) => {
    const played = play(line);
    expect(played.rejections()).toHaveLength(1);
    expect(played.rows(hexes)).toEqual(realm.advance().rows(hexes));
  });

  test('recall frees one hex, or all', () => {
    const left = (line) =>
      play(line)
        .where(hexes, 'domain', 'Valmont')
        .map((row) => row.foodFamilies);
    expect(left('recall A1')).toEqual([0, 500]);
    expect(left('recall')).toEqual([0, 0]);
  });
});
