/** Random play in pure code, which is quick enough for many turns. */
import { houseRulesOf } from '../../src/campaign/storage/tables/house-rules';
import { COMMON_RULES, COMMON_TABLES } from '../../src/engine/common';
import { orders } from '../../src/engine/common/orders';
import { GM_ORDERS } from '../../src/engine/orders/reading';
import { problemsIn } from '../../src/engine/play/check';
import { ORDER_ECHO, resolveSteps, resolveTurn } from '../../src/engine/play/resolve';
import { partsOf } from '../../src/engine/rulebook/links';
import { keyOf, kindOf, rowOf } from '../../src/engine/tables/table';
import { LANGUAGES, say } from '../../src/engine/text/language';
import { storeOf, worldOf } from '../../src/engine/world';
import { cellOf, readCell } from '../../src/workbook/cell';
import { gameAt } from '../support/game';
import { CAMPAIGNS, demoPosition, diceFor, interleaved, OWN_GAMES } from './campaigns';
import { randomFor, shuffled } from './campaigns';
import { garbled, randomOrders } from './random-orders';
import { STAGED } from './staged';
import { accountsOf, unbalanced } from './unbalanced';

/** Rulebooks that share a campaign have each had their longer game alone. */
const turnsFor = (rulebooks) => (rulebooks.length > 1 ? 3 : 8);

/** Every action of a game: the rulebooks' menu commands, then its turns. */
function played(rulebooks, seed, { language = 'en', typos = 0, houseRules = {} } = {}) {
  const dice = diceFor(seed);
  const actions = [];
  let position = { ...demoPosition(rulebooks, language, seed), houseRules };
  const act = (name, resolve, turns) => {
    const outcome = resolve(position);
    const after = { ...position, turn: position.turn + turns, tables: outcome.tables };
    actions.push({ name: `${name} of ${seed}`, resolve, before: position, outcome, after });
    position = after;
  };

  for (const { id, rules } of rulebooks) {
    for (const command of rules.menuCommands ?? []) {
      act(command.id, (from) => resolveSteps(from, rulebooks, dice(1), [[id, command.run]]), 0);
    }
  }
  while (position.turn <= turnsFor(rulebooks)) {
    const random = randomFor(seed, `orders ${position.turn}`);
    const posted = randomOrders(worldOf(position, rulebooks), random).map(([from, line]) =>
      rowOf(orders, { from, order: random.chance(typos) ? garbled(line, random) : line }),
    );
    const waiting = [...position.tables[orders.id], ...posted];
    position = { ...position, tables: { ...position.tables, [orders.id]: waiting } };
    const advance = (from) => resolveTurn(from, rulebooks, { dice, autopilot: true });
    act(`turn ${position.turn}`, advance, 1);
  }
  return actions;
}

function staged(rulebooks) {
  const resolve = (from) => resolveTurn(from, rulebooks, { dice: diceFor('staged') });
  return rulebooks
    .flatMap(({ id }) => STAGED[id] ?? [])
    .map((stage) => {
      // A stage is set on its rulebook's own demo, to which links would add a war.
      const apart = rulebooks.map((rulebook) => ({ ...rulebook, links: undefined }));
      const demo = gameAt(rulebooks, demoPosition(apart, 'en', 'staged'));
      const before = stage(demo).position;
      const outcome = resolve(before);
      const after = { ...before, turn: 2, tables: outcome.tables };
      return { name: `the staged turn ${stage.name}`, resolve, before, outcome, after };
    });
}

function everySwitchFlipped(rulebooks) {
  const switches = houseRulesOf(rulebooks).filter((rule) => typeof rule.default === 'boolean');
  return Object.fromEntries(switches.map((rule) => [rule.id, !rule.default]));
}

function textsOf({ events, ledger, rolls, opening }) {
  return [
    ...events.map(({ text }) => text),
    ...ledger.map(({ working }) => working),
    ...rolls.flatMap(({ outcome }) => outcome ?? []),
    ...(opening ? textsOf(opening) : []),
  ];
}

