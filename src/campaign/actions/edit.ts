/** A change that the GM could have typed: one write, and no entry in History. */
import { originalOf, revised } from '../../engine/tables/store';
import { sameValue, type AnyRow, type Table } from '../../engine/tables/table';
import { TableMap } from '../../engine/tables/table-map';
import type { TabIdentity } from '../../workbook/locate';
import { linesInPlay, type Sheet } from '../../workbook/sheet';
import { messageOf, Refusal } from '../refusal';
import {
  demandStarted,
  openCampaign,
  refusalOver,
  troublesIn,
  withWholeTab,
  type Campaign,
} from '../storage/campaign';
import { tableIn } from '../storage/rulebooks';
import { isRecord } from '../storage/tables';
import { WriteBatch } from '../storage/write-batch';
import { googleSaid, writeFailed } from '../texts';
import { demandKnownFormat } from './record';
import * as texts from './texts';

export interface Edit {
  readonly changed?: readonly AnyRow[];
  readonly removed?: readonly AnyRow[];
  /** New rows, by the changed row that they follow. */
  readonly inserted?: ReadonlyMap<AnyRow, readonly AnyRow[]>;
  /** They go last, in this sequence. */
  readonly added?: readonly AnyRow[];
}

interface Rewriting {
  readonly table: Table;
  /** Nothing, for a tab that is yet to be made. */
  readonly sheet: Sheet | undefined;
  readonly before: readonly AnyRow[];
  readonly after: readonly AnyRow[];
}

/** `campaign` must have been read under the lock. Rows that could not be read stay as they are. */
export function editRows(campaign: Campaign, table: TabIdentity, edit: Edit): void {
  editTabs(campaign, [[table, edit]]);
}

/** The same for several tabs, all or nothing. */
export function editTabs(
  campaign: Campaign,
  edits: readonly (readonly [TabIdentity, Edit])[],
): void {
  const rewritings = edits
    .filter(([, edit]) => changesAnything(edit))
    .map(([named, edit]): Rewriting => {
      const table = tableIn(campaign, named);
      const sheet = sheetToEdit(campaign, table);
      const removed = new Set(edit.removed?.map(originalOf));
      const changed = new Map(edit.changed?.map((row) => [originalOf(row), row]));
      const before = rowsIn(sheet);
      const kept = before
        .filter((row) => !removed.has(row))
        .flatMap((row) => [changed.get(row) ?? row, ...(edit.inserted?.get(row) ?? [])]);
      const after = [...kept, ...(edit.added ?? [])];
      return { table, sheet: sheet && withNoLineToReuse(sheet, removed), before, after };
    });
  write(campaign, rewritings);
}

export function changesAnything({ changed = [], removed = [], added = [] }: Edit): boolean {
  return changed.length + removed.length + added.length > 0;
}

/** For a caller that has worked out all the rows. It makes a tab that a campaign may lack. */
export function writeRows(campaign: Campaign, named: TabIdentity, after: readonly AnyRow[]): void {
  const table = tableIn(campaign, named);
  const sheet = sheetToEdit(campaign, table);
  const before = rowsIn(sheet);
  if (!sheet || !sameRows(before, after)) write(campaign, [{ table, sheet, before, after }]);
}

/** Every row in play, with as much of it as could be read. */
export function rowsIn(sheet: Sheet | undefined): AnyRow[] {
  return sheet ? linesInPlay(sheet).map(({ values }) => values) : [];
}

function write(campaign: Campaign, rewritings: readonly Rewriting[]): void {
  const [first] = rewritings;
  if (!first) return;
  const sheets = new TableMap(campaign.sheets);
  for (const { table, sheet } of rewritings) if (sheet) sheets.set(table, sheet);
  const batch = new WriteBatch({ ...campaign, sheets });
  for (const { table, after } of rewritings) batch.rewrite(table, after);
  const requests = batch.requests();
  if (requests.length === 0) return;
  try {
    campaign.platform.write(requests);
  } catch (error) {
    // Never resent: it may have landed. It lands whole, so one tab that it changes tells.
    const { table, sheet, before, after } =
      rewritings.find((each) => !sameRows(each.before, each.after)) ?? first;
    const now = readBack(campaign, table);
    if (now && sameRows(now, after)) return;
    const lost = now && sameRows(now, before);
    const tab = sheet?.tab.title ?? table.name;
    throw new Refusal(lost ? writeFailed : texts.editUnknown({ tab }), [
      { text: googleSaid({ message: messageOf(error) }) },
    ]);
  }
}

/** Mistakes in other tabs, or in single rows of this one, do not make it unsafe to write. */
function sheetToEdit(campaign: Campaign, table: Table): Sheet | undefined {
  demandKnownFormat(campaign);
  demandStarted(campaign);
  const sheet = campaign.sheets.get(table);
  if (table.dispensable && (!sheet || table.output)) return sheet;
  const whole = Object.entries(table.columns).every(
    ([name, { dispensable }]) => dispensable ?? sheet?.header.columns.has(name),
  );
  if (!sheet || !whole) throw refusalOver(troublesIn(campaign));
  return sheet;
}

/** A new row would take over an old line with its key, and with it the wrong place in the list. */
function withNoLineToReuse(sheet: Sheet, removed: ReadonlySet<AnyRow>): Sheet {
  const noKey = Object.fromEntries(sheet.table.key.map((name) => [name, '']));
  const lines = linesInPlay(sheet).map((line) =>
    removed.has(line.values) ? { ...line, values: revised(line.values, noKey) } : line,
  );
  return { ...sheet, lines };
}

function readBack({ platform }: Campaign, table: Table): readonly AnyRow[] | undefined {
  try {
    const now = openCampaign(platform);
    return rowsIn((isRecord(table) ? withWholeTab(now, table) : now).sheets.get(table));
  } catch {
    return undefined;
  }
}

function sameRows(found: readonly AnyRow[], expected: readonly AnyRow[]): boolean {
  return (
    found.length === expected.length &&
    expected.every((row, at) =>
      Object.entries(row).every(([name, value]) => sameValue(found[at]?.[name], value)),
    )
  );
}
