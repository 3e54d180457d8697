/** What the board and the players' files both have. */
import type { SummaryTable } from '../../../engine/rulebook/presentation';
import { hasTable, type Table } from '../../../engine/tables/table';
import { figure } from '../../../engine/text/figures';
import { say, type Language, type Text } from '../../../engine/text/language';
import { isSwitchedOn } from '../../../engine/world';
import { deadlineOf } from '../../actions/clock/in-words';
import { reportSectionsOf } from '../../actions/log-text';
import { isOfDice, type LoggedEvent } from '../../storage/history/log';
import type { RulebookSet } from '../../storage/rulebooks';
import { COMMON_COLOUR } from '../../storage/tables';
import { report } from '../../storage/tables/logs';
import * as posted from '../posts/texts';
import { asShownTab, asTextTable, cellText, ledgerDisplay, rollsDisplay } from '../views/display';
import type { Display } from '../views/display';
import type { TabMaker, ReaderStory } from './scene';
import { line, sharedTabOf, type NumberCell, type SharedTab, type TabLine } from './shared-tab';
import * as texts from './texts';

/** A table of so few rows and so many columns reads better on a phone when turned on its side. */
const [MOST_ROWS_TURNED, FEWEST_COLUMNS_TURNED] = [2, 5];
const MOST_LOG_ROWS = 2000;

export const GAP: TabLine = { cells: [] };

/** Tells which state of the campaign a file shows. */
export function stampOf({ campaign, world, language }: ReaderStory): TabLine {
  const { revision } = campaign.head;
  return line(say(texts.stamp({ turn: world.turn, revision: String(revision) }), language), 'note');
}

export function callForOrders({ campaign, world: { turn }, language }: ReaderStory): string {
  const deadline = deadlineOf(campaign, language);
  const call = deadline ? posted.ordersDue({ turn, deadline }) : posted.ordersWanted({ turn });
  return say(call, language);
}

/** Each rulebook's sentences, under its name if there are several. Seeds and hashes come last. */
export function linesOf(
  set: RulebookSet,
  events: readonly LoggedEvent[],
  language: Language,
): TabLine[] {
  const news = events.filter((event) => !isOfDice(event));
  const sections = reportSectionsOf(set, news, language, false);
  const isMixed = sections.filter(({ heading }) => heading).length > 1;
  const told = sections.flatMap(({ heading, lines }) => [
    ...(isMixed && heading ? [line(heading, 'heading')] : []),
    ...lines.map((text) => line(text)),
  ]);
  return [...told, ...events.filter(isOfDice).map(({ text }) => line(text[language], 'note'))];
}

export const reportPart: TabMaker = (scene) => {
  const { campaign, world, log, language } = scene;
  const played = world.turn > 1 ? posted.turnTitle({ turn: world.turn - 1 }) : posted.startTitle;
  const past = log.events.filter(({ turn }) => turn < world.turn);
  const coming = log.events.filter(({ turn }) => turn >= world.turn);
  const lines = [
    line(say(played, language), 'title'),
    ...linesOf(campaign, past, language),
    ...(coming.length ? [GAP, line(say(posted.comingTurn(world), language), 'heading')] : []),
    ...linesOf(campaign, coming, language),
    GAP,
    line(callForOrders(scene)),
    stampOf(scene),
  ];
  return [
    sharedTabOf({ key: report.id, title: report.name[language], colour: COMMON_COLOUR }, lines),
  ];
};

export const logsPart: TabMaker = (scene) => {
  const { world, log, language } = scene;
  return [ledgerDisplay(log.ledger, language), rollsDisplay(log.rolls, language)]
    .filter(({ rows }) => rows.length > 0)
    .map(({ table, columns, rows }) => {
      const n = rows.length - MOST_LOG_ROWS;
      // A roll made ahead of its turn is checked with that turn's seed.
      const isAhead = rows.some(({ turn }) => turn === world.turn);
      const shown = {
        table,
        columns: columns.filter((name) => name !== 'audience' && (name !== 'turn' || isAhead)),
        rows: rows.slice(0, MOST_LOG_ROWS),
      };
      const rest = n > 0 ? [line(say(posted.moreRolls({ n }), language), 'note')] : [];
      const lines = tableLines(withoutBlanks(shown, language), language);
      return sharedTabOf(faceOf(scene, table), [...lines, ...rest], true);
    });
};