describe.each([...CAMPAIGNS, ...OWN_GAMES])('random play of $demo', ({ rulebooks }) => {
  const tables = [...COMMON_TABLES, ...partsOf(rulebooks).flatMap((part) => part.tables)];
  const worldAt = (position) => worldOf(position, rulebooks);
  let actions;
  beforeAll(() => {
    actions = [
      ...played(rulebooks, 'ash', { typos: 0.2 }),
      ...played(rulebooks, 'birch', { typos: 0.2, houseRules: everySwitchFlipped(rulebooks) }),
      ...staged(rulebooks),
    ];
  });

  /** `faultsOf` lists what is wrong with one action. */
  const expectNo = (faultsOf) => {
    const faults = actions.flatMap((each) => faultsOf(each).map((it) => `${each.name}: ${it}`));
    expect(faults.slice(0, 10)).toEqual([]);
  };

  test('carries out every kind of order, and rejects some', () => {
    const items = actions.flatMap(({ outcome }) => outcome.orders ?? []);
    const done = new Set(
      items.flatMap(({ state, intent }) => (state === 'done' ? intent.order : [])),
    );
    const all = [...GM_ORDERS, ...(rulebooks.length > 1 ? [] : rulebooks[0].rules.orders)];
    const plain = all.filter(({ apply, unlisted }) => apply && !unlisted);
    expect(plain.filter((order) => !done.has(order)).map(({ verb }) => verb.en)).toEqual([]);
    expect(items.map(({ state }) => state)).toContain('rejected');
  });

  test('opening + ledger lines = closing, for every stock', () => {
    const balances = (position) =>
      tables.flatMap((table) =>
        (position.tables[table.id] ?? []).flatMap((row) =>
          accountsOf(table).map((stock) => [
            [table.id, ...keyOf(table, row), stock].join(),
            row[stock],
          ]),
        ),
      );
    expectNo(({ before, outcome, after }) => {
      const entries = [
        ...balances(before),
        ...outcome.ledger.map((line) => [
          [line.table, ...line.key, line.column].join(),
          line.change,
        ]),
        ...balances(after).map(([stock, closing]) => [stock, -closing]),
      ];
      return unbalanced(entries);
    });
    expect(actions.flatMap(({ outcome }) => outcome.ledger)).not.toEqual([]);
  });

  test('leaves a position that the next turn accepts', () => {
    expectNo(({ after }) => problemsIn(worldAt(after)).map(({ text }) => say(text, 'en')));
  });

  test('leaves only values that read back from their cells, in every language', () => {
    const faultsIn = (world, table, row) =>
      Object.keys(table.columns).flatMap((name) => {
        const kind = kindOf(table, name, row);
        const back = (language) => readCell(kind, cellOf(kind, row[name], language), world);
        const failing = LANGUAGES.filter(
          (each) => JSON.stringify(back(each)) !== JSON.stringify(row[name]),
        );
        return failing.length
          ? `${table.id} ${keyOf(table, row)} ${name} = ${row[name]} in ${failing}`
          : [];
      });
    expectNo(({ after }) => {
      const world = worldAt(after);
      return tables.flatMap((table) =>
        world.rows(table).flatMap((row) => faultsIn(world, table, row)),
      );
    });
  });

  test('cites only declared rules in the ledger, the report and the rolls', () => {
    const declared = Object.assign(
      { [ORDER_ECHO]: true },
      COMMON_RULES,
      ...partsOf(rulebooks).map(({ presentation }) => presentation.ruleTexts),
    );
    expectNo(({ outcome: { ledger, events, rolls, opening } }) =>
      [ledger, events, rolls, opening?.events ?? [], opening?.rolls ?? []]
        .flatMap((log) => log.map(({ rule }) => rule))
        .filter((rule) => !(rule in declared)),
    );
  });

  test('rolls no more openly than its rulebooks say', () => {
    expectNo(({ outcome }) =>
      outcome.rolls
        .filter(({ rule, audience }) => {
          const dice = rulebooks.find(({ presentation }) => rule in presentation.ruleTexts)?.rules
            .dice;
          return dice === 'none' || (dice === 'sealed' && audience === 'public');
        })
        .map(({ label }) => label),
    );
  });

  test('says everything in every language, with no gap', () => {
    expectNo(({ outcome }) =>
      textsOf(outcome)
        .flatMap((text) => LANGUAGES.map((language) => say(text, language)))
        .filter((said) => !said || /undefined|NaN|Infinity|\[object |\{\w+[:|}]/.test(said)),
    );
  });

  test('is the same however the rows of any table are sorted', () => {
    const random = randomFor('shuffle', 'rows');
    const reordered = (table, rows = []) =>
      table === orders ? interleaved(rows, ({ from }) => from, random) : shuffled(rows, random);
    const summary = (position, outcome) => {
      const world = worldAt({ ...position, tables: outcome.tables });
      return {
        rows: tables.map((table) =>
          table === orders
            ? world.rows(orders).toSorted((a, b) => a.from.localeCompare(b.from))
            : world.rows(table),
        ),
        said: textsOf(outcome).map((text) => say(text, 'en')),
        rolls: outcome.rolls.map(({ label, faces }) => [label, faces]),
      };
    };
    for (const { before, resolve, outcome } of actions) {
      const mixed = tables.map((table) => [table.id, reordered(table, before.tables[table.id])]);
      const again = resolve({ ...before, tables: Object.fromEntries(mixed) });
      expect(summary(before, again)).toEqual(summary(before, outcome));
    }
  });

  test('gives the same numbers in all four languages', () => {
    const numbersIn = (language) =>
      played(rulebooks, 'cedar', { language }).map(({ name, outcome, after }) => {
        const { neutralWords } = storeOf(after, rulebooks);
        const numbers = (row) => Object.values(row).filter((value) => typeof value === 'number');
        return {
          name,
          ledger: outcome.ledger.map(({ key, column, rule, change }) =>
            [...key.map(neutralWords), column, rule, change].join(' '),
          ),
          rolls: outcome.rolls.map(({ label, faces }) => `${label} ${faces}`),
          rows: rulebooks
            .flatMap((rulebook) => rulebook.tables)
            .flatMap((table) =>
              worldAt(after)
                .rows(table)
                .map((row) => `${table.id} ${numbers(row)}`),
            ),
        };
      });
    const [english, ...others] = LANGUAGES.map(numbersIn);
    for (const other of others)
      other.forEach((action, index) => expect(action).toEqual(english[index]));
  });
});
