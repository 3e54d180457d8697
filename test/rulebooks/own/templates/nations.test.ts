import { LANGUAGES } from '../../../../src/engine/text/language';
import { sitDown } from './table';

// Each country starts with 60 gold, 20 grain, 160 wealth and 10 fields in two provinces. A plain
// turn brings 160 x 20% - 10 = 22 gold and 10 - 160 / 20 = 2 grain.
describe.each(LANGUAGES)('Bread and Banners, in %s', (language) => {
  function start(edits?, withSample?) {
    const table = sitDown('nations', language, edits, withSample);
    // The draw is by weight down the rows, whose sequence is that of their names in this language.
    const face = (event) => {
      const at = table.column('Tidings', 'Event').indexOf(table.word(event));
      const before = table.column('Tidings', 'Weight').slice(0, at);
      return before.reduce((sum, weight) => sum + weight, 1);
    };
    return {
      ...table,
      advance: (events = {}) =>
        table.advance(
          Object.fromEntries(Object.entries(events).map(([side, event]) => [side, [face(event)]])),
          face('A quiet season'),
        ),
      country: (name) => table.row('Countries', name, 'Gold', 'Grain', 'Renown', 'Mood'),
    };
  }

  test('the sample orders: a festival, taxes that move the mood, a gift and two projects', () => {
    const game = start({}, true);
    game.advance();
    expect(game.rejections()).toEqual([]);
    expect(game.country('Avelon')).toEqual([60 - 30 - 20 + 15 + 22, 20 - 5 + 2, 0, 'Content']);
    expect(game.country('Borovia')).toEqual([60 - 20 + 48 - 10, 22, 0, 'Restless']);
    expect(game.country('Corvenia')).toEqual([60 - 15 + 16 - 10, 22, 0, 'Content']);

    game.advance();
    // The market's 40 wealth pays and eats at once.
    expect(game.country('Avelon')).toEqual([47 + 40 - 10, 17 + 10 - 10, 1, 'Content']);
    // A second turn of high taxes brings riots, and of low taxes a golden age.
    expect(game.country('Borovia')).toEqual([(78 + 38) / 2, 22 + 13 - 8, 0, 'Restless']);
    expect(game.country('Corvenia')).toEqual([51 + 6, 24, 3, 'Content']);
  });

  test('a harbour needs a wealth of 100, takes two turns, and keeps the builders busy', () => {
    const game = start({ Avelon: { Gold: 200 } });
    game.order('Avelon', 'build', { work: 'Harbour', site: 'Saltmarsh' });
    game.order('Avelon', 'build', { work: 'Harbour', site: 'Alderby' });
    game.order('Avelon', 'build', { work: 'Farm', site: 'Alderby' });
    game.advance();
    expect(game.rejections()).toEqual([expect.stringContaining('100'), expect.any(String)]);
    game.advance();
    expect(game.row('Provinces', 'Alderby', 'Wealth', 'Busy')).toEqual([100, true]);
    game.advance();
    expect(game.row('Provinces', 'Alderby', 'Wealth', 'Busy')).toEqual([190, false]);
    expect(game.country('Avelon')).toEqual([140 + 22 + 22 + 50 - 10, 24 + 10 - 13, 3, 'Calm']);
  });

  test('events change stocks and mood, and the granaries hold 15 a province', () => {
    const game = start({ Borovia: { Grain: 25 } });
    game.advance({ Avelon: 'A royal wedding', Borovia: 'Gentle rains', Corvenia: 'Mice' });
    expect(game.country('Avelon')).toEqual([72, 22, 0, 'Content']);
    expect(game.country('Borovia')).toEqual([82, 30, 0, 'Calm']);
    expect(game.country('Corvenia')).toEqual([82, 12, 0, 'Calm']);
  });

  test('hunger brings riots, unless a neighbour ships grain', () => {
    const barren = { Fields: 0 };
    const hungry = { Grain: 0, Renown: 5 };
    const game = start({ Avelon: hungry, Borovia: hungry, Alderby: barren, Brackenhill: barren });
    game.order('Corvenia', 'ship', { n: 2, friend: 'Borovia' });
    game.advance();
    expect(game.country('Avelon')).toEqual([41, 0, 3, 'Restless']);
    expect(game.country('Borovia')).toEqual([82, 0, 5, 'Calm']);
    expect(game.country('Corvenia')).toEqual([82, 20, 0, 'Calm']);
  });

  test('a decree costs 10 and goes to the GM, and taxes stop at 50%', () => {
    const game = start();
    game.order('Avelon', 'decree', { plan: 'xyzzy' }).order('Avelon', 'set', { n: 51 });
    game.advance();
    expect(game.rejections()).toEqual([expect.stringContaining('50')]);
    expect(game.questions()).toEqual([expect.stringContaining('xyzzy')]);
    expect(game.country('Avelon')).toEqual([72, 22, 0, 'Calm']);
  });
});