/** The tables of the game that the reader may see, but for those of a part that is switched off. */
export function tablesSeen({ sight, world }: ReaderStory): Display[] {
  return sight
    .tables(world)
    .filter(({ table }) => table.hidden !== 'always' && isSwitchedOn(world, table));
}

/** What the rulebooks print never changes, so it comes after what does. */
export const tablesPart: TabMaker = (scene) => {
  const seen = tablesSeen(scene);
  const isPrinted = ({ table }: Display) => table.printed !== undefined;
  return [...seen.filter((each) => !isPrinted(each)), ...seen.filter(isPrinted)].map((each) =>
    tableTab(scene, each),
  );
};

/** A phone has no room for a column with nothing in it. */
function withoutBlanks(display: Display, language: Language): Display {
  const { table, columns, rows } = display;
  const isFilled = (name: string) => rows.some((row) => cellText(table, row, name, language));
  return { ...display, columns: columns.filter(isFilled) };
}

export function tableTab(scene: ReaderStory, whole: Display): SharedTab {
  const display = withoutBlanks(whole, scene.language);
  const lines = tableLines(display, scene.language);
  const turned =
    display.rows.length <= MOST_ROWS_TURNED && display.columns.length >= FEWEST_COLUMNS_TURNED;
  return sharedTabOf(faceOf(scene, display.table), turned ? onItsSide(lines) : lines, true);
}

function faceOf({ world, language }: ReaderStory, table: Table) {
  const colour = world.rulebooks.find(({ tables }) => hasTable(tables, table))?.presentation.colour;
  return { key: table.id, title: table.name[language], colour: colour ?? COMMON_COLOUR };
}

/** Figures stay numbers, so that players can work with them. */
function tableLines(display: Display, language: Language): TabLine[] {
  const { header, rows, figures } = asTextTable(display, language);
  const shown = asShownTab(display, language);
  const percents = new Set(shown.percents.map(String));
  const cellOf = (text: string, row: number, column: number): string | NumberCell => {
    const value = shown.rows[row]?.[column];
    if (typeof value !== 'number') return text;
    return { value, text, percent: percents.has(`${row},${column}`) };
  };
  return [
    { cells: header, look: 'header', figures },
    ...rows.map((row, y) => ({ cells: row.map((text, x) => cellOf(text, y + 1, x)) })),
  ];
}

function onItsSide(lines: readonly TabLine[]): TabLine[] {
  const figures = lines.map((_, at) => at).slice(1);
  return (lines[0]?.cells ?? []).map((_, at) => ({
    cells: lines.map(({ cells }) => cells[at] ?? ''),
    figures,
    ...(at === 0 && { look: 'header' as const }),
  }));
}

export function summaryLines({ title, header, rows }: SummaryTable, language: Language): TabLine[] {
  if (rows.length === 0) return [];
  const cellOf = (cell: Text | string | number): string | NumberCell => {
    if (typeof cell !== 'number') return typeof cell === 'string' ? cell : say(cell, language);
    return { value: cell, text: figure(cell, language, '', 4) };
  };
  const body = rows.map((row) => row.map(cellOf));
  const holdsFigures = (at: number) =>
    body.every(({ [at]: cell = '' }) => typeof cell !== 'string' || !/\p{L}/u.test(cell));
  const figures = (body[0] ?? []).flatMap((_, at) => (at > 0 && holdsFigures(at) ? at : []));
  return [
    GAP,
    line(say(title, language), 'heading'),
    ...(header.length ? [{ cells: header.map(cellOf), look: 'header' as const, figures }] : []),
    ...body.map((cells) => ({ cells, figures })),
  ];
}
