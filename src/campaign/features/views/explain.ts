/** Why this number? Finds what a cell is, and who can account for it. */
import { COMMON_RULES } from '../../../engine/common';
import { columnOfLetters } from '../../../engine/maps/spots';
import { partsOf } from '../../../engine/rulebook/links';
import { hasTable, type Table } from '../../../engine/tables/table';
import { say, type Words } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { a1, textOf, type Grid } from '../../../workbook/grid';
import { findHeader } from '../../../workbook/header';
import { isNameOf } from '../../../workbook/locate';
import { linesInPlay } from '../../../workbook/sheet';
import type { Screen } from '../../platform';
import type { Explanation } from '../../protocol';
import { Refusal } from '../../refusal';
import { demandStarted, type Campaign } from '../../storage/campaign';
import { houseRules } from '../../storage/tables/house-rules';
import { ledger, rolls } from '../../storage/tables/logs';
import { ofCell, ofHouseRule, ofLedgerLine, ofRoll, type Breakdown } from './accounts';
import { asTextTable, ledgerDisplay, rollsDisplay, type Display } from './display';
import * as texts from './texts';

type Selection = NonNullable<ReturnType<Screen['selection']>>;

export function explain(
  campaign: Campaign,
  screen: Screen,
  asked: Explanation['cell'],
): Explanation {
  demandStarted(campaign);
  const { language, tabs, rulebooks } = campaign;
  const at =
    asked.cell === undefined ? screen.selection() : cellNamed(campaign, asked.tab, asked.cell);
  const account = (at && accountFor(campaign, at)) ?? {
    title: texts.nothingToExplain,
    notes: [texts.whatCanBeExplained],
  };
  const { title, notes, named = [], lines = [], dice = [], rules = [] } = account;
  const known = new Map<string, Words>(
    [COMMON_RULES, ...partsOf(rulebooks).map((each) => each.presentation.ruleTexts)].flatMap(
      (each) => Object.entries(each),
    ),
  );
  const ids = new Set([...rules, ...[...lines, ...dice].map(({ rule }) => rule)]);
  return {
    cell: at
      ? { tab: tabs.find(({ id }) => id === at.tabId)?.title, cell: a1(at.row, at.column) }
      : {},
    title: say(title, language),
    notes: notes.map((note) => say(note, language)),
    ledger: asTextTable(brief(ledgerDisplay(lines, language), named), language),
    rolls: asTextTable(brief(rollsDisplay(dice, language), ['rule']), language),
    rules: [...ids].flatMap((id) => {
      const text = known.get(id)?.[language];
      return text === undefined ? [] : [{ id, text }];
    }),
  };
}

/** For a sidebar: without the audience, the turn if there is but one, and what is said elsewhere. */
function brief(display: Display, said: readonly string[]): Display {
  const oneTurn = new Set(display.rows.map(({ turn }) => turn)).size === 1;
  const dropped = ['audience', ...(oneTurn ? ['turn'] : []), ...said];
  return { ...display, columns: display.columns.filter((name) => !dropped.includes(name)) };
}

function cellNamed({ tabs, grids }: Campaign, title = '', cell: string): Selection | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(cell.trim().toUpperCase()) ?? [];
  if (!letters) throw new Refusal(texts.notACell({ cell }), [], 'request');
  const tab =
    tabs.find((each) => fold(each.title) === fold(title)) ??
    [...grids].find(([table]) => isNameOf(table, title))?.[1].tab;
  return tab && { tabId: tab.id, row: Number(digits) - 1, column: columnOfLetters(letters) };
}

function accountFor(campaign: Campaign, { tabId, row, column }: Selection): Breakdown | undefined {
  const [table, grid] = [...campaign.grids].find(([, { tab }]) => tab.id === tabId) ?? [];
  if (!table || !grid) return undefined;
  if (table.id === ledger.id) return ofLedgerLine(campaign, logLine(campaign, table, grid, row));
  if (table.id === rolls.id) return ofRoll(campaign, logLine(campaign, table, grid, row));

  const sheet = campaign.sheets.get(table);
  const index = sheet?.face?.addresses.indexOf(a1(row, column)) ?? row;
  const line = sheet && linesInPlay(sheet).find((each) => each.index === index);
  if (!sheet || !line) return undefined;
  if (table.id === houseRules.id) return ofHouseRule(campaign, line.values);
  const name = sheet.face
    ? table.grid
    : Object.keys(table.columns).find((each) => sheet.header.columns.get(each) === column);
  const isOfTheGame = campaign.rulebooks.some(({ tables }) => hasTable(tables, table));
  return name !== undefined && isOfTheGame ? ofCell(campaign, sheet, line, name) : undefined;
}

/** A row of a log, by column. It is read rather than counted, as the GM may have sorted the tab. */
function logLine({ platform }: Campaign, table: Table, { tab, cells }: Grid, row: number) {
  const header = findHeader(table, cells);
  const [grid] = row < tab.rowCount ? platform.read([{ tab, rows: [row, row + 1] }]) : [];
  return (name: string) => textOf(grid?.cells[row]?.[header?.columns.get(name) ?? -1]);
}
