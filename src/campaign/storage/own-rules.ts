/** Finding the GM's own rules in a spreadsheet: the three tabs, the constants, and the tabs that they name. */
import { flag, Misread, NO_SURROUNDINGS } from '../../engine/tables/kinds';
import { number, percent } from '../../engine/tables/number-kinds';
import type { Column, Table } from '../../engine/tables/table';
import { verbatim } from '../../engine/text/language';
import {
  columnIdOf,
  DEFINITION_TABLES,
  definitionsIn,
  tableIdOf,
  tabsNamedIn,
  type Definitions,
  type OwnConstant,
} from '../../rulebooks/own';
import { isBlank, textOf, type Cell, type Grid, type Tab } from '../../workbook/grid';
import { locate, mayHold } from '../../workbook/locate';
import { readTables } from '../../workbook/read';
import { cellAt, linesInPlay } from '../../workbook/sheet';
import type { Platform } from '../platform';
import { houseRulesFor, isConstantName } from './tables/house-rules';

const PROPERTY = 'own tabs';
const FIGURE = /^[-+−]?[\d\s.,]*\d\s*(%?)$/;

function read(tables: readonly Table[], grids: readonly Grid[]) {
  return readTables(
    tables.flatMap((table) => {
      const { grid } = locate(table, grids);
      return grid ? [[table, grid] as const] : [];
    }),
  );
}

/** Nothing, unless own rules are `listed` in the Campaign tab or one of their tabs has a row. */
export function definitionsAmong(grids: readonly Grid[], listed = false): Definitions | undefined {
  const { tables } = read(DEFINITION_TABLES, grids);
  const isWritten = Object.values(tables).some((rows) => rows.length > 0);
  return listed || isWritten ? definitionsIn(tables, constantsAmong(grids)) : undefined;
}

/** A row with no value is a heading, and a name that is used twice is a problem of its own. */
function constantsAmong(grids: readonly Grid[]): OwnConstant[] {
  return read([houseRulesFor([])], grids)
    .sheets.values()
    .flatMap((sheet) =>
      linesInPlay(sheet).flatMap((line) => {
        const [{ rule: name }, cell] = [line.values, cellAt(sheet, line, 'value')];
        const isConstant = typeof name === 'string' && name !== '' && isConstantName(name);
        return isConstant && cell && !isBlank(cell) ? { name, ...constantIn(cell) } : [];
      }),
    );
}

/** The cell is read again as what it is taken for here, which is when a bad figure is reported. */
function constantIn(cell: Cell): Omit<OwnConstant, 'name'> {
  const entry = { value: cell.value ?? '', format: cell.format };
  const typed = FIGURE.exec(textOf(cell));
  if (typed || typeof cell.value === 'number') {
    const is = typed?.[1] || cell.format === 'percent' ? 'percent' : 'number';
    const value = (is === 'percent' ? percent() : number()).read(entry, NO_SURROUNDINGS);
    return { is, value: value instanceof Misread ? 0 : value };
  }
  const answer = flag().read(entry, NO_SURROUNDINGS);
  return answer instanceof Misread
    ? { is: 'text', value: textOf(cell) }
    : { is: 'yes/no', value: answer };
}

/** The columns that Own columns gives a table, be it the GM's or a rulebook's. */
export function ownColumnsOf({ columns }: Table): [name: string, column: Column][] {
  return Object.entries(columns).filter(([name]) => name.startsWith(columnIdOf('')));
}

/** The tabs that Own columns names. */
export function tabsNamedBy({ columns }: Definitions, tabs: readonly Tab[]): Tab[] {
  const named = tabsNamedIn(columns).map((title) => ({
    id: tableIdOf(title),
    name: verbatim(title),
  }));
  return tabs.filter((tab) => named.some((each) => mayHold(each, tab)));
}

/** The GM's tabs as of the last action. Reading them with the rest saves a read to follow Own columns. */
export function rememberedTabs(platform: Platform, tabs: readonly Tab[]): Tab[] {
  if (!tabs.some((tab) => DEFINITION_TABLES.some((table) => mayHold(table, tab)))) return [];
  const ids = (platform.property(PROPERTY) ?? '').split(' ');
  return tabs.filter(({ id }) => ids.includes(String(id)));
}

/** Never throws: the action is done by now, and without the list there is only one read more. */
export function rememberTabs(platform: Platform, ids: readonly number[]): void {
  const text = ids.join(' ');
  try {
    if (text && platform.property(PROPERTY) !== text) platform.setProperty(PROPERTY, text);
  } catch (error) {
    platform.report(error);
  }
}
