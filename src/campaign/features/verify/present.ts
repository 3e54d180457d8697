/** The spreadsheet as it stands, against the end of History. */
import { sameValue } from '../../../engine/tables/table';
import { textOf, type Grid } from '../../../workbook/grid';
import { readTables } from '../../../workbook/read';
import { addressAt } from '../../../workbook/sheet';
import { inputsOf, type Campaign } from '../../storage/campaign';
import type { Archive } from '../../storage/history/archive';
import type { HistoryEntry } from '../../storage/history/entry';
import { together, type Log } from '../../storage/history/log';
import { report, rolls } from '../../storage/tables/logs';
import { editsIn } from './chain';
import { hashesIn } from './dice';
import { wholeEntries } from './entries';
import { failure, type Finding } from './finding';
import * as texts from './texts';

const DECIDING = ['revision', 'stamp', 'top', 'newDice', 'secret'] as const;

export function checkPresent(campaign: Campaign, last: HistoryEntry, archive: Archive): Finding[] {
  const { head } = campaign;
  const agrees = DECIDING.every((name) => sameValue(head[name], last.head[name]));
  return [
    ...(agrees ? [] : [failure(texts.wrongHead)]),
    ...checkLogTabs(campaign, archive),
    ...editsIn(campaign, last.result, inputsOf(campaign)),
  ];
}

/** The GM may sort, trim and annotate these tabs, but not make them tell of other dice. */
function checkLogTabs({ platform, grids, head }: Campaign, archive: Archive): Finding[] {
  const found = wholeEntries(archive, head.shown);
  const shown = found.flatMap((entry) => entry ?? []);
  // Until a turn has replaced them, the tabs may hold the logs of an imported game.
  if (shown.length < found.length || !shown.some(({ action }) => action === 'turn')) return [];
  const log = together(shown.map((entry) => entry.log));
  const [rollsTab, reportTab] = [rolls, report].map((table) => grids.get(table)?.tab);
  const tabs = [rollsTab, reportTab].flatMap((tab) => (tab ? { tab } : []));
  return (tabs.length ? platform.read(tabs) : []).flatMap((grid) =>
    grid.tab.id === rollsTab?.id ? checkRollsTab(grid, log) : checkReportTab(grid, log),
  );
}

function checkRollsTab(grid: Grid, log: Log): Finding[] {
  const sheet = readTables([[rolls, grid]]).sheets.get(rolls);
  const labels = new Set<unknown>(log.rolls.map(({ label }) => label));
  const made = new Set(log.rolls.map(({ label, total }) => JSON.stringify([label, total])));
  if (!sheet?.header.columns.has('total')) return [];
  return sheet.lines
    .filter(({ values: { label, total } }) => {
      return labels.has(label) && !made.has(JSON.stringify([label, total]));
    })
    .map((line) => {
      const cell = addressAt(sheet, line, 'total') ?? '';
      return failure(texts.retypedRoll({ tab: grid.tab.title, cell }));
    });
}

function checkReportTab({ tab, cells }: Grid, log: Log): Finding[] {
  const known = new Set(log.events.flatMap(({ text }) => hashesIn(text.en)));
  return cells
    .flatMap((row) => row.flatMap((cell) => hashesIn(textOf(cell))))
    .filter((hash) => !known.has(hash))
    .map((hash) => failure(texts.retypedHash({ tab: tab.title, hash })));
}
