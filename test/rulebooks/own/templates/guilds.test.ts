import { LANGUAGES } from '../../../../src/engine/text/language';
import { sitDown } from './table';

// Each guild starts with 10 coin, a district that pays 4, and Bruisers at the Docks, whose wage is 2.
describe.each(LANGUAGES)('Knives in the Fog, in %s', (language) => {
  const start = (edits?, withSample?) => sitDown('guilds', language, edits, withSample);
  const guild = (game, name) => game.row('Guilds', name, 'Coin', 'Might', 'Sway', 'Actions');
  const health = (game, ...crews) => crews.flatMap((crew) => game.row('Assets', crew, 'Health'));
  const attack = ['Lamplighters', 'attack', { crew: 'Magpies', target: 'Ferrets' }];

  test('the sample orders: an attack, training, a hiring, a move and a seizure', () => {
    const game = start({}, true).advance({ Lamplighters: [6, 4] });
    expect(game.rejections()).toEqual([]);
    expect(health(game, 'Magpies', 'Ferrets')).toEqual([6, 6 - (6 + 1 + 2 - (4 + 1 + 1))]);
    expect(guild(game, 'Lamplighters')).toEqual([10 - 5 + 4 - 2, 2, 1, 2]);
    expect(guild(game, 'Ratcatchers')).toEqual([10 - 3 + 4 - 2 - 1, 1, 1, 2]);
    expect(guild(game, 'Ferrymen')).toEqual([10 + 4 + 3 - 2, 1, 2, 2]);
    expect(game.row('Districts', 'Bazaar', 'Owner')).toEqual(['Ferrymen']);
  });

  test.each([
    ['a tie hurts nobody', [4, 5], [6, 6]],
    ['a parry costs the attacker 1', [1, 10], [5, 6]],
  ])('%s', (_, rolls, left) => {
    const game = start()
      .order(...attack)
      .advance({ Lamplighters: rolls });
    expect(health(game, 'Magpies', 'Ferrets')).toEqual(left);
  });

  test('a crew with no health left is removed, and draws no wage', () => {
    const game = start()
      .order(...attack)
      .advance({ Lamplighters: [10, 1] });
    expect(game.column('Assets', 'Asset')).not.toContain(game.word('Ferrets'));
    expect(guild(game, 'Ratcatchers')).toEqual([14, 1, 1, 2]);
  });

  test('actions that are not spent are lost', () => {
    const game = start().advance();
    for (const site of ['Bazaar', 'Shambles', 'Docks'])
      game.order('Ferrymen', 'move', { crew: 'Jackdaws', site });
    expect(game.advance().rejections()).toHaveLength(1);
    expect(game.row('Assets', 'Jackdaws', 'Place')).toEqual(['Shambles']);
  });

  test('a district is seized only with more than half the health there', () => {
    const weak = { Health: 3 };
    const seized = (edits) => start(edits).order('Ferrymen', 'seize', { site: 'Docks' }).advance();
    expect(seized({ Magpies: weak, Ferrets: weak }).rejections()).toHaveLength(1);
    const game = seized({ Magpies: weak, Ferrets: { Health: 2 } });
    expect(guild(game, 'Ferrymen')).toEqual([10 + 4 + 5 - 2, 1, 2, 2]);
  });

  test('Duellists need a might of 2', () => {
    const hiring = { sort: 'Duellists', site: 'Tanneries', title: 'Zed' };
    const hired = (Might) =>
      start({ Lamplighters: { Might } }).order('Lamplighters', 'hire', hiring).advance();
    expect(hired(1).rejections()).toEqual([expect.stringContaining('2')]);
    expect(hired(2).row('Assets', 'Zed', 'Trade', 'Health')).toEqual(['Duellists', 6]);
    expect(guild(hired(2), 'Lamplighters')).toEqual([10 - 8 + 4 - 3 - 2, 2, 1, 2]);
  });

  test('an unpaid crew loses 3 health, and one at home regains 1', () => {
    const game = start({
      Lamplighters: { Coin: 0 },
      Tanneries: { Takings: 1 },
      Ferrets: { Place: 'Ropewalk', Health: 2 },
    }).advance();
    expect(health(game, 'Magpies', 'Ferrets')).toEqual([3, 3]);
    expect(guild(game, 'Lamplighters')).toEqual([1, 1, 1, 2]);
  });

  test('a scheme goes to the GM', () => {
    const game = start().order('Ferrymen', 'scheme', { plan: 'xyzzy' }).advance();
    expect(game.questions()).toEqual([expect.stringContaining('xyzzy')]);
  });
});
