/** Edits that leave every tab sound, yet change the turn in a way that the GM may not have meant. */
import type { Column, Table } from '../../engine/tables/table';
import { LANGUAGES, type Text } from '../../engine/text/language';
import { holdsAnything, unknownColumnsIn } from '../../workbook/lookalikes';
import type { Sheet } from '../../workbook/sheet';
import type { Campaign } from '../storage/campaign';
import { Archive } from '../storage/history/archive';
import { tablesOf } from '../storage/rulebooks';
import { history } from '../storage/tables/history';
import type { WriteBatch } from '../storage/write-batch';
import * as texts from './texts';

/** The GM may play on in spite of them, but the hourly check may not. */
export function cautionsOf(campaign: Campaign): Text[] {
  return [...alreadyPlayed(campaign), ...lostColumns(campaign)];
}

/** It reads History only if the head leaves room for doubt. */
function alreadyPlayed({ platform, grids, head, position: { turn } }: Campaign): Text[] {
  if (turn > (head.played ?? Infinity)) return [];
  const played =
    head.top > 0
      ? new Archive(platform, grids.get(history)).turnsStanding(head.top)
      : [head.played ?? 0];
  const next = Math.max(0, ...played) + 1;
  return played.includes(turn) ? [texts.alreadyPlayed({ turn, next })] : [];
}

interface OptionalColumn {
  readonly id: string;
  readonly table: Table;
  readonly name: string;
  readonly column: Column;
}

function optionalColumns(campaign: Campaign): OptionalColumn[] {
  return tablesOf(campaign)
    .filter(({ output }) => !output)
    .flatMap((table) =>
      Object.entries<Column>(table.columns)
        .filter(([, { dispensable }]) => dispensable)
        .map(([name, column]) => ({ id: `${table.id}.${name}`, table, name, column })),
    );
}

function lostColumns(campaign: Campaign): Text[] {
  const { sheets, head } = campaign;
  return optionalColumns(campaign).flatMap((each) => {
    const sheet = sheets.get(each.table);
    if (!sheet) return [];
    const isRetyped = wasRetyped(sheet, each);
    const had = head.columns?.includes(each.id) ?? isRetyped;
    return had && (isRetyped || !sheet.header.columns.has(each.name))
      ? texts.columnLost({ tab: sheet.tab.title, column: each.column.header })
      : [];
  });
}

/**
 * A heading that is typed over keeps its note. That tells even after filing an order has added the
 * column afresh on the right, and in a campaign whose head lists no columns.
 */
function wasRetyped(sheet: Sheet, { name, column }: OptionalColumn): boolean {
  const { cells, header } = sheet;
  return unknownColumnsIn(sheet).some(
    ({ at }) =>
      at < (header.columns.get(name) ?? Infinity) &&
      LANGUAGES.some((language) => column.note[language] === cells[header.row]?.[at]?.note) &&
      holdsAnything(sheet, at),
  );
}

/** For the head. Only a turn forgets a lost column, as only its confirmation tells of one. */
export function optionalColumnsAfter(batch: WriteBatch, isTurn: boolean): string[] {
  const { sheets, head } = batch.campaign;
  return optionalColumns(batch.campaign).flatMap((each) => {
    const sheet = sheets.get(each.table);
    const isRetyped = sheet !== undefined && wasRetyped(sheet, each);
    const had = head.columns?.includes(each.id) ?? isRetyped;
    const has = batch.hasColumn(each.table, each.name) && !isRetyped;
    return has || (had && !isTurn) ? each.id : [];
  });
}
