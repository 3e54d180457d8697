import { threadDice } from '../../../../src/engine/common/house-rules';
import { tableDice } from '../../../../src/engine/common/table-dice';
import { wantedRolls, withSpare } from '../../../../src/engine/dice/wanted';
import { resolveSteps } from '../../../../src/engine/play/resolve';
import { battlePhase, battleRound } from '../../../../src/rulebooks/empire/battle/menu';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { tactics } from '../../../../src/rulebooks/empire/tables/tactics';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { scriptedDice } from '../../../support/game';
import { facing, rollOf } from '../commands/combat';

/** Answers every post from the script, and gives the labels that each one asked for. */
function postsFor(start, command, script = {}) {
  const posts = [];
  const usual = { 'empire/phase': 1, 'empire/heroics': 100, 'empire/clash': 25, 'empire/duel': 50 };
  for (let game = start.houseRule(threadDice, ['empire']); ;) {
    const { position, rulebooks } = game;
    const trial = (dice) =>
      withSpare(resolveSteps(position, rulebooks, dice, [['empire', command.run]]));
    const wanted = wantedRolls(trial, scriptedDice());
    if (wanted.length === 0) return { posts, after: game.run(command.run) };
    posts.push(wanted.map(({ label }) => label).sort());
    const results = wanted.map(({ label, rule }) => ({
      label,
      result: script[label] ?? script[rule] ?? usual[rule],
    }));
    game = game.with(tableDice, ...results);
  }
}

const PHASE = [[], ['environment'], ['side']].map((more) => rollOf('phase', 'Arden', ...more));
const ofBoth = (rule, ...more) => ['Arden', 'Brenn'].map((side) => rollOf(rule, side, ...more));
const rivals = (arden = {}) => facing({ ada: { martial: 50 }, bram: { martial: 55 }, arden });

describe('empire/round-dice', () => {
  test.each([1, 5])('a plain round takes one post, with a phase roll of %i', (first) => {
    const { posts, after } = postsFor(rivals({ stance: 'Skirmish' }), battleRound, {
      [PHASE[0]]: first,
    });
    expect(posts).toEqual([[...ofBoth('clash'), ...ofBoth('heroics'), ...PHASE]]);
    expect(after.outcome.rolls.every(({ fromTable }) => fromTable)).toBe(true);
    expect(after.outcome.rolls).toHaveLength(first === 5 ? 6 : 4);
  });

  test('so does one with a retreat that fails', () => {
    const second = rivals({ retreatUnder: 200 }).edit(battles, 'Arden,1', { rounds: 1 });
    const { posts, after } = postsFor(second, battleRound, { 'empire/retreat': 76 });
    expect(posts).toHaveLength(1);
    expect(after.told('empire/clash')).not.toEqual([]);
  });

  test('a duel of five rounds and a tactic take one more between them', () => {
    const start = rivals({ duels: 'challenge' })
      .with(tactics, { tactic: 'Volley', phase: 'fire' })
      .edit(characters, 'Ada', { tactics: ['Volley'] });
    const script = { [rollOf('heroics', 'Arden')]: 1, 'empire/commands': 100 };
    const { posts, after } = postsFor(start, battleRound, script);
    expect(posts.slice(1)).toEqual([
      [
        rollOf('commands', 'Arden', 'Volley'),
        ...[1, 2, 3, 4, 5].flatMap((bout) => ofBoth('duel', bout)),
      ].sort(),
    ]);
    expect(after.told('empire/duel')).toContain('The duel is a draw.');
  });

  test('a round that stops takes a post for each half, and no die is seen before the commands', () => {
    const first = postsFor(rivals({ stance: 'Skirmish' }), battlePhase);
    expect(first.posts).toEqual([[...ofBoth('heroics'), ...PHASE]]);
    expect(postsFor(first.after, battleRound).posts).toEqual([[rollOf('clash', 'Arden')]]);
  });
});
