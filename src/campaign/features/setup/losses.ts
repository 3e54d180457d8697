/** What the GM should know before a deleted tab or column is made again from History. */
import type { AnyRow } from '../../../engine/tables/table';
import type { Text } from '../../../engine/text/language';
import { lookalikesIn } from '../../../workbook/lookalikes';
import { linesInPlay, type Sheet } from '../../../workbook/sheet';
import { lostColumns, rememberedRows } from '../../actions/recover';
import { lastResult, type Campaign } from '../../storage/campaign';
import { tablesOf } from '../../storage/rulebooks';
import { history } from '../../storage/tables/history';
import * as texts from './texts';

const MOST_ROWS_NAMED = 12;

export interface Losses {
  /** Empty if there is nothing to ask about. */
  readonly notes: readonly Text[];
  /** Some cells cannot be given their values, as opposed to edits that may never have been made. */
  readonly certain: boolean;
}

export function lossesIn(campaign: Campaign): Losses {
  const { platform, grids, head, sheets } = campaign;
  const typedIn = tablesOf(campaign).filter(({ output }) => !output);
  const damaged = typedIn.filter((table) => {
    const sheet = sheets.get(table);
    return !sheet || lostColumns(sheet).length > 0;
  });
  const remembered = damaged.length ? lastResult(platform, grids.get(history), head) : {};
  const losses = damaged.flatMap((table) => {
    const [sheet, before] = [sheets.get(table), remembered[table.id]];
    if (sheet) return lossesOf(sheet, before ?? []);
    return before ? { notes: [texts.tabFromHistory({ tab: table.name })], certain: false } : [];
  });
  const sunk = typedIn.flatMap((table) => {
    const { tab, header } = sheets.get(table) ?? {};
    if (!tab || !header?.strays.length) return [];
    return texts.rowsWillJoin({ tab: tab.title, rows: numbered(header.strays) });
  });
  const notes = [...losses.flatMap((each) => each.notes), ...sunk];
  return {
    notes: notes.length ? [...notes, texts.undoInstead] : [],
    certain: losses.some(({ certain }) => certain),
  };
}

function lossesOf(sheet: Sheet, before: readonly AnyRow[]): Losses[] {
  const { table, tab } = sheet;
  const lines = linesInPlay(sheet);
  if (lines.length === 0) return [];
  const earlier = rememberedRows(sheet, before);
  // A row of a list has no name, so one that looks the same may well be another.
  const unknown = lines.filter((_, at) => table.list ?? !earlier[at]).map(({ index }) => index);
  const lookalikes = lookalikesIn(sheet);
  return lostColumns(sheet).flatMap(([name, { header: column, role }]) => {
    // Rules work it out, or the campaign is older than the column.
    if (role === 'result' || (before.length && before.every((row) => !(name in row)))) return [];
    const where = { tab: tab.title, column };
    const found = lookalikes.find((each) => each.name === name)?.heading;
    const notes = [
      ...(unknown.length < lines.length ? [texts.columnFromHistory(where)] : []),
      ...(unknown.length ? [texts.cellsLost({ ...where, rows: numbered(unknown) })] : []),
      ...(found === undefined ? [] : [texts.renameInstead({ ...where, found })]),
    ];
    return { notes, certain: unknown.length > 0 };
  });
}

function numbered(indexes: readonly number[]): string {
  const shown = indexes.slice(0, MOST_ROWS_NAMED).map((index) => index + 1);
  return [...shown, ...(indexes.length > shown.length ? ['…'] : [])].join(', ');
}
