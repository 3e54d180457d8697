/** Tabs that arrive from files. */
import { exact } from '../../../engine/numbers/exact';
import { sameTable, type Table } from '../../../engine/tables/table';
import { LANGUAGES, type Language } from '../../../engine/text/language';
import { fold, foldHeading } from '../../../engine/text/tokens';
import { cellOf } from '../../../workbook/cell';
import { TabDraft } from '../../../workbook/draft';
import { fillFarCorner } from '../../../workbook/fold';
import { a1, isUsed, type Cell, type Tab } from '../../../workbook/grid';
import { findHeader, headerOfOwnTab } from '../../../workbook/header';
import { isNameOf, tabIdOf } from '../../../workbook/locate';
import { LONGEST_TEXT } from '../../../workbook/requests';
import { cellAt, kindIn } from '../../../workbook/sheet';
import { tabTwice } from '../../../workbook/texts';
import type { Trouble } from '../../../workbook/trouble';
import type { Platform } from '../../platform';
import type { ImportedTab } from '../../protocol';
import { campaignIn, refusalOver, type Campaign } from '../../storage/campaign';
import { isRecord } from '../../storage/tables';
import { withoutDashboard } from '../../storage/tables/dashboard';
import { history } from '../../storage/tables/history';
import { LOGS } from '../../storage/tables/logs';
import { isExportedMap } from '../../storage/tables/map';
import type { WriteBatch } from '../../storage/write-batch';
import * as texts from './texts';

const LONGEST_TITLE = 100;

export const tableNamed = (tables: readonly Table[], title: string) =>
  tables.find((table) => isNameOf(table, title));

/** The tabs to add, by id. History and the dashboard are left out, as they tell of another past. */
export function draftsOf(
  tables: readonly Table[],
  imported: readonly ImportedTab[],
  existing: readonly Tab[],
): Map<number, TabDraft> {
  const troubles = imported.flatMap((tab, index) =>
    troublesOf(tables, tab, imported.slice(0, index)),
  );
  if (troubles.length) throw refusalOver(troubles);

  const kept = withoutDashboard(imported).filter(
    ({ title, rows }) =>
      !isExportedMap({ title, rows: [[asCell(rows[0]?.[0] ?? null).value ?? null]] }),
  );
  let lastId = Math.max(0, ...existing.map(({ id }) => id));
  const drafts = kept.flatMap(({ title, rows }) => {
    const named = tableNamed(tables, title);
    const given = rows.map((row) => row.map(asCell));
    const header = named && (isRecord(named) ? findHeader : headerOfOwnTab)(named, given);
    if (sameTable(named, history) && header) return [];
    // A tab that only shares its name with a log is the GM's own.
    const table = named && (header ?? !isRecord(named)) ? named : undefined;
    const declared = new Set(table && !isRecord(table) ? header?.columns.values() : []);
    const draft = TabDraft.adding({
      title,
      id: table ? tabIdOf(table) : ++lastId,
      hidden: table?.hidden === 'always' || (table?.hidden !== undefined && rows.length < 2),
      rowCount: rows.length + 1,
      columnCount: rows.reduce((most, row) => Math.max(most, row.length), 1),
    });
    given.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        if ((cell.formula ?? cell.value ?? '') === '') return;
        const isBare = !declared.has(column) && typeof rows[row]?.[column] === 'string';
        draft.put(draft.row(row), column, isBare ? asTyped(cell) : cell);
      });
    });
    if (table?.grid && !header) fillFarCorner(table, draft);
    return [[draft.tab.id, draft] as const];
  });
  return new Map(drafts);
}

/** The campaign that these tabs will hold, read before they exist. */
export function campaignInDrafts(
  platform: Platform,
  drafts: ReadonlyMap<number, TabDraft>,
  spoken: Language | undefined,
): Campaign {
  const grids = [...drafts.values()].map((draft) => draft.result());
  const tabs = grids.map(({ tab }) => tab);
  return campaignIn(platform, tabs, grids, { spoken });
}

