/** What a replay gave, against what History says. Wording may change between releases; facts may not. */
import { orders } from '../../../engine/common/orders';
import type { Tables } from '../../../engine/tables/store';
import { keyOf, type AnyRow, type Table } from '../../../engine/tables/table';
import { LANGUAGES, type Text } from '../../../engine/text/language';
import { DICE_NOTICE, RERUN_NOTICE, type Log, type LoggedEvent } from '../../storage/history/log';
import { campaignTable } from '../../storage/tables/campaign';
import { ledger, report, rolls } from '../../storage/tables/logs';
import { failure, unchecked, type Finding } from './finding';
import * as texts from './texts';

/** A column that is newer than the entry is blank, if it can be. */
export function wholeRows(table: Table, rows: readonly AnyRow[]): AnyRow[] {
  return rows.flatMap((row) => {
    const cells = Object.entries(table.columns).map(
      ([name, { kind }]) => [name, name in row ? row[name] : kind.blank] as const,
    );
    const isWhole = cells.every(([, value]) => value !== undefined);
    return isWhole ? [Object.fromEntries(cells) as AnyRow] : [];
  });
}

export function compareTables(
  tables: readonly Table[],
  inputs: Tables,
  replayed: Tables,
  stored: Tables,
): Finding[] {
  return tables.flatMap((table) => {
    // An output tab that no rule wrote to holds nothing that a replay could vouch for.
    if (table.output && replayed[table.id] === inputs[table.id]) return [];
    const rowsIn = (all: Tables) =>
      wholeRows(table, all[table.id] ?? []).filter(
        ({ setting }) => table.id !== campaignTable.id || setting === 'turn',
      );
    const row = firstDifference(rowsIn(replayed), rowsIn(stored), (each) => each);
    return row ? differs(table.name, keyOf(table, row).join(' / ')) : [];
  });
}

export function compareLogs(replayed: Log, stored: Log): Finding[] {
  const roll = firstDifference(replayed.rolls, stored.rolls, (each) => [
    ...[each.turn, each.label, each.audience, each.dice],
    ...[each.total, each.modifier, each.threshold, each.fromTable],
  ]);
  const line = firstDifference(replayed.ledger, stored.ledger, (each) => [
    ...[each.rule, each.table, each.key, each.column],
    ...[each.before, each.change, each.after],
  ]);
  const order = firstDifference(replayed.orders, stored.orders, (each) => [
    ...[each.typed, each.sides, each.source, each.state],
  ]);
  return [
    ...(roll ? [differs(rolls.name, roll.label)] : []),
    ...(line ? [differs(ledger.name, `${line.key.join(' / ')}, ${line.rule}`)] : []),
    ...(order ? [differs(orders.name, order.understood)] : []),
    ...compareReports(replayed.events, stored.events),
  ];
}

/** The same sentences with other figures are a failure. Other sentences may be an older release's. */
function compareReports(replayed: readonly LoggedEvent[], all: readonly LoggedEvent[]): Finding[] {
  const stored = all.filter(({ rule }) => rule !== DICE_NOTICE && rule !== RERUN_NOTICE);
  const wording = ({ text }: LoggedEvent) => LANGUAGES.map((language) => text[language]);
  const changed = firstDifference(replayed, stored, wording);
  if (!changed) return [];
  const reworded = firstDifference(replayed, stored, (event) =>
    wording(event).map((text) => text.replace(/\d([\d.,\s]*\d)?/g, '#')),
  );
  return reworded
    ? [unchecked(texts.reworded({ sentence: reworded.text }))]
    : [differs(report.name, changed.text)];
}

function differs(tab: Text, where: Text | string): Finding {
  return failure(texts.differs({ tab, where }));
}

/** The stored item at the first place where the lists part, or the one that is missing there. */
function firstDifference<T>(
  replayed: readonly T[],
  stored: readonly T[],
  factsOf: (item: T) => unknown,
): T | undefined {
  const at = replayed.findIndex((item, index) => {
    const twin = stored[index];
    return twin === undefined || JSON.stringify(factsOf(item)) !== JSON.stringify(factsOf(twin));
  });
  return at < 0 ? stored[replayed.length] : (stored[at] ?? replayed[at]);
}
