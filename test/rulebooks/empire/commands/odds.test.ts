import { range, say } from '../../../../src/engine';
import { dispelFormula } from '../../../../src/rulebooks/empire/commands/dispel';
import { DUEL_RULES } from '../../../../src/rulebooks/empire/commands/duel';
import { duelFormula } from '../../../../src/rulebooks/empire/commands/duel-odds';
import { command } from '../../../../src/rulebooks/empire/commands/round';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { armies } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { facing } from './combat';

const odds = (game, a, b) => duelFormula.calculate({ martial_a: a, martial_b: b }, game);

/** Plays out every pair of rolls. */
function enumerated(a, b, die, rounds, left = [a, b]) {
  if (left[1] <= 0) return [1, 0, 0];
  if (left[0] <= 0) return [0, 0, 1];
  if (rounds === 0) return [0, 1, 0];
  const sums = [0, 0, 0];
  for (let x = 0; x <= die; x++) {
    for (let y = 0; y <= die; y++) {
      const lead = x + a - (y + b);
      const next = [left[0] - Math.max(0, -lead), left[1] - Math.max(0, lead)];
      enumerated(a, b, die, rounds - 1, next).forEach((p, at) => (sums[at] += p / (die + 1) ** 2));
    }
  }
  return sums;
}

describe('EMPIRE_DUEL_ODDS', () => {
  test.each([
    [1, 1, 100, 1],
    [40, 60, 100, 1],
    [3, 4, 3, 5],
    [5, 5, 2, 5],
    [9, 6, 8, 3],
    [20, 2, 4, 2],
  ])('%i against %i, on 0..%i for %i rounds, agrees with enumeration', (a, b, die, rounds) => {
    const game = facing().houseRule(DUEL_RULES.die, die).houseRule(DUEL_RULES.rounds, rounds);
    expect(odds(game, a, b)).toEqual(
      enumerated(a, b, die, rounds).map((p) => expect.closeTo(p, 12)),
    );
  });

  test('at martial 1 each, only five ties are a draw', () => {
    const draw = 101 ** -5;
    const expected = [(1 - draw) / 2, draw, (1 - draw) / 2];
    expect(odds(facing(), 1, 1)).toEqual(expected.map((p) => expect.closeTo(p, 14)));
  });
});

test.each([
  [[2, 60, 3, 70], 0.25],
  [[3, 70, 2, 60], 0.75],
  [[1, 80, 3, 40], 0.6],
  [[3, 100, 1, 1], 1],
  [[1, 1, 3, 100], 0],
])('EMPIRE_DISPEL_CHANCE(%j) is %d', ([level, magic, caster_level, caster_magic], chance) => {
  expect(dispelFormula.calculate({ level, magic, caster_level, caster_magic }, facing())).toBe(
    chance,
  );
});

test('seeded rounds match the chances of tactics, dispels, feats and duels', () => {
  const TRIALS = 2000;
  const game = facing({
    ada: { military: 6, tactics: ['Volley'], martial: 80, mage: 2, magic: 60 },
    bram: { martial: 90, mage: 3, magic: 70 },
    arden: { spell: 'Dispel', duels: 'challenge' },
    brenn: { spell: 'Fireball' },
  });
  const log = [];
  game.run((turn) => {
    const realms = ['Arden', 'Brenn'].map((side) => realmNow(turn, side));
    for (const trial of range(1, TRIALS)) {
      const combat = {
        battle: turn.rows(battles)[0],
        round: 1,
        phase: 'fire',
        sides: realms.map((realm) => ({
          realm,
          army: turn.get(armies, realm.side, 1),
          name: () => realm.side,
          boosts: [],
        })),
        occasion: (rule, { army }, ...more) => ({ rule, subject: [army.faction, trial, ...more] }),
        tell: (_, text) => log.push(say(text, 'en')),
      };
      turn.attempt(
        () => command(turn, combat),
        () => true,
      );
    }
  });
  const count = (words) => log.filter((line) => line.includes(words)).length;
  const expectRate = (words, of, chance) =>
    expect(Math.abs(count(words) / of - chance)).toBeLessThan(
      4 * Math.sqrt((chance * (1 - chance)) / of),
    );

  expectRate('uses the tactic', TRIALS, 0.3);
  expectRate('Ada dispels', TRIALS, 0.25);
  expectRate('Ada performs', TRIALS, 0.8);
  const [ada, draw, bram] = odds(game, 80, 90);
  expectRate('Bram loses', count('who accepts'), ada);
  expectRate('is a draw', count('who accepts'), draw);
  expectRate('Ada loses', count('who accepts'), bram);
});
