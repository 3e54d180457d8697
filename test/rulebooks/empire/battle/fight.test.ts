import { players } from '../../../../src/engine/common/players';
import { problemsIn } from '../../../../src/engine/play/check';
import { empire } from '../../../../src/rulebooks/empire';
import { fightToTheEnd } from '../../../../src/rulebooks/empire/battle/fight';
import { battleRound } from '../../../../src/rulebooks/empire/battle/menu';
import { battlesWait } from '../../../../src/rulebooks/empire/battle/pause';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { unitKinds } from '../../../../src/rulebooks/empire/tables/units';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { threadGame } from '../../../../src/rulebooks/empire/thread-game';
import { gameAt } from '../../../support/game';
import { atWar, withArmy } from '../field';
import { CALM } from '../realm';
import { armyOf, countOf, engaged, facing, FED, round, STEADY } from './lines';

const DICE = { ...CALM, ...STEADY };
const headings = (after) => after.told('empire/battle').filter((line) => /, round \d/.test(line));
const winners = (after) =>
  after.told('empire/battle').flatMap((line) => /\. (\w+) army 1 wins/.exec(line)?.slice(1) ?? []);
const waiting = (start) =>
  start.with(players, { player: 'Ann', sides: ['Arden'] }).houseRule(battlesWait, true);

describe('empire/battle inside a turn', () => {
  test('one undecided after five rounds goes on next turn, with its damage', () => {
    const first = facing(12, 7, {}, { morale: 150 }).advance(DICE);
    expect(headings(first)).toHaveLength(5);
    // Brenn takes 8, 8, 9, 9 and 10 as it falls from 70 to 40; Arden takes 1 and 1.
    expect(first.rows(battles)).toMatchObject([
      { rounds: 0, attackerDamage: 2, defenderDamage: 4 },
    ]);
    expect([countOf(first, 'Brenn'), armyOf(first, 'Brenn').morale]).toEqual([3, 25]);

    const second = first.advance(DICE);
    expect(headings(second)[0]).toBe('Battle of Fenwick, round 1.');
    expect(winners(second)).toEqual(['Arden']);
  });

  test('empire/retreat: the ladder restarts each turn', () => {
    const start = facing(12, 7, {}, { morale: 150, retreatUnder: 51 });
    const first = start.advance({ ...DICE, 'empire/retreat': 100 });
    expect(first.told('empire/retreat')).toEqual([
      'Brenn army 1 would retreat, but this round allows none.',
    ]);
    expect(first.advance({ ...DICE, 'empire/retreat': 100 }).told('empire/retreat')).toEqual([
      'Brenn army 1 tries to retreat, at 100%, and gets away.',
    ]);
  });

  test('of three hostile sides the two strongest fight, and the third takes on the winner', () => {
    const three = atWar()
      .with(factions, { faction: 'Corve' })
      .with(
        wars,
        { attacker: 'Corve', defender: 'Arden' },
        { attacker: 'Corve', defender: 'Brenn' },
      );
    const start = withArmy(facing(12, 7, {}, {}, three), 'Corve', 'Fenwick', 6, FED);
    const after = start.advance(DICE);
    const ends = after.told('empire/battle').filter((line) => line.endsWith('wins.'));
    expect(ends).toEqual([
      'Fenwick: Brenn army 1 breaks, its morale gone. Arden army 1 wins.',
      'Fenwick: Corve army 1 breaks, its morale gone. Arden army 1 wins.',
    ]);
    expect(after.get(regions, 'Fenwick').occupier).toBe('Arden');
    expect(after.outcome.rolls.filter(({ label }) => label.includes('#'))).toEqual([]);
  });

  test('two battles are told one after the other', () => {
    const second = { ...FED, army: 2 };
    const start = withArmy(
      withArmy(facing(7, 7), 'Arden', 'Oakvale', 7, second),
      'Brenn',
      'Oakvale',
      7,
      second,
    );
    const places = headings(start.advance(DICE)).map((line) => /of (\w+)/.exec(line)?.[1]);
    expect(places).toEqual([...Array(5).fill('Fenwick'), ...Array(5).fill('Oakvale')]);
  });
});

