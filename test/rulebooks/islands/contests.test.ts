import { say } from '../../../src/engine/text/language';
import { contests } from '../../../src/rulebooks/islands/fight/contests';
import { creatures } from '../../../src/rulebooks/islands/tables/creatures';
import { fighters } from '../../../src/rulebooks/islands/tables/fights';
import { duel, PLAIN, sky } from './sky';

const BETWEEN = ['Aria (Arden)', 'Grom (Brenn)'] as const;
const withPack = (at) => at.with(creatures, { creature: 'Ape', island: 'Arden', ...PLAIN });

function started(at, between) {
  let refusal;
  const after = at.run((turn) => (refusal = contests.start(turn, between)));
  return refusal
    ? 'refused'
    : after.rows(fighters).map(({ fighter, fight, team }) => [fighter, fight, team]);
}

describe('islands/fight started by the GM', () => {
  test('only creatures that are not fighting are offered, champions first', () => {
    const ids = (at) => contests.free(at).map(({ id }) => id);
    expect(ids(withPack(sky()))).toEqual([...BETWEEN, 'Ape (Arden)']);
    expect(ids(withPack(duel()))).toEqual(['Ape (Arden)']);
  });

  test.each([
    ['Aria (Arden)', 'Aria (Arden)'],
    ['Aria (Arden)', 'Nobody (Brenn)'],
    ['Nobody (Arden)', 'Grom (Brenn)'],
  ])('%s cannot fight %s', (...between) => {
    expect(started(sky(), between)).toBe('refused');
  });

  test('two islands fight as themselves, and two of one island as a team each', () => {
    expect(started(sky(), BETWEEN)).toEqual([
      ['Aria', 1, null],
      ['Grom', 1, null],
    ]);
    expect(started(withPack(sky()), ['Aria (Arden)', 'Ape (Arden)'])).toEqual([
      ['Ape', 1, 'Ape'],
      ['Aria', 1, 'Aria'],
    ]);
  });

  test('a second fight has the next number', () => {
    const at = withPack(duel()).with(creatures, { creature: 'Wolf', island: 'Brenn', ...PLAIN });
    expect(started(at, ['Ape (Arden)', 'Wolf (Brenn)'])).toContainEqual(['Ape', 2, null]);
  });

  test('the console shows one who stands from each team, and the fallen last', () => {
    const at = withPack(duel()).with(fighters, {
      fighter: 'Ape',
      creature: 'Ape',
      island: 'Arden',
      wounds: 99,
    });
    const [{ place, sides }] = contests.open(at);
    expect(sides.map(({ id }) => id)).toEqual([...BETWEEN, 'Ape (Arden)']);
    expect(place.row.fighter).toBe('Aria');
    expect(say(sides[2].state, 'en')).toContain(' 0 of 60');
  });
});

test.each([
  [BETWEEN, { winner: 0, losses: [20, 60] }],
  [BETWEEN.toReversed(), { winner: 1, losses: [60, 20] }],
])('islands/fight on trial: between %j, blows of 30 and 10 give %j', (between, expected) => {
  let bout;
  sky({ vitality: 30 }).run(
    (turn) => {
      contests.start(turn, between);
      bout = contests.trial(turn, between);
    },
    { 'islands/damage': 1 },
  );
  expect(bout).toEqual(expected);
});
