import { LANGUAGES } from '../../../../src/engine/text/language';
import { sitDown } from './table';

// Each kingdom starts with 8 in its treasury, 4 food and a size of 3. With its Hall it has a skill
// of 2 against a difficulty of 11, so the margin is the die less 9. It eats 3 - 1 food.
describe.each(LANGUAGES)('The Uneasy Crown, in %s', (language) => {
  const start = (edits?, withSample?) => sitDown('kingdoms', language, edits, withSample);
  const realm = (game, name) => game.row('Kingdoms', name, 'Treasury', 'Food', 'Unrest', 'Size');

  test('the sample orders: taxes, a claim, two structures and a purchase', () => {
    const game = start({}, true).advance({ Eastmarch: [9, 17], Highmark: [8] });
    expect(game.rejections()).toEqual([]);
    expect(realm(game, 'Eastmarch')).toEqual([8 + 5 - 3, 4 - (5 - 1), 0, 5]);
    expect(realm(game, 'Highmark')).toEqual([8 + 3 - 4, 4, 1, 3]);
    expect(realm(game, 'Lowland')).toEqual([8 - 5 - 2, 4 + 2 - 2, 0, 3]);
    expect(game.row('Kingdoms', 'Lowland', 'Skill')).toEqual([4]);
  });

  test.each([
    [1, 'Disaster', 0, 3],
    [2, 'Failure', 3, 1],
    [8, 'Failure', 3, 1],
    [9, 'Success', 5, 0],
    [16, 'Success', 5, 0],
    [17, 'Triumph', 10, -1],
  ])('taxes on a roll of %i: %s', (roll, outcome, gain, anger) => {
    const game = start({ Lowland: { Unrest: 2 } }).order('Lowland', 'collect');
    game.advance({ Lowland: [roll] });
    expect(realm(game, 'Lowland')).toEqual([8 + gain, 2, 2 + anger, 3]);
    expect(game.told().join()).toContain(game.word(outcome));
  });

  test('every 3 unrest is 1 less skill, and petitions calm it', () => {
    const heard = (roll) =>
      start({ Lowland: { Unrest: 6 } })
        .order('Lowland', 'hear')
        .advance({ Lowland: [roll] });
    expect(realm(heard(10), 'Lowland')).toEqual([7, 2, 5, 3]);
    expect(realm(heard(11), 'Lowland')).toEqual([7, 2, 4, 3]);
  });

  test('famine raises unrest, and at 10 a march breaks away', () => {
    const game = start({ Lowland: { Food: 1, Unrest: 6 } }).advance({ Lowland: [3] });
    expect(realm(game, 'Lowland')).toEqual([8, 0, 6 + 3 + 1 - 5, 2]);
  });

  test('a structure needs the one before it, and a barn makes room for food', () => {
    const game = start({ Lowland: { Treasury: 30 } });
    const erect = (work) => game.order('Lowland', 'erect', { work }).advance().rejections().length;
    expect(['Barn', 'Pasture', 'Pasture', 'Barn'].map(erect)).toEqual([1, 0, 1, 0]);
    game.order('Lowland', 'buy', { n: 9 }).advance();
    expect(realm(game, 'Lowland')).toEqual([30 - 4 - 3 - 9, 6 + 6, 0, 3]);
  });

  test('fealty calms 4 unrest, and costs 2 a turn for three turns', () => {
    const fed = { Size: 1 };
    const game = start({ Lowland: { ...fed, Unrest: 7 }, Highmark: fed });
    game.order('Lowland', 'swear', { lord: 'Highmark' });
    for (let turn = 1; turn <= 5; turn++) game.advance();
    expect(realm(game, 'Lowland')).toEqual([2, 4, 3, 1]);
    expect(realm(game, 'Highmark')).toEqual([14, 4, 0, 1]);
  });

  test('an omen comes 40 times in 100, and is looked up by 2d6', () => {
    const game = start().advance({ Eastmarch: [40, 3], Highmark: [41], Lowland: [1, 10] });
    expect(realm(game, 'Eastmarch')).toEqual([8, 0, 2, 3]);
    expect(realm(game, 'Highmark')).toEqual([8, 2, 0, 3]);
    expect(realm(game, 'Lowland')).toEqual([11, 2, 0, 3]);
  });
});
