import { orders } from '../../src/engine/desk/orders';
import { seededDice, seedsFor } from '../../src/engine/dice/seeds';
import { whimOf } from '../../src/engine/dice/whim';
import { lineOf } from '../../src/engine/orders/order';
import { rowOf } from '../../src/engine/tables/table';
import { say } from '../../src/engine/text/language';
import { RULEBOOKS } from '../../src/rulebooks';

export const TOGETHER = { demo: 'all', rulebooks: RULEBOOKS };

/** Each rulebook alone, then all in one campaign. `demo` is the name of its demo. */
export const CAMPAIGNS = [
  ...RULEBOOKS.map((rulebook) => ({ demo: rulebook.id, rulebooks: [rulebook] })),
  TOGETHER,
];

export const diceFor = (seed) => (turn) => seededDice(seedsFor(seed, turn, 0));

export const whimFor = (seed, name) => whimOf(diceFor(seed)(0), name);

export function shuffled(items, whim) {
  const left = [...items];
  return items.map(() => left.splice(whim.between(0, left.length - 1), 1)[0]);
}

/** Other people's rows move between a sender's own, which keep their sequence. */
export function interleaved(rows, senderOf, whim) {
  const left = [...rows];
  return shuffled(rows.map(senderOf), whim).map((sender) => {
    const next = left.findIndex((row) => senderOf(row) === sender);
    return left.splice(next, 1)[0];
  });
}

/** The rulebooks' demos, in pure code. */
export function demoPosition(rulebooks, language, seed) {
  const tables = { [orders.id]: [] };
  for (const rulebook of rulebooks) {
    const demo = rulebook.demo({ language, whim: whimFor(seed, rulebook.id) });
    for (const table of rulebook.tables) {
      const own = demo.tables.filter((filled) => filled.table === table);
      tables[table.id] = own.length
        ? own.flatMap(({ rows }) => rows)
        : (table.printed?.(language) ?? []);
    }
    for (const [from, intent] of demo.orders) {
      tables[orders.id].push(rowOf(orders, { from, order: say(lineOf(intent), language) }));
    }
  }
  return { turn: 1, language, tables, houseRules: {} };
}
