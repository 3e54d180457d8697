import { tableIdOf, columnIdOf, compileOwn } from '../../src/rulebooks/own';
import { DEFINITION_TABLES, ownColumns, ownOrders, ownRules } from '../../src/rulebooks/own';
import { orders } from '../../src/engine/common/orders';
import { Misread } from '../../src/engine/tables/kinds';
import { rowOf, withDefaults } from '../../src/engine/tables/table';
import { say, spellings } from '../../src/engine/text/language';
import { Lexicon } from '../../src/engine/text/lexicon';
import { foldHeading } from '../../src/engine/text/tokens';
import { gameAt } from './game';

const isSpelt = (term, typed) => spellings(term).map(foldHeading).includes(foldHeading(typed));

/** A table and a column by what the GM calls them, whether they are the GM's or a rulebook's. */
export function tableNamed({ rulebooks }, title) {
  const tables = rulebooks.flatMap((rulebook) => rulebook.tables);
  const table =
    tables.find(({ id }) => id === tableIdOf(title)) ??
    tables.find(({ name }) => isSpelt(name, title));
  if (!table) throw new Error(`The game has no tab ${title}`);
  return table;
}

function columnNamed({ columns }, header) {
  if (columnIdOf(header) in columns) return columnIdOf(header);
  return Object.keys(columns).find((id) => isSpelt(columns[id].header, header));
}

/** Definitions from rows of cells in the sequence of each tab's columns, or from objects. Cells left out are blank. */
export function definitionsOf({ columns = [], rules = [], orders: given = [], constants = [] }) {
  const rows = (table, typed) =>
    typed.map((row) => {
      const ids = Object.keys(table.columns);
      const cells = Array.isArray(row) ? row.map((cell, at) => [ids[at], String(cell)]) : undefined;
      return rowOf(table, cells ? Object.fromEntries(cells) : row);
    });
  return {
    columns: rows(ownColumns, columns),
    rules: rows(ownRules, rules),
    orders: rows(ownOrders, given),
    constants,
  };
}

/**
 * A game in the GM's own rules, in pure code, as `game()` gives one. It is added to `base` if that is
 * given: a game of built-in rulebooks, whose tabs `tabs` may then replace.
 */
export function ownGame({ definitions, tabs = {}, orders: waiting = [], language }, base?) {
  const whole = definitionsOf(definitions);
  const { rulebooks } = compileOwn(whole, base?.rulebooks ?? []);
  const spoken = language ?? base?.language ?? 'en';
  const printed = rulebooks
    .flatMap((rulebook) => rulebook.tables)
    .map((table) => [
      table.id,
      (base?.position.tables[table.id] ?? []).map((row) => withDefaults(table, row)),
    ]);
  const tables = {
    ...base?.position.tables,
    ...Object.fromEntries(printed),
    ...Object.fromEntries(
      DEFINITION_TABLES.map(({ id }, at) => [id, [whole.columns, whole.rules, whole.orders][at]]),
    ),
  };
  Object.assign(tables, rowsIn(rulebooks, tabs, tables, spoken));
  tables[orders.id] = [
    ...(tables[orders.id] ?? []),
    ...waiting.map(([from, order]) => rowOf(orders, { from, order })),
  ];
  return gameAt(rulebooks, {
    turn: 1,
    houseRules: {},
    ...base?.position,
    language: spoken,
    tables,
  });
}

function rowsIn(rulebooks, tabs, others, language) {
  const found = Object.entries(tabs).map(([title, [header, ...rows]]) => {
    const table = tableNamed({ rulebooks }, title);
    const ids = header.map((each) => columnNamed(table, String(each)));
    const cells = rows.map((row) =>
      ids.flatMap((id, at) => (id && (row[at] ?? '') !== '' ? [[id, row[at]]] : [])),
    );
    return { table, rows: cells.map(Object.fromEntries) };
  });
  const namesIn = ({ id, key }) =>
    (found.find(({ table }) => table.id === id)?.rows ?? others[id] ?? []).map((row) =>
      String(row[key[0]]),
    );
  const lexicons = new Map();
  const names = (of) => {
    const all = () =>
      of === 'side' ? rulebooks.flatMap(({ sides }) => namesIn(sides)) : namesIn(of);
    if (!lexicons.has(of))
      lexicons.set(
        of,
        all().reduce((sum, name) => sum.add(name, name), new Lexicon()),
      );
    return lexicons.get(of);
  };
  const read = (table, id, value) => {
    const { kind } = table.columns[id];
    const format =
      kind.looks === 'percent' && typeof value === 'number' && Math.abs(value) < 1
        ? 'percent'
        : undefined;
    const cell = kind.read({ value, format }, { names, language });
    if (cell instanceof Misread)
      throw new Error(`${table.id}: “${value}” is not ${say(kind.expected, 'en')}`);
    return [id, cell];
  };
  const rowIn = (table, row) =>
    rowOf(
      table,
      Object.fromEntries(Object.entries(row).map(([id, value]) => read(table, id, value))),
    );
  return Object.fromEntries(
    found.map(({ table, rows }) => [table.id, rows.map((row) => rowIn(table, row))]),
  );
}

/** One cell, by the title of its tab, the key of its row and its header. */
export function cell(game, title, key, header) {
  const table = tableNamed(game, title);
  return game.get(table, ...[key].flat())[columnNamed(table, header)];
}

/** A column from top to bottom, in the sequence of the rows' names. */
export function column(game, title, header) {
  const table = tableNamed(game, title);
  return game.rows(table).map((row) => row[columnNamed(table, header)]);
}
