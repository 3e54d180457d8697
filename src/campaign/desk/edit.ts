/** A change to one tab that the GM could have typed: one write, and no entry in History. */
import { originalOf, revised } from '../../engine/tables/store';
import { sameValue, type AnyRow, type Table } from '../../engine/tables/table';
import { linesInPlay, type Sheet } from '../../workbook/sheet';
import { demandKnownFormat } from '../actions/record';
import {
  demandStarted,
  inputsOf,
  openCampaign,
  refusalOver,
  troublesIn,
  type Campaign,
} from '../campaign';
import { Edition } from '../edition';
import { messageOf, Refusal } from '../refusal';
import { googleSaid, writeFailed } from '../texts';
import * as texts from './texts';

interface Edit {
  readonly changed?: readonly AnyRow[];
  readonly removed?: readonly AnyRow[];
  /** They go last, in this sequence. */
  readonly added?: readonly AnyRow[];
}

/** `campaign` must have been read under the lock. Rows that could not be read stay as they are. */
export function editRows(campaign: Campaign, table: Table, edit: Edit): void {
  const { changed = [], added = [] } = edit;
  const sheet = sheetToEdit(campaign, table);
  const removed = new Set(edit.removed?.map(originalOf));
  const before = linesInPlay(sheet).map(({ values }) => values);
  const kept = before
    .filter((row) => !removed.has(row))
    .map((row) => changed.find((each) => originalOf(each) === row) ?? row);
  write(campaign, withNoLineToReuse(sheet, removed), before, [...kept, ...added]);
}

/** The same, for a caller that has worked out all the rows. */
export function writeRows(campaign: Campaign, table: Table, after: readonly AnyRow[]): void {
  const sheet = sheetToEdit(campaign, table);
  const before = linesInPlay(sheet).map(({ values }) => values);
  if (!sameRows(before, after)) write(campaign, sheet, before, after);
}

function write(
  campaign: Campaign,
  sheet: Sheet,
  before: readonly AnyRow[],
  after: readonly AnyRow[],
): void {
  const { table } = sheet;
  const sheets = new Map(campaign.sheets).set(table, sheet);
  const edition = new Edition({ ...campaign, sheets });
  edition.rewrite(table, after);
  const requests = edition.requests();
  try {
    campaign.platform.write(requests);
  } catch (error) {
    // Never resent: it may have landed.
    const now = readBack(campaign, table);
    if (now && sameRows(now, after)) return;
    const lost = now && sameRows(now, before);
    throw new Refusal(lost ? writeFailed : texts.editUnknown({ tab: sheet.tab.title }), [
      { text: googleSaid({ message: messageOf(error) }) },
    ]);
  }
}

/** Mistakes in other tabs, or in single rows of this one, do not make it unsafe to write. */
function sheetToEdit(campaign: Campaign, table: Table): Sheet {
  demandKnownFormat(campaign);
  demandStarted(campaign);
  const sheet = campaign.sheets.get(table);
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

function readBack({ platform }: Campaign, { id }: Table): readonly AnyRow[] | undefined {
  try {
    return inputsOf(openCampaign(platform))[id];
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
