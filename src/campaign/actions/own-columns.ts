/** What a turn does about the columns that the GM has listed in Own columns. */
import type { Tables } from '../../engine/tables/store';
import { joined, type Text } from '../../engine/text/language';
import { addressAt, cellAt, linesInPlay, type Sheet, type SheetRow } from '../../workbook/sheet';
import type { Campaign } from '../storage/campaign';
import { ownColumnsOf } from '../storage/own-rules';
import { houseRules, isConstantName } from '../storage/tables/house-rules';
import type { WriteBatch } from '../storage/write-batch';
import * as texts from './texts';

const MOST_CELLS = 12;

/** A stock or a computed column that its tab lacks is added, even if it comes to 0 in every row. */
export function addListedColumns(batch: WriteBatch, result: Tables): void {
  for (const [table, { header }] of batch.campaign.sheets) {
    const lacking = ownColumnsOf(table).filter(([name]) => !header.columns.has(name));
    for (const [name] of lacking) batch.addColumn(table, name, result[table.id] ?? []);
  }
}

/** Only Sheets can work out its own formulas, so whatever plays ahead takes them as they stand. */
export function heldStill({ sheets, definitions }: Campaign): Text[] {
  const held = (definitions ? sheets.values() : []).flatMap((sheet) => {
    const names: (Text | string)[] =
      sheet.table.id === houseRules.id
        ? withFormula(sheet, 'value')
            .map(({ values }) => values.rule as string)
            .filter(isConstantName)
        : ownColumnsOf(sheet.table)
            .filter(
              ([name, { role }]) =>
                role !== 'stock' && role !== 'result' && withFormula(sheet, name).length > 0,
            )
            .map(([, { header }]) => header);
    return names.map((name) => joined([sheet.tab.title, name], ' · '));
  });
  return held.length ? [texts.heldStill({ columns: joined(held) })] : [];
}

/** A row that a newcomer or a rule has added lacks the formulas of its column, and would count as 0. */
export function unfilledFormulas({ sheets }: Campaign): Text[] {
  return sheets.values().flatMap((sheet) =>
    ownColumnsOf(sheet.table).flatMap(([name, { role, header }]) => {
      const filled = new Set(role ? [] : withFormula(sheet, name));
      const plain = filled.size ? linesInPlay(sheet).filter((line) => !filled.has(line)) : [];
      if (plain.length === 0 || plain.some(({ values }) => values[name])) return [];
      const cells = plain.slice(0, MOST_CELLS).map((line) => addressAt(sheet, line, name));
      return texts.unfilledFormulas({
        tab: sheet.tab.title,
        column: header,
        cells: cells.join(', '),
      });
    }),
  );
}

function withFormula(sheet: Sheet, column: string): SheetRow[] {
  return linesInPlay(sheet).filter((line) => {
    const cell = cellAt(sheet, line, column);
    return (cell?.formula ?? cell?.spilled) !== undefined;
  });
}
