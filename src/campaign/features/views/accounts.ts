/** What accounts for a cell, from the actions since the last turn began. */
import type { Tables } from '../../../engine/tables/store';
import { columnOf, keyOf, ownerOf, sameValue } from '../../../engine/tables/table';
import type { AnyRow, Table } from '../../../engine/tables/table';
import { figure } from '../../../engine/text/figures';
import { spellings, type Text } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { cellAt, identityOf, type Sheet, type SheetRow } from '../../../workbook/sheet';
import type { Campaign } from '../../storage/campaign';
import type { HistoryEntry } from '../../storage/history/entry';
import { together, type Log, type LoggedLine, type LoggedRoll } from '../../storage/history/log';
import { tableIn } from '../../storage/rulebooks';
import { houseRules, houseRulesOf } from '../../storage/tables/house-rules';
import { rolls } from '../../storage/tables/logs';
import { cellText } from './display';
import { archiveOf, entriesIn } from './entries';
import { underTodaysNames } from './renamed';
import * as texts from './texts';

export interface Breakdown {
  readonly title: Text;
  readonly notes: readonly Text[];
  /** The ledger's columns that the title gives already. */
  readonly named?: readonly string[];
  readonly lines?: readonly LoggedLine[];
  readonly dice?: readonly LoggedRoll[];
  /** Besides those of the lines and the dice. */
  readonly rules?: readonly string[];
}

const STOCK = ['subject', 'item'];

/** The last turn and what has stood since, oldest first. */
function recentEntries(campaign: Campaign): HistoryEntry[] {
  const archive = archiveOf(campaign);
  const standing = archive.standing(campaign.head.top);
  const count = standing.findIndex(({ action }) => action === 'turn') + 1 || standing.length;
  const revisions = standing.slice(0, count).map(({ revision }) => revision);
  return entriesIn(archive, revisions.reverse());
}

const logIn = (entries: readonly HistoryEntry[]): Log => together(entries.map(({ log }) => log));

function valueOf(table: Table, row: AnyRow | undefined, column: string): Text {
  return (language) => cellText(table, row ?? {}, column, language) || texts.blank[language];
}

export function ofCell(
  campaign: Campaign,
  sheet: Sheet,
  line: SheetRow,
  column: string,
): Breakdown {
  const [{ table }, row] = [sheet, line.values];
  const { header, note, role } = columnOf(table, column);
  const name: Text = (language) =>
    table.key.map((part) => cellText(table, row, part, language)).join(', ');
  const title = texts.cellTitle({ row: name, column: header, value: valueOf(table, row, column) });
  if (!(column in row)) return { title, notes: [note, texts.unreadableCell] };

  const entries = underTodaysNames(campaign, recentEntries(campaign));
  const log = logIn(entries);
  const stock = { table: table.id, key: keyOf(table, row), column };
  const lines = log.ledger.filter((each) => isSameStock(each, stock));
  const { formula } = cellAt(sheet, line, column) ?? {};
  // A formula that rules only read changes by being worked out again, not by anyone's hand.
  const changes = formula !== undefined && !role ? [] : changesTo(table, row, column, entries);
  const unchanged = entries.length > 0 ? texts.untouched : texts.nothingPlayed;
  return {
    title,
    notes: [
      note,
      ...(formula === undefined ? [] : [texts.fromFormula({ formula })]),
      ...changes,
      ...(role ? (changes.length + lines.length > 0 ? [] : [unchanged]) : [texts.yoursToSet]),
    ],
    named: STOCK,
    lines,
    dice: role ? rollsFor(campaign, log, stock) : [],
  };
}

type Stock = Pick<LoggedLine, 'table' | 'key' | 'column'>;

function isSameStock(a: Stock, b: Stock): boolean {
  return a.table === b.table && a.column === b.column && fold(a.key.join()) === fold(b.key.join());
}

