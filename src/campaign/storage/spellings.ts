import type { Language } from '../../engine/text/language';
import { cellOf } from '../../workbook/cell';
import type { Cell, Tab } from '../../workbook/grid';
import { GONE } from '../../workbook/header';
import { cellAt, kindIn, linesInPlay, type Sheet, type SheetRow } from '../../workbook/sheet';
import type { Campaign } from './campaign';
import { layoutOf, type Spellings } from './history/spellings';
import { isRecord } from './tables';
import { isDashboards } from './tables/dashboard';
import { isMapTab } from './tables/map';

export function spellingsOf(campaign: Campaign, language: Language): Spellings {
  const sheets = campaign.sheets.values();
  const cells: Record<string, Record<number, Record<string, Cell>>> = {};
  let formulas = false;
  for (const sheet of sheets) {
    for (const [place, line] of linesInPlay(sheet).entries()) {
      const unusual = unusualCells(sheet, line, language);
      if (unusual.length) (cells[sheet.table.id] ??= {})[place] = Object.fromEntries(unusual);
      formulas ||= unusual.some(([, { formula }]) => formula !== undefined);
    }
  }
  return formulas ? { cells, layout: layoutOf(withoutRecords(campaign), sheets) } : { cells };
}

function unusualCells(sheet: Sheet, line: SheetRow, language: Language): [string, Cell][] {
  const names = [...sheet.header.columns.keys()].filter((name) => name !== GONE);
  return names.flatMap((name): [string, Cell][] => {
    const { value, formula, format } = cellAt(sheet, line, name) ?? {};
    const read = line.values[name];
    const usual =
      read === undefined ? {} : cellOf(kindIn(sheet, name, line.values), read, language);
    const sameFormat = typeof value !== 'number' || format === usual.format;
    const asUsual = formula === undefined && value === usual.value && sameFormat;
    return asUsual ? [] : [[name, { value, formula, format }]];
  });
}

/** The logs, the dashboard and the map change in size, and hold nothing that an input should rest on. */
function withoutRecords({ tabs, grids }: Campaign): Tab[] {
  const records = [...grids].flatMap(([table, { tab }]) => (isRecord(table) ? tab.id : []));
  return tabs.filter((tab) => !records.includes(tab.id) && !isDashboards(tab) && !isMapTab(tab));
}