function troublesOf(
  tables: readonly Table[],
  { title, rows }: ImportedTab,
  earlier: readonly ImportedTab[],
): Trouble[] {
  const table = tableNamed(tables, title);
  const twin = earlier.find((other) =>
    table ? isNameOf(table, other.title) : fold(other.title) === fold(title),
  );
  const tooLong = rows.flatMap((cells, row) =>
    cells.flatMap((value, column) =>
      String(asCell(value).value).length > LONGEST_TEXT ? a1(row, column) : [],
    ),
  );
  return [
    ...(title.trim() && title.length <= LONGEST_TITLE
      ? []
      : [{ text: texts.badTitle({ most: LONGEST_TITLE }) }]),
    ...(twin ? [{ text: tabTwice({ other: twin.title, name: table?.name ?? title }) }] : []),
    ...tooLong.map((cell) => ({ cell, text: texts.cellTooLong({ most: LONGEST_TEXT }) })),
  ].map((trouble) => ({ ...trouble, tab: title }));
}

export function asCell(given: ImportedTab['rows'][number][number]): Cell {
  return typeof given === 'object' ? (given ?? {}) : { value: given };
}

/** Where no kind says what a text means, only what could be nothing else becomes a number. */
function asTyped(cell: Cell): Cell {
  if (typeof cell.value !== 'string') return cell;
  if (cell.value === 'TRUE' || cell.value === 'FALSE') return { value: cell.value === 'TRUE' };
  const [, digits = '', percent] = /^(-?[\d.]+)(%?)$/.exec(cell.value) ?? [];
  if (!digits || String(Number(digits)) !== digits) return cell;
  return percent
    ? { value: exact(Number(digits)).over(100).toNumber(), format: 'percent' }
    : { value: Number(digits) };
}

/** Numbers and ticks that were read from text are stored as what they are. A GM's own “yes” stays. */
export function typeImportedCells(batch: WriteBatch, drafts: ReadonlyMap<number, TabDraft>): void {
  for (const [table, sheet] of batch.campaign.sheets) {
    if (!drafts.has(sheet.tab.id)) continue;
    const page = batch.page(table);
    for (const [line, at] of page.lines) {
      for (const [name, value] of Object.entries(line.values)) {
        const found = cellAt(sheet, line, name);
        if (found?.value === undefined || found.formula !== undefined) continue;
        const cell = cellOf(kindIn(sheet, name, line.values), value, batch.language);
        const isTick = !table.gmLayout || typeof asTyped(found).value === 'boolean';
        if (typeof cell.value === 'number' || (typeof cell.value === 'boolean' && isTick))
          page.draft.put(at, page.column(name), cell);
      }
    }
  }
}

/** The language in which most of the tabs are named. */
export function languageOfTitles(
  tables: readonly Table[],
  imported: readonly ImportedTab[],
): Language | undefined {
  const namedIn = (language: Language, table: Table | undefined, title: string) =>
    table !== undefined && foldHeading(table.name[language]) === foldHeading(title);
  const votes = LANGUAGES.map(
    (language) =>
      imported.filter(({ title }) => namedIn(language, tableNamed(tables, title), title)).length,
  );
  return Math.max(...votes) > 0 ? LANGUAGES[votes.indexOf(Math.max(...votes))] : undefined;
}

/** How many rows each imported log has, so that what is told next goes below them. */
export function importedLogRows({ grids }: Campaign): Record<string, number> {
  const counts = LOGS.map((table) => {
    const cells = grids.get(table)?.cells ?? [];
    const used = cells.map((row) => row.some(isUsed)).lastIndexOf(true);
    return [table.id, Math.max(0, used - (findHeader(table, cells)?.row ?? used))] as const;
  });
  return Object.fromEntries(counts);
}