/** What each action did to a cell, and what the GM did to it afterwards. */
function changesTo(
  table: Table,
  now: AnyRow,
  column: string,
  entries: readonly HistoryEntry[],
): Text[] {
  const rowIn = (tables: Tables) =>
    tables[table.id]?.find((row) => identityOf(table, row) === identityOf(table, now));
  const between = (from: AnyRow | undefined, to: AnyRow | undefined) =>
    to && !sameValue(from?.[column], to[column])
      ? [{ from: valueOf(table, from, column), to: valueOf(table, to, column) }]
      : [];
  return entries.flatMap(({ title: action, inputs, result }, index) => {
    const following = entries[index + 1];
    const [left, found] = [rowIn(result), following ? rowIn(following.inputs) : now];
    return [
      ...between(rowIn(inputs), left).map((change) => texts.changedBy({ action, ...change })),
      ...between(left, found).map((change) =>
        left ? texts.editedByHand({ action, ...change }) : texts.addedByHand({ action }),
      ),
    ];
  });
}

/**
 * The rolls made for a row, and for a side's stock those for what it holds, such as its hexes. One
 * that is about another column, as `A1 goods` is beside Food, is left out.
 */
function rollsFor({ rulebooks, position }: Campaign, log: Log, cell: Stock): LoggedRoll[] {
  const tables = rulebooks.flatMap((rulebook) => rulebook.tables);
  const table = tables.find(({ id }) => id === cell.table);
  if (!table) return [];
  const isSidesStock =
    rulebooks.some(({ sides }) => sides.id === table.id) &&
    table.columns[cell.column]?.role === 'stock';
  const holdings = (isSidesStock ? tables : []).flatMap((each) =>
    (position.tables[each.id] ?? [])
      .filter((row) => ownerOf(each, row) === cell.key[0])
      .map((row) => keyOf(each, row)),
  );
  const isAnotherColumn = (part: string) =>
    !cell.column.startsWith(part) &&
    Object.keys(table.columns).some((name) => name.startsWith(part));
  return log.rolls.filter(
    ({ subject }) =>
      [cell.key, ...holdings].some((key) => key.every((part) => subject.includes(part))) &&
      !subject.slice(1).some(isAnotherColumn),
  );
}

export function ofHouseRule(campaign: Campaign, row: AnyRow): Breakdown | undefined {
  const houseRule = houseRulesOf(campaign.rulebooks).find(({ id }) => id === row.rule);
  if (!houseRule) return undefined;
  const entries = recentEntries(campaign);
  const log = logIn(entries);
  const [rule = ''] = houseRule.id.split('.');
  const table = tableIn(campaign, houseRules);
  const printed = { ...row, value: houseRule.default };
  return {
    title: texts.cellTitle({
      row: houseRule.id,
      column: columnOf(table, 'value').header,
      value: valueOf(table, row.value === null ? printed : row, 'value'),
    }),
    notes: [
      houseRule.meaning,
      texts.byDefault({ value: valueOf(table, printed, 'value') }),
      ...('value' in row ? changesTo(table, row, 'value', entries) : [texts.unreadableCell]),
    ],
    lines: log.ledger.filter((each) => each.rule === rule),
    dice: log.rolls.filter((each) => each.rule === rule),
    rules: [rule],
  };
}

type LogLine = (column: string) => string;

/** A line is shown among the others of its stock. */
export function ofLedgerLine(campaign: Campaign, cell: LogLine): Breakdown | undefined {
  const entries = recentEntries(campaign);
  // The Ledger tab keeps the names of the day.
  const at = logIn(entries).ledger.findIndex(
    ({ turn, key, item, rule }) =>
      String(turn) === cell('turn') &&
      rule === cell('rule') &&
      fold(key.join(', ')) === fold(cell('subject')) &&
      spellings(item)
        .map(fold)
        .includes(fold(cell('item'))),
  );
  const log = logIn(underTodaysNames(campaign, entries));
  const line = log.ledger[at];
  if (!line) return undefined;
  const value: Text = (language) => figure(line.change, language, line.percent ? '+%' : '+');
  return {
    title: texts.cellTitle({ row: line.key.join(', '), column: line.item, value }),
    notes: [line.working],
    named: STOCK,
    lines: log.ledger.filter((each) => isSameStock(each, line)),
    dice: rollsFor(campaign, log, line),
    rules: [line.rule],
  };
}

export function ofRoll(campaign: Campaign, cell: LogLine): Breakdown | undefined {
  const roll = logIn(recentEntries(campaign)).rolls.find(
    ({ turn, label }) => String(turn) === cell('turn') && fold(label) === fold(cell('label')),
  );
  if (!roll) return undefined;
  return {
    title: texts.cellTitle({ row: roll.label, column: roll.dice, value: roll.total }),
    notes: [rolls.columns.label.note],
    dice: [roll],
  };
}
