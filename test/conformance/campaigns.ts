import { orders } from '../../src/engine/common/orders';
import { randomOf } from '../../src/engine/dice/random';
import { seededDice, seedsFor } from '../../src/engine/dice/seeds';
import { lineOf } from '../../src/engine/orders/order';
import { linksOf, partsOf } from '../../src/engine/rulebook/links';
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

export const randomFor = (seed, name) => randomOf(diceFor(seed)(0), name);

export function shuffled(items, random) {
  const left = [...items];
  return items.map(() => left.splice(random.between(0, left.length - 1), 1)[0]);
}

/** Other people's rows move between a sender's own, which keep their sequence. */
export function interleaved(rows, senderOf, random) {
  const left = [...rows];
  return shuffled(rows.map(senderOf), random).map((sender) => {
    const next = left.findIndex((row) => senderOf(row) === sender);
    return left.splice(next, 1)[0];
  });
}

/** The rulebooks' demos, in pure code. */
export function demoPosition(rulebooks, language, seed) {
  const founding = ({ id }) => ({ language, random: randomFor(seed, id) });
  const demos = rulebooks.map((rulebook) => rulebook.setup.demo(founding(rulebook)));
  const apart = {
    tables: demos.flatMap((each) => each.tables),
    orders: demos.flatMap((each) => each.orders),
  };
  const links = linksOf(rulebooks);
  const demo = links?.demo(apart, founding(links)) ?? apart;
  const tables = {
    [orders.id]: demo.orders.map(([from, intent]) =>
      rowOf(orders, { from, order: say(lineOf(intent), language) }),
    ),
  };
  for (const table of partsOf(rulebooks).flatMap((part) => part.tables)) {
    const own = demo.tables.filter((filled) => filled.table === table);
    tables[table.id] = own.length
      ? own.flatMap(({ rows }) => rows)
      : (table.printed?.(language) ?? []);
  }
  return { turn: 1, language, tables, houseRules: {} };
}