describe('empire/battle round by round', () => {
  test('the thread game turns the switch on', () => {
    expect(threadGame.houseRules).toContainEqual([battlesWait, true]);
    expect(empire.rules.menuCommands).toContain(battleRound);
  });

  test('a player’s battle opens and waits; the GM’s own are fought', () => {
    const after = waiting(facing(12, 7)).advance(DICE);
    expect(after.told('empire/battle')).toEqual([
      'Fenwick: Arden army 1 faces Brenn army 1. The battle waits for commands.',
    ]);
    expect(winners(facing(12, 7).houseRule(battlesWait, true).advance(DICE))).toEqual(['Arden']);
  });

  test('the next turn fights only what is left of five rounds, and then waits again', () => {
    const played = round(round(waiting(facing(7, 7)).advance(DICE)));
    const after = played.advance(DICE);
    expect(headings(after)).toEqual([3, 4, 5].map((n) => `Battle of Fenwick, round ${n}.`));
    expect(after.rows(battles)).toMatchObject([{ rounds: 0 }]);
  });

  test('there is no sixth round', () => {
    expect(round(engaged(facing(7, 7), { rounds: 5 })).told()).toEqual([]);
  });

  test('the look ahead gives away nothing of a battle that waits', () => {
    const outputs = (brenn) => {
      const after = waiting(facing(brenn, 1)).advance(DICE);
      const shown = empire.tables
        .filter(({ output }) => output)
        .flatMap((table) => after.rows(table));
      return shown.filter(({ faction }) => faction === 'Brenn');
    };
    expect(outputs(1).length).toBeGreaterThan(0);
    expect(outputs(50)).toEqual(outputs(1));
  });

  describe.each([
    ['waits', waiting],
    ['does not wait', (start) => start],
  ])('when the battle %s', (_, setUp) => {
    const log = (after) =>
      after.told().filter((line) => /army 1|round|phase/.test(line) && !line.endsWith('to rally.'));
    const rolls = ({ outcome }) => outcome.rolls.map(({ label, total }) => `${label}: ${total}`);

    test.each([1, 2, 3, 4, 5, 6, 7, 8])(
      'it gives what Advance turn does, on the dice of turn %i',
      (turn) => {
        const lines = facing(
          30,
          28,
          { discipline: 0.05, manpower: 5000 },
          { retreatUnder: 40, morale: 60 + 15 * turn, manpower: 5000 },
        );
        const { rulebooks, position } = setUp(engaged(lines));
        const start = gameAt(rulebooks, { ...position, turn });
        const atOnce = start.advance(CALM);

        const steps = [start];
        for (let played = 0; played <= turn % 5; played++)
          steps.push(steps[played].run(battleRound.run));
        const byRounds = [...steps.slice(1), steps[steps.length - 1].advance(CALM)];

        expect(headings(atOnce).length).toBeGreaterThan(1);
        expect(byRounds.flatMap(log)).toEqual(log(atOnce));
        expect(byRounds.flatMap(rolls).sort()).toEqual(rolls(atOnce).sort());
        for (const table of [armies, troops, battles, regions]) {
          expect(byRounds[byRounds.length - 1].rows(table)).toEqual(atOnce.rows(table));
        }
      },
    );
  });
});

describe('empire/battle from a row that the GM adds', () => {
  test('needs no war, and moves nobody', () => {
    const { rulebooks, position } = engaged(
      facing(12, 7, { region: 'Oakvale' }, { region: 'Marsh' }),
    );
    const atPeace = gameAt(rulebooks, {
      ...position,
      tables: { ...position.tables, [wars.id]: [] },
    });
    const after = atPeace.advance(DICE);
    expect(winners(after)).toEqual(['Arden']);
    expect(after.rows(armies).map(({ region }) => region)).toEqual(['Oakvale', 'Marsh']);
    expect(battles.hidden).toBeUndefined();
  });

  test.each([
    [{ defendingArmy: 3 }, 'defendingArmy'],
    [{ attackingArmy: 3 }, 'attackingArmy'],
    [{ defender: 'Arden' }, 'defender'],
    [{ kind: 'naval' }, 'kind'],
  ])('%j is refused at its cell', (cells, column) => {
    const start = engaged(facing(7, 7), cells);
    expect(problemsIn(start).map(({ place }) => [place?.table, place?.column])).toContainEqual([
      battles,
      column,
    ]);
  });

  test('an army cannot be in two', () => {
    const start = engaged(engaged(facing(7, 7)), { attacker: 'Brenn', defender: 'Arden' });
    expect(start.problems()).toEqual([expect.stringContaining('in another battle')]);
  });
});

describe('empire/battle fought to the end on trial', () => {
  const trial = (start, mostTurns?) => {
    let result;
    start.run((turn) => (result = fightToTheEnd(turn, turn.rows(battles)[0], mostTurns)), STEADY);
    return result;
  };

  test('goes on through later turns', () => {
    expect(trial(engaged(facing(12, 7, {}, { morale: 150 })))).toMatchObject({
      verdict: { winner: { faction: 'Arden' }, how: 'broken' },
      rounds: 6,
      turns: 2,
    });
  });

  test('gives up on a stalemate', () => {
    const harmless = engaged(facing(7, 7)).edit(unitKinds, 'Company', { fire: 0 });
    expect(trial(harmless, 3)).toEqual({ verdict: undefined, rounds: 15, turns: 3 });
  });
});
