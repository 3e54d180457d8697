import { decisions } from '../../../src/engine/common/decisions';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { diasporas, influence, patrons } from '../../../src/rulebooks/diaspora/tables';
import { game } from '../../support/game';
import { city, cityWith } from './city';

/** With no income the elders invest nothing, so shares and money stay as they are set. */
function frozen(start, survivors = ['Orcs', 'Elves']) {
  return start
    .rows(diasporas)
    .reduce(
      (soFar, { race }) =>
        soFar.edit(diasporas, race, { income: 0, population: survivors.includes(race) ? 1000 : 0 }),
      start,
    );
}
const holding = (orcs, elves) =>
  frozen(cityWith(['Orcs', 'Vasya', orcs], ['Elves', 'Vasya', elves]));
const news = (played) =>
  played.told('diaspora/victory').filter((line) => !line.startsWith('For you'));
const standing = (played, patron) => played.get(patrons, patron).standing;

describe('diaspora/victory', () => {
  test('needs more than half of every surviving race', () => {
    expect(news(holding(0.51, 0.500001).advance())).toEqual([
      'Vasya wins, with a majority in every surviving race.',
    ]);
    expect(news(holding(1, 0.5).advance())).toEqual([]);
  });

  test('is nobody’s in a city with no race left', () => {
    expect(news(frozen(city(), []).advance())).toEqual([]);
  });

  test.each([
    [0, 0.0099, 'out'],
    [0, 0.01, 'playing'],
    [1, 0, 'playing'],
  ])('a patron with %d money and a share of %d is %s', (money, held, expected) => {
    expect(standing(holding(0, held).edit(patrons, 'Vasya', { money }).advance(), 'Vasya')).toBe(
      expected,
    );
  });

  test('goes to the last of several patrons', () => {
    expect(news(city().edit(patrons, 'Petya', { money: 0 }).advance())).toEqual([
      'Petya is driven out of the city.',
      'Vasya wins, as the last patron in the city.',
    ]);
  });

  test('does not go to a patron who was alone from the start', () => {
    expect(news(game(diaspora).with(patrons, { patron: 'Vasya', money: 1 }).advance())).toEqual([]);
  });

  test('a retired patron is out: no orders, no autopilot, no win', () => {
    const retired = holding(1, 1).edit(patrons, 'Vasya', { standing: 'retired' });
    const played = retired.order('Vasya', 'vote Orcs attack Elves').advance();
    expect(played.rejections()[0]).toMatch(/^This patron is out of the game/);
    expect(news(played)).toEqual(['Petya wins, as the last patron in the city.']);
    const automatic = retired.advance({}, { autopilot: true }).outcome.orders;
    expect(automatic.filter(({ sides }) => sides.includes('Vasya'))).toEqual([]);
  });

  test('is announced once, play goes on, and it can be lost again', () => {
    const later = holding(1, 1).advance().advance();
    expect([news(later), standing(later, 'Vasya'), later.rows(decisions)]).toEqual([
      [],
      'winner',
      [],
    ]);
    expect(
      standing(later.edit(influence, ['Orcs', 'Vasya'], { share: 0.2 }).advance(), 'Vasya'),
    ).toBe('playing');
  });

  test('stops play if the GM says so', () => {
    const stopped = holding(1, 1)
      .advance()
      .edit(decisions, ['diaspora/victory', 'Vasya'], { answer: 'закончить' });
    expect(() => stopped.advance()).toThrow('You ended the game when Vasya won.');
  });
});
