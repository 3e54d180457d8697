/** A log as the GM reads it: in the three tabs, and as plain text. */
import type { Audience } from '../../engine/audience';
import { gmName } from '../../engine/common/players';
import { tableDice } from '../../engine/common/table-dice';
import { COMMON_SECTION } from '../../engine/play/resolve';
import { partsOf } from '../../engine/rulebook/links';
import { rowOf, type AnyRow, type Table } from '../../engine/tables/table';
import { say, words, type Language } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';
import { writeLog, type Percentages } from '../../workbook/log';
import type { ReportSection } from '../protocol';
import type { Head } from '../storage/history/head';
import type { Log, LoggedEvent, LoggedRoll, SeenLine } from '../storage/history/log';
import type { RulebookSet } from '../storage/rulebooks';
import { ledger, report, rolls } from '../storage/tables/logs';
import type { WriteBatch } from '../storage/write-batch';

const MOST_ROWS = 2000;

const everyone = words('everyone');
const cutShort = phrase('This tab shows {most} rows at most. The other {n} are kept in History.');

function nameOf(audience: Audience, language: Language): string {
  if (typeof audience === 'string') return (audience === 'gm' ? gmName : everyone)[language];
  return 'player' in audience ? audience.player : audience.sides.join(', ');
}

export function reportRow(event: LoggedEvent, language: Language): AnyRow {
  return { ...event, text: event.text[language], audience: nameOf(event.audience, language) };
}

export function ledgerRow(line: SeenLine, language: Language): AnyRow {
  return {
    ...line,
    subject: line.key.join(', '),
    item: line.item[language],
    working: line.working[language],
    audience: nameOf(line.audience, language),
  };
}

export function rollRow(roll: LoggedRoll, language: Language): AnyRow {
  return {
    ...roll,
    faces: roll.fromTable ? tableDice.name[language] : roll.faces.join(' '),
    threshold: roll.threshold ?? null,
    outcome: roll.outcome?.[language] ?? null,
    audience: nameOf(roll.audience, language),
  };
}

/** Shows a log, below any rows that are `kept`, and returns how many rows each tab then has. */
export function showLog(batch: WriteBatch, log: Log, kept?: Head['logRows']): Head['logRows'] {
  const { language } = batch;
  const keptOf = (table: Table) => (batch.campaign.grids.has(table) ? (kept?.[table.id] ?? 0) : 0);
  const show = (table: Table, rows: readonly AnyRow[], percentages?: Percentages) => {
    const before = keptOf(table);
    if (kept && rows.length === 0) return [table.id, before] as const;
    const page = batch.page(table);
    const count = before + rows.length;
    batch.finishWith(writeLog(page, before, rows, percentages));
    const hadRows = batch.campaign.grids.has(table) && !!batch.campaign.head.logRows[table.id];
    if (table.hidden && hadRows !== count > 0) page.draft.setHidden(count === 0);
    return [table.id, count] as const;
  };
  const fitted = <T>(
    table: Table,
    items: readonly T[],
    column: string,
    asRow: (item: T) => AnyRow,
  ) => {
    const room = Math.max(0, MOST_ROWS - keptOf(table));
    if (items.length <= room) return items.map(asRow);
    const rest = say(cutShort({ most: MOST_ROWS, n: items.length - room + 1 }), language);
    return room ? [...items.slice(0, room - 1).map(asRow), rowOf(table, { [column]: rest })] : [];
  };

  const lines = fitted(ledger, log.ledger, 'working', (line) => ledgerRow(line, language));
  const dice = fitted(rolls, log.rolls, 'outcome', (roll) => rollRow(roll, language));
  const sentences = log.events.map((event) => reportRow(event, language));
  const percent = new Set(lines.filter((line) => line.percent));
  return Object.fromEntries([
    show(report, sentences),
    show(ledger, lines, { columns: ['before', 'change', 'after'], rows: percent }),
    show(rolls, dice),
  ]);
}

/** Each rulebook's sentences under its name. With `marked`, a secret one starts with whom it is for. */
export function reportSectionsOf(
  { known }: RulebookSet,
  events: readonly LoggedEvent[],
  language: Language,
  marked = true,
): ReportSection[] {
  const lineOf = ({ audience, text }: LoggedEvent) =>
    audience === 'public' || !marked
      ? text[language]
      : `[${nameOf(audience, language)}] ${text[language]}`;
  return [undefined, ...partsOf(known)]
    .map((rulebook) => ({
      heading: rulebook?.name[language] ?? '',
      lines: events
        .filter(({ section }) => section === (rulebook?.id ?? COMMON_SECTION))
        .map(lineOf),
    }))
    .filter(({ lines }) => lines.length > 0);
}

export function asText(set: RulebookSet, { events }: Log, language: Language): string {
  return reportSectionsOf(set, events, language)
    .map(({ heading, lines }) => [...(heading ? [`— ${heading} —`] : []), ...lines].join('\n'))
    .join('\n\n');
}
