/** What the titles of imported tabs were meant to be. */
import { distance } from 'fastest-levenshtein';
import { sameTable, type Table } from '../../../engine/tables/table';
import { spellings, type Text } from '../../../engine/text/language';
import { foldHeading } from '../../../engine/text/tokens';
import type { Cells, Grid } from '../../../workbook/grid';
import { findHeader, headerOfOwnTab } from '../../../workbook/header';
import { resemblesGrid } from '../../../workbook/unfold';
import type { ImportedTab } from '../../protocol';
import type { Campaign } from '../../storage/campaign';
import { isRecord, tabsOf } from '../../storage/tables';
import { asCell, tableNamed } from './import';
import * as texts from './texts';

/** What browsers and file managers add to the name of a second file. */
const COPY_AFTER = /(?:\s*\(\d+\)|(?:\s+[-–—])?\s+(?:copy|копия|copie|복사본)(?: \d+)?|의 사본)+$/i;
const COPY_BEFORE = /^(?:copy of|копия|copie de) /i;

/** `Influence`, of `My game - Influence (1)`. */
function plainTitle(title: string): string {
  return title
    .replace(COPY_AFTER, '')
    .replace(/^.* - /, '')
    .replace(COPY_BEFORE, '')
    .trim();
}

function gridOf({ title, rows }: ImportedTab): Grid {
  const cells = rows.map((row) => row.map(asCell));
  const columnCount = rows.reduce((most, row) => Math.max(most, row.length), 1);
  return { tab: { id: 0, title, hidden: false, rowCount: rows.length, columnCount }, cells };
}

function holds(table: Table, grid: Grid): boolean {
  const header = (isRecord(table) ? findHeader : headerOfOwnTab)(table, grid.cells);
  return header !== undefined || (table.grid !== undefined && resemblesGrid(table, grid));
}

/**
 * A download gets its tab's title, unless another tab has that already or a formula needs the old
 * one. Of two downloads of one tab neither does, as there is no telling which is meant.
 */
export function withPlainTitles(
  tables: readonly Table[],
  imported: readonly ImportedTab[],
): ImportedTab[] {
  const meant = imported.map((tab) => {
    const table = tableNamed(tables, plainTitle(tab.title));
    return (
      tableNamed(tables, tab.title) ?? (table && holds(table, gridOf(tab)) ? table : undefined)
    );
  });
  const isReferredTo = (title: string) =>
    imported.some(({ rows }) => rows.flat().some((cell) => asCell(cell).formula?.includes(title)));
  return imported.map((tab, at) => {
    const isAlone = meant[at] && meant.filter((table) => sameTable(table, meant[at])).length === 1;
    return isAlone && !tableNamed(tables, tab.title) && !isReferredTo(tab.title)
      ? { ...tab, title: plainTitle(tab.title) }
      : tab;
  });
}

/** A word on each tab that was imported and that no turn will read. */
export function unusedTabs(
  { tabs, grids, known }: Campaign,
  imported: readonly ImportedTab[],
): Text[] {
  const tables = tabsOf(known);
  const used = new Set(grids.values().map(({ tab }) => tab.title));
  return imported
    .filter(({ title }) => !used.has(title) && tabs.some((tab) => tab.title === title))
    .map((tab) => {
      const { title } = tab;
      const named = tableNamed(tables, title);
      if (named && !isRecord(named)) return texts.tabNotInPlay({ title });
      const like = named
        ? undefined
        : (nearestByTitle(tables, title) ?? nearestByHeadings(tables, gridOf(tab).cells));
      return like ? texts.tabResembles({ title, name: like.name }) : texts.tabNotUsed({ title });
    });
}

function nearestByTitle(tables: readonly Table[], title: string): Table | undefined {
  // A Korean syllable is compared as the two or three letters that it is made of.
  const letters = (text: string) => foldHeading(text).normalize('NFD');
  const typed = letters(plainTitle(title));
  const near = tables.flatMap((table) =>
    spellings(table.name)
      .map(letters)
      .flatMap((known) => {
        const apart = distance(typed, known);
        const isPart = known.length >= 4 && typed.includes(known);
        return isPart || apart <= known.length / 4 ? { table, apart } : [];
      }),
  );
  return near.sort((a, b) => a.apart - b.apart)[0]?.table;
}

/** The table of which it has the most columns, if that is more than half of them. */
function nearestByHeadings(tables: readonly Table[], cells: Cells): Table | undefined {
  return tables
    .map((table) => ({ table, found: findHeader(table, cells)?.columns.size ?? 0 }))
    .filter(({ table, found }) => found > Object.keys(table.columns).length / 2)
    .sort((a, b) => b.found - a.found)[0]?.table;
}
