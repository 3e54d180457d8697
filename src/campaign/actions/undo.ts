import type { Tables } from '../../engine/tables/store';
import type { AnyRow, Table } from '../../engine/tables/table';
import type { Text } from '../../engine/text/language';
import type { DraftRow } from '../../workbook/draft';
import type { Grid } from '../../workbook/grid';
import { readTables } from '../../workbook/read';
import type { Spelling } from '../../workbook/rewrite';
import { demandStarted, inputsOf, type Campaign } from '../campaign';
import type { Edition } from '../edition';
import { Archive } from '../history/archive';
import { editsBetween } from '../history/edits';
import type { Entry } from '../history/entry';
import { isQueue, layoutOf } from '../history/spellings';
import { logOf, notice } from '../log';
import { Refusal } from '../refusal';
import { campaignTable, withSettings } from '../tables/campaign';
import { history } from '../tables/history';
import { tablesOf } from '../tables/index';
import type { Procedure } from './procedure';
import { requeued } from './requeue';
import { markedUndone } from './rerun';
import * as texts from './texts';

interface Asked {
  readonly turns?: number;
  readonly newDice?: boolean;
}

/** Puts back the inputs that History kept. No rule runs, so mistakes in the tabs do not stop it. */
export function undo(campaign: Campaign, { turns, newDice = false }: Asked): Procedure {
  demandStarted(campaign);
  const { platform, grids, head, rulebooks } = campaign;
  const archive = new Archive(platform, grids.get(history)?.tab);
  const { entries, oldest } = toUndo(archive, head.top, turns);
  const { turn } = oldest;
  const tookATurn = entries.some(({ action }) => action === 'turn');

  return {
    rehearse() {
      const edits = editsSince(campaign, entries);
      return {
        title: tookATurn ? texts.returnToTurn({ turn }) : texts.takeBack({ action: oldest.title }),
        notes: [
          ...(edits.length ? [texts.editsWillGo, ...edits] : []),
          ...(tookATurn ? [texts.ordersWillReturn] : [texts.tabsWillReturn]),
        ],
        offersNewDice: tookATurn && rulebooks.some(({ dice }) => dice !== 'none'),
      };
    },

    perform(edition, secret) {
      const result = restore(edition, entries, oldest);
      const changes = {
        top: archive.listings.get(oldest.revision)?.follows ?? 0,
        newDice: newDice ? [...head.newDice, turn] : head.newDice,
        undone: markedUndone(head, entries),
      };
      const pledge = secret.pledge(campaign, { ...head, ...changes }, turn);
      const events = newDice ? [notice('dice', texts.newDice({ turn }), 'public'), ...pledge] : [];
      return {
        action: newDice ? 'undo, new dice' : 'undo',
        title: tookATurn
          ? texts.returnedToTurn({ turn })
          : texts.takenBack({ action: oldest.title }),
        ...{ turn, result },
        log: logOf(turn, { events }),
        showing: archive.entries(oldest.shownBefore).flatMap((entry) => entry ?? []),
        head: changes,
      };
    },
  };
}

/** The last action, or everything back to the start of a turn. Newest first. */
function toUndo(archive: Archive, top: number, turns?: number) {
  const standing = archive.standing(top);
  const played = standing.filter(({ action }) => action === 'turn');
  const last = turns === undefined ? standing[0] : played[turns - 1];
  if (!last)
    throw new Refusal(
      played.length ? texts.tooFewTurns({ n: played.length }) : texts.nothingToUndo,
    );

  const listings = standing.slice(0, standing.indexOf(last) + 1);
  const found = archive.entries(listings.map(({ revision }) => revision));
  const damaged = listings.find((_, index) => !found[index]);
  const entries = found.flatMap((entry) => entry ?? []);
  const oldest = entries[entries.length - 1];
  if (damaged || !oldest) throw new Refusal(texts.damagedEntry(damaged ?? last));
  return { entries, oldest };
}

/** Settings and queued rows are not listed, as an undo keeps them. */
function editsSince(campaign: Campaign, entries: readonly Entry[]): Text[] {
  const tables = tablesOf(campaign.rulebooks).filter(
    (table) => table !== campaignTable && !isQueue(table) && !table.output,
  );
  const later = [inputsOf(campaign), ...entries.map(({ inputs }) => inputs)];
  return entries.flatMap(({ result }, index) => editsBetween(tables, result, later[index] ?? {}));
}

function restore(edition: Edition, entries: readonly Entry[], oldest: Entry): Tables {
  const now = inputsOf(edition.campaign);
  const spelling = (table: Table): Spelling => {
    const typed = new Map(
      entries.flatMap(({ inputs, spellings }) =>
        (inputs[table.id] ?? []).map(
          (row, place) => [row, spellings.cells[table.id]?.[place]] as const,
        ),
      ),
    );
    return (row, column) => typed.get(row)?.[column];
  };
  const rowsOf = (table: Table): readonly AnyRow[] | undefined => {
    const [rows, then] = [now[table.id], oldest.inputs[table.id]];
    if (table === campaignTable) return withSettings(rows ?? then ?? [], { turn: oldest.turn });
    if (!isQueue(table)) return then ?? (table.output && []);
    return entries.reduce((queue, entry) => requeued(table, queue, entry), rows ?? []);
  };

  const restored = tablesOf(edition.campaign.rulebooks).flatMap((table) => {
    const rows = rowsOf(table);
    if (!rows) return [];
    const typed = spelling(table);
    return { table, rows, typed, places: edition.rewrite(table, rows, typed) };
  });
  if (sameLayout(edition, oldest)) for (const each of restored) restoreFormulas(edition, each);
  return { ...now, ...Object.fromEntries(restored.map(({ table, rows }) => [table.id, rows])) };
}

/** Whether everything that a formula might refer to is back where it was. */
function sameLayout(edition: Edition, { spellings: { layout } }: Entry): boolean {
  if (!layout) return false;
  const { tabs, rulebooks } = edition.campaign;
  const grids = new Map<Table, Grid>(
    tablesOf(rulebooks).map((table) => [table, edition.page(table).draft.result()]),
  );
  const { sheets } = readTables(grids, { sides: rulebooks.map(({ sides }) => sides) });
  const now = layoutOf(tabs, [...sheets.values()]);
  return Object.entries(layout).every(([tab, print]) => now[Number(tab)] === print);
}

function restoreFormulas(
  edition: Edition,
  { table, places, typed }: { table: Table; places: Map<AnyRow, DraftRow>; typed: Spelling },
): void {
  const { draft, columns } = edition.page(table);
  for (const [row, at] of places) {
    for (const [name, column] of columns) {
      const cell = typed(row, name);
      const kept = at.cells[column]?.formula !== undefined;
      if (cell?.formula !== undefined && !kept) draft.put(at, column, cell);
    }
  }
}
