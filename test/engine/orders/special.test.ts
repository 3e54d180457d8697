import { effects } from '../../../src/engine/common/effects';
import { special } from '../../../src/engine/orders/special';
import { LANGUAGES } from '../../../src/engine/text/language';
import { city, money } from '../../rulebooks/diaspora/city';

const FESTIVAL =
  'special Vasya Festival, cost money 500, chance 60%, effect money +100, duration 3';

describe('gm/special', () => {
  test('is paid once, and on a success acts from this turn for its duration', () => {
    const first = city().order('GM', FESTIVAL).advance({ 'gm/special Vasya Festival': 60 });
    const turns = [
      first,
      first.advance(),
      first.advance().advance(),
      first.advance().advance().advance(),
    ];
    expect(turns.map((played) => money(played, 'Vasya'))).toEqual([49_600, 49_700, 49_800, 49_800]);
    expect(first.told('gm/special')).toEqual(['“Festival” takes effect for 3 turns: Money +100.']);
  });

  test('is paid for even when it fails, and only its side sees the roll', () => {
    const played = city().order('GM', FESTIVAL).advance({ 'gm/special': 61 });
    expect([money(played, 'Vasya'), played.rows(effects)]).toEqual([49_500, []]);
    expect(played.outcome.rolls).toMatchObject([{ threshold: 60, audience: { sides: ['Vasya'] } }]);
  });

  test('is free, certain and lasts a turn unless it says otherwise', () => {
    const played = city().order('GM', 'special Vasya Gift, effect money +100').advance();
    expect([money(played, 'Vasya'), played.outcome.rolls, played.rows(effects)]).toEqual([
      50_100,
      [],
      [],
    ]);
  });

  test.each(LANGUAGES)('its example works in %s', (language) => {
    const line = special.example[language].replace(/SIDE|СТОРОНА|진영|CAMP/, 'Vasya');
    const played = city().order('GM', line).advance({ 'gm/special': 1 });
    expect(money(played, 'Vasya')).toBe(49_500);
    expect(played.rows(effects)).toMatchObject([{ effect: 'Income +25%', turns: 2 }]);
  });

  test.each([
    ['Fair, cost money 50001, effect income +5%', 'It costs 50,001 Money, and Vasya has 50,000.'],
    ['Fair, cost money 30k; money 30k, effect income +5%', 'and Vasya has 20,000.'],
    ['Fair, cost money 0.5, effect income +5%', 'must be a whole number'],
    ['Fair, cost 500, effect income +5%', 'is not a word and a figure'],
    ['Fair, chance 60, effect income +5%', 'with a percent sign'],
    ['Fair, effect incme +5%', 'Did you mean “Income”?'],
    ['Fair, effect income +5%, duration 0', 'one turn at least'],
    ['Fair, cost money 500', 'Write “special'],
    ['feast, effect income +5%', '“feast” is already in effect.'],
  ])('“%s” is rejected and costs nothing', (details, reason) => {
    const game = city().with(effects, { side: 'Vasya', name: 'Feast', effect: 'income +1%' });
    const played = game.order('GM', `special Vasya ${details}`).advance();
    expect(played.rejections()[0]).toContain(reason);
    expect([money(played, 'Vasya'), played.rows(effects).length]).toEqual([50_000, 1]);
  });
});
