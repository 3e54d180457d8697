/** What a turn does about the columns that the GM has listed in Own columns. */
import type { Tables } from '../../engine/tables/store';
import { joined, type Text } from '../../engine/text/language';
import { cellAt, linesInPlay } from '../../workbook/sheet';
import type { Campaign } from '../storage/campaign';
import { ownColumnsOf } from '../storage/own-rules';
import { houseRules, isConstantName } from '../storage/tables/house-rules';
import type { WriteBatch } from '../storage/write-batch';
import * as texts from './texts';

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
    const withFormula = (column: string) =>
      linesInPlay(sheet).filter((line) => {
        const cell = cellAt(sheet, line, column);
        return (cell?.formula ?? cell?.spilled) !== undefined;
      });
    const names: (Text | string)[] =
      sheet.table.id === houseRules.id
        ? withFormula('value')
            .map(({ values }) => values.rule as string)
            .filter(isConstantName)
        : ownColumnsOf(sheet.table)
            .filter(
              ([name, { role }]) =>
                role !== 'stock' && role !== 'result' && withFormula(name).length > 0,
            )
            .map(([, { header }]) => header);
    return names.map((name) => joined([sheet.tab.title, name], ' · '));
  });
  return held.length ? [texts.heldStill({ columns: joined(held) })] : [];
}
