/** The three tabs in which a GM writes a game. Their cells are plain text until they are compiled. */
import { prose, table, term, words } from '../../../engine';
import type { Column, RowOf, Scalar, Table, Tables, Term, Words } from '../../../engine';

function cell(header: Term, note: Words, width?: number) {
  return { kind: prose(), header, note, ...(width && { width }) } as const satisfies Column;
}

/** Only the first columns of each tab are needed, so a GM may leave out those that stay blank. */
function extra(header: Term, note: Words, width?: number) {
  return { ...cell(header, note, width), dispensable: true } as const satisfies Column;
}

const seenByHeader = term('Seen by');
const ifHeader = term('If', { context: 'header' });
const doHeader = term('Do');
const sayHeader = term('Say');

export const ownColumns = table({
  id: 'own.columns',
  name: term('Own columns'),
  about: words('What each column of your own tabs is. A column that is not listed is left alone.'),
  key: ['tab', 'column'],
  list: true,
  dispensable: true,
  columns: {
    tab: cell(term('Tab'), words('The name of one of your tabs, or of a rulebook’s.'), 140),
    column: cell(term('Column'), words('Its header.'), 140),
    is: cell(
      term('Is'),
      words(
        'side, name, owner, stock, number, percent, text, yes/no, computed, the name of a tab, or a ladder such as “one of: Poor, Stable, Booming”.',
      ),
      160,
    ),
    seenBy: extra(seenByHeader, words('everyone, owner or GM. Blank means GM.'), 100),
    least: extra(term('Least'), words('It never falls below this. It may be an expression.'), 100),
    most: extra(term('Most'), words('It never rises above this. It may be an expression.'), 100),
    formula: extra(
      term('Formula'),
      words('For a computed column, such as “SUM(Regions, Tax)”, with no = before it.'),
      300,
    ),
  },
});

export const ownRules = table({
  id: 'own.rules',
  name: term('Own rules'),
  about: words('What happens in every turn. Rules run from the top down.'),
  key: ['rule'],
  list: true,
  dispensable: true,
  columns: {
    rule: cell(term('Rule'), words('What the ledger and the dice call it.'), 140),
    when: extra(
      term('When'),
      words(
        'before orders, after orders, end of turn, opening, joining, or before or after a step of a rulebook. Blank means after orders.',
      ),
      120,
    ),
    forEach: extra(
      term('For each'),
      words('A tab, such as “Regions” or “Regions by Tax”. Blank runs the rule once.'),
      140,
    ),
    if: extra(ifHeader, words('A condition, such as “Grain < 2 * Armies”. Blank is always.'), 200),
    do: cell(doHeader, words('Statements, such as “Gold += Income; Grain -= Armies”.'), 300),
    say: extra(sayHeader, words('The report’s line. Put values in curly brackets.'), 260),
    seenBy: extra(
      seenByHeader,
      words('Who sees its line and its dice: everyone, owner or GM. Blank means GM.'),
      100,
    ),
  },
});

export const ownOrders = table({
  id: 'own.orders',
  name: term('Own orders'),
  about: words('What players can order. The current row is the sender’s.'),
  key: ['order'],
  list: true,
  dispensable: true,
  columns: {
    order: cell(
      term('Order'),
      words(
        'How it is written, with each slot in curly brackets as its name, a colon and what it takes. Further lines are other wordings.',
      ),
      280,
    ),
    if: extra(ifHeader, words('The order is rejected unless this is true.'), 200),
    otherwise: extra(term('Otherwise'), words('What the sender is told if it is false.'), 200),
    cost: extra(
      term('Cost'),
      words('Such as “Gold -= 40”. If the side cannot pay all of it, the order is rejected.'),
      180,
    ),
    do: cell(doHeader, words('Statements, such as “Armies += n”.'), 260),
    say: extra(sayHeader, words('What the sender is told. Put values in curly brackets.'), 240),
    perTurn: extra(term('Per turn'), words('How often a side may give it in one turn.'), 80),
    takes: extra(
      term('Takes'),
      words('It is paid at once, and done this many turns later, before that turn’s orders.'),
      80,
    ),
  },
});

export const DEFINITION_TABLES: readonly Table[] = [ownColumns, ownRules, ownOrders];

export type ColumnRow = RowOf<typeof ownColumns>;
export type RuleRow = RowOf<typeof ownRules>;
export type OrderRow = RowOf<typeof ownOrders>;

/** A row that the GM has added to House rules. */
export interface OwnConstant {
  readonly name: string;
  readonly is: 'number' | 'percent' | 'yes/no' | 'text';
  readonly value: number | boolean | string;
}

/** All that a game is compiled from, as plain data. */
export interface Definitions {
  readonly columns: readonly ColumnRow[];
  readonly rules: readonly RuleRow[];
  readonly orders: readonly OrderRow[];
  readonly constants: readonly OwnConstant[];
}

export function definitionsIn(tables: Tables, constants: readonly OwnConstant[]): Definitions {
  return {
    columns: (tables[ownColumns.id] ?? []) as readonly ColumnRow[],
    rules: (tables[ownRules.id] ?? []) as readonly RuleRow[],
    orders: (tables[ownOrders.id] ?? []) as readonly OrderRow[],
    constants,
  };
}

/** A whole game as cells, as a GM would have typed it. */
export interface OwnGame {
  readonly definitions: Definitions;
  /** By title. The first row of each is its header. */
  readonly tabs: Readonly<Record<string, readonly (readonly Scalar[])[]>>;
  readonly orders?: readonly (readonly [side: string, line: string])[];
}
