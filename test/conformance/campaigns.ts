import { orders } from '../../src/engine/common/orders';
import { randomOf } from '../../src/engine/dice/random';
import { seededDice, seedsFor } from '../../src/engine/dice/seeds';
import { lineOf } from '../../src/engine/orders/order';
import { writtenOrders } from '../../src/engine/play/order-queue';
import { linksOf, partsOf } from '../../src/engine/rulebook/links';
import { rowOf, withDefaults } from '../../src/engine/tables/table';
import { say } from '../../src/engine/text/language';
import { RULEBOOKS } from '../../src/rulebooks';
import { civilization } from '../../src/rulebooks/civilization';
import { DEFINITION_TABLES } from '../../src/rulebooks/own';
import { TEMPLATES } from '../../src/rulebooks/own/templates';
import { game } from '../support/game';
import { ownGame } from '../support/own';
import { IRON } from './iron';

export const TOGETHER = { demo: 'all', rulebooks: RULEBOOKS };

const [OWN_DEMO, ...OTHER_TEMPLATES] = TEMPLATES.map((template) => ({
  demo: template === TEMPLATES[0] ? 'own' : template.id,
  rulebooks: startingWith(ownGame(template.cells('en'))),
}));

/** The rulebooks of a game in the GM's own rules, whose demo is that game's cells. */
function startingWith(start) {
  const { rulebooks, position } = start;
  const own = rulebooks.at(-1);
  const tables = own.tables
    .filter((table) => !DEFINITION_TABLES.includes(table))
    .map((table) => ({ table, rows: position.tables[table.id] }));
  const waiting = () => writtenOrders(start).map(({ sides, intent }) => [sides[0], intent]);
  const demo = () => ({ tables, orders: waiting() });
  return [...rulebooks.slice(0, -1), { ...own, setup: { ...own.setup, demo } }];
}

/** Games in cells that New game has no demo of, for the tests in pure code. */
export const OWN_GAMES = [
  ...OTHER_TEMPLATES,
  { demo: 'iron', rulebooks: startingWith(ownGame(IRON, game(civilization))) },
];

/** Each rulebook alone, then all in one campaign. `demo` is the name of its demo. */
export const CAMPAIGNS = [
  ...RULEBOOKS.map((rulebook) => ({ demo: rulebook.id, rulebooks: [rulebook] })),
  OWN_DEMO,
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
    const own = demo.tables.filter((filled) => filled.table.id === table.id);
    tables[table.id] = own.length
      ? own.flatMap(({ rows }) => rows).map((row) => withDefaults(table, row))
      : (table.printed?.(language) ?? []);
  }
  return { turn: 1, language, tables, houseRules: {} };
}

/** The demo `own` names each player after their side, and the others number them. */
export function withPlayersNumbered(book) {
  book.rows('Players').forEach(({ Player: name, Sides: sides }, at) => {
    if (name === sides) book.act({ kind: 'rename', of: 'player', name, to: `Player ${at + 1}` });
  });
  return book;
}
