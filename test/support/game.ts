import { orders } from '../../src/engine/common/orders';
import { seededDice, seedsFor } from '../../src/engine/dice/seeds';
import { problemsIn } from '../../src/engine/play/check';
import { resolveSteps, resolveTurn } from '../../src/engine/play/resolve';
import { rowOf } from '../../src/engine/tables/table';
import { say } from '../../src/engine/text/language';
import { worldOf } from '../../src/engine/world';

/**
 * Dice that give the scripted total for a label, such as `{ 'kiero/quality A1 food': 12 }`. A key
 * may be a bare rule id, for all its rolls. Anything else is seeded.
 */
export function scriptedDice(script = {}, turn = 1) {
  const seeded = seededDice(seedsFor('tests', turn, 0));
  return (label, spec, isPublic) => {
    const total = script[label] ?? script[label.split(' ')[0]];
    if (total === undefined) return seeded(label, spec, isPublic);
    const pips = total - spec.add;
    if (pips < spec.count || pips > spec.count * spec.sides) {
      throw new Error(`${label} cannot come to ${total}`);
    }
    return Array.from({ length: spec.count }, (_, die) => Math.floor((pips + die) / spec.count));
  };
}

/** A campaign in pure code, for rule tests. Every method returns a new game. */
export function game(...rulebooks) {
  const printed = rulebooks
    .flatMap(({ tables }) => tables)
    .map((table) => [table.id, table.printed?.('en') ?? []]);
  const tables = Object.fromEntries(printed);
  return gameAt(rulebooks, { turn: 1, language: 'en', tables, houseRules: {} });
}

export function gameAt(rulebooks, position, outcome?) {
  const world = worldOf(position, rulebooks);
  const next = (changes, result?) => gameAt(rulebooks, { ...position, ...changes }, result);
  const withRows = (table, rows) => next({ tables: { ...position.tables, [table.id]: rows } });
  const added = (table, rows) => [
    ...(position.tables[table.id] ?? []),
    ...rows.map((row) => rowOf(table, row)),
  ];
  const problems = () => problemsIn(world).map(({ text }) => say(text, 'en'));

  return {
    ...world,
    position,
    /** Of the action that led here. */
    outcome,
    problems,

    /** Adds rows; a column left out is blank. */
    with: (table, ...rows) => withRows(table, added(table, rows)),
    /** Changes cells of the row with this key, or key parts. */
    edit: (table, key, cells) => {
      const matches = (row) => table.key.map((name) => row[name]).join() === String(key);
      const rows = position.tables[table.id];
      if (!rows.some(matches)) throw new Error(`${table.id} has no ${key}`);
      return withRows(
        table,
        rows.map((row) => (matches(row) ? { ...row, ...cells } : row)),
      );
    },
    houseRule: ({ id }, value) => next({ houseRules: { ...position.houseRules, [id]: value } }),
    order: (from, ...lines) =>
      withRows(
        orders,
        added(
          orders,
          lines.map((order) => ({ from, order })),
        ),
      ),

    advance: (script = {}, { autopilot = false } = {}) => {
      if (problems().length) throw new Error(problems().join('\n'));
      const play = { dice: (turn) => scriptedDice(script, turn), autopilot };
      const result = resolveTurn(position, rulebooks, play);
      return next({ turn: position.turn + 1, tables: result.tables }, result);
    },
    /** Runs one step between turns, as a menu command does. */
    run: (step, script = {}) => {
      const dice = scriptedDice(script, position.turn);
      const result = resolveSteps(position, rulebooks, dice, [[rulebooks[0].id, step]]);
      return next({ tables: result.tables }, result);
    },

    /** The report's sentences, for one rule or for all. */
    told: (rule?, language = 'en') =>
      outcome.events
        .filter((event) => !rule || event.rule === rule)
        .map(({ text }) => say(text, language)),
    /** Why each rejected order was rejected. */
    rejections: (language = 'en') =>
      outcome.orders
        .filter(({ state }) => state === 'rejected')
        .map((item) => say(item.outcome, language)),
    ledger: (rule?) =>
      outcome.ledger
        .filter((line) => !rule || line.rule === rule)
        .map((line) => ({ ...line, working: say(line.working, 'en') })),
  };
}

export const rollsOf = (after, rule) => after.outcome.rolls.filter((roll) => roll.rule === rule);
