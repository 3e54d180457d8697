import { Halt } from '../../engine/problem';
import type { Rulebook } from '../../engine/rulebook';
import type { Table } from '../../engine/tables/table';
import { TableMap, type ReadonlyTableMap } from '../../engine/tables/table-map';
import { joined } from '../../engine/text/language';
import type { World } from '../../engine/world';
import type { Cells } from '../../workbook/grid';
import { findHeader, HEADER_ROWS } from '../../workbook/header';
import { addressOf } from '../../workbook/sheet';
import { houseRulesFor, houseRulesIn } from '../storage/tables/house-rules';
import { printedWorld } from './printed';
import { cellOf, isEmpty, isOneCell, type ArgumentRange } from './ranges';
import { readRanges, type Mistake } from './read-ranges';
import * as texts from './texts';

/** The message is read in a small pop-up, four times over. */
const MOST_MISTAKES = 3;

/** Splits a call into the arguments proper and the world that its trailing ranges describe. */
export function takeTabs(
  rulebook: Rulebook,
  installed: readonly Rulebook[],
  ranges: readonly ArgumentRange[],
): { world: World; rest: readonly ArgumentRange[] } {
  const candidates = [
    houseRulesFor(installed, true),
    ...rulebook.tables.filter(({ printed }) => printed),
  ];
  const passed = new TableMap<Cells>();
  const rest: ArgumentRange[] = [];
  ranges.forEach((range, index) => {
    const table = recognised(range, candidates);
    const position = index + 1;
    if (table && passed.has(table)) {
      throw new Halt({ text: texts.tabTwice({ position, tab: table.name }) });
    }
    if (table) passed.set(table, cellsOf(range));
    else if (passed.size === 0) rest.push(range);
    else if (!isEmpty(range)) throw new Halt({ text: texts.afterATab({ position }) });
  });
  return { world: worldFrom(rulebook, passed), rest };
}

function cellsOf(range: ArgumentRange): Cells {
  return range.map((row) => row.map(cellOf));
}

/** Tables may share some headers, so the one with most found wins, then the one with fewest not. */
function recognised(range: ArgumentRange, candidates: readonly Table[]): Table | undefined {
  if (isOneCell(range)) return undefined;
  const top = cellsOf(range.slice(0, HEADER_ROWS));
  const [best] = candidates
    .map((table) => ({
      table,
      found: findHeader(table, top)?.columns.size ?? 0,
      declared: Object.keys(table.columns).length,
    }))
    .filter(({ found }) => found > 0)
    .sort((a, b) => b.found - a.found || a.declared - b.declared);
  return best?.table;
}

function worldFrom(rulebook: Rulebook, passed: ReadonlyTableMap<Cells>): World {
  const { tables, sheets, mistakes } = readRanges(passed);
  refuse(mistakes);
  const world = printedWorld(rulebook, tables, houseRulesIn(tables));
  const problems = passed.size > 0 ? (rulebook.rules.check?.(world) ?? []) : [];
  refuse(
    problems.map(({ place, text }) => {
      const sheet = place && sheets.get(place.table);
      return { table: place?.table, cell: sheet && addressOf(sheet, place), text };
    }),
  );
  return world;
}

function refuse(mistakes: readonly Mistake[]): void {
  if (mistakes.length === 0) return;
  const problems = mistakes.slice(0, MOST_MISTAKES).map(({ table, cell, text }) => {
    if (!table) return { text };
    const where = joined([table.name, ...(cell ? [texts.inCell({ cell })] : [])]);
    return { text: texts.at({ where, what: text }) };
  });
  throw new Halt(...problems);
}
