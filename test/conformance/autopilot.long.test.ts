/** A long game in which every side plays itself, in pure code. */
import { problemsIn } from '../../src/engine/play/check';
import { resolveTurn } from '../../src/engine/play/resolve';
import { keyOf } from '../../src/engine/tables/table';
import { say } from '../../src/engine/text/language';
import { stocksOf } from '../../src/engine/turn/turn';
import { worldOf } from '../../src/engine/world';
import { RULEBOOKS } from '../../src/rulebooks';
import { demoPosition, diceFor } from './campaigns';
import { MILESTONES } from './milestones';
import { unbalanced } from './unbalanced';

const TURNS = 100;

describe.each(RULEBOOKS)(`the demo of $id, for ${TURNS} turns on autopilot`, (rulebook) => {
  const positions = [demoPosition([rulebook], 'en', 'long')];
  const outcomes = [];
  beforeAll(() => {
    for (let turn = 1; turn <= TURNS; turn++) {
      const before = positions.at(-1);
      const outcome = resolveTurn(before, [rulebook], { dice: diceFor('long'), autopilot: true });
      outcomes.push(outcome);
      positions.push({ ...before, turn: turn + 1, tables: outcome.tables });
    }
  });

  test('never leaves a position that the next turn refuses', () => {
    const problems = positions.flatMap((position) =>
      problemsIn(worldOf(position, [rulebook])).map(
        ({ text }) => `turn ${position.turn}: ${say(text, 'en')}`,
      ),
    );
    expect(problems.slice(0, 10)).toEqual([]);
  });

  test('has a ledger that leads from the first stocks to the last', () => {
    const balances = ({ tables }, sign) =>
      rulebook.tables.flatMap((table) =>
        (tables[table.id] ?? []).flatMap((row) =>
          stocksOf(table).map((stock) => [
            [table.id, ...keyOf(table, row), stock].join(),
            sign * row[stock],
          ]),
        ),
      );
    const lines = outcomes
      .flatMap(({ ledger }) => ledger)
      .map(({ table, key, column, change }) => [[table, ...key, column].join(), change]);
    expect(lines.length).toBeGreaterThan(TURNS);
    expect(
      unbalanced([...balances(positions[0], 1), ...lines, ...balances(positions.at(-1), -1)]),
    ).toEqual([]);
  });

  for (const [name, isReached] of Object.entries(MILESTONES[rulebook.id] ?? {})) {
    test(`sees ${name}`, () => {
      // The first turn is left out: what the demo sets up for it is not the autopilot's doing.
      const later = outcomes.slice(1).map(({ events }) => events);
      expect(later.flat().some(({ text }) => isReached.test(say(text, 'en')))).toBe(true);
    });
  }

  // An event at the opening of a turn can take what an autopilot has just planned to spend.
  test('has at most one order in fifty rejected', () => {
    const orders = outcomes.flatMap((outcome) => outcome.orders);
    const reasons = orders
      .filter(({ state }) => state === 'rejected')
      .map(({ outcome }) => say(outcome, 'en'));
    expect(orders).not.toEqual([]);
    expect(reasons.length > orders.length / 50 ? reasons.slice(0, 10) : []).toEqual([]);
  });

  test('has no tab that gains a row for each side every other turn, in the second half', () => {
    const [middle, last] = [positions[TURNS / 2].tables, positions[TURNS].tables];
    const most = (last[rulebook.sides.id].length * TURNS) / 4;
    const growing = Object.keys(last).filter(
      (id) => last[id].length - (middle[id]?.length ?? 0) >= most,
    );
    expect(growing).toEqual([]);
  });
});
