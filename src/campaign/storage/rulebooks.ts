/** The one place where the rulebooks that are installed become those of a campaign. */
import type { Rulebook } from '../../engine/rulebook';
import type { Table } from '../../engine/tables/table';
import type { HistoryEntry } from './history/entry';
import { isRecord, tabsOf } from './tables';

/** The rules of one campaign, as they are now or as they were for an entry of History. */
export interface RulebookSet {
  /** As the add-on has them. They are for resolving another set, and for nothing else. */
  readonly installed: readonly Rulebook[];
  /** With those that are switched off, whose house rules, charts and past the campaign keeps. */
  readonly known: readonly Rulebook[];
  /** Those in play. */
  readonly rulebooks: readonly Rulebook[];
  /** The table of each of its tabs, from left to right. */
  readonly schema: readonly Table[];
}

/** `played` is what the Campaign tab says, or an entry of History. */
export function resolveRulebooks(
  installed: readonly Rulebook[],
  played: Pick<HistoryEntry, 'rulebooks'>,
): RulebookSet {
  const rulebooks = installed.filter(({ id }) => played.rulebooks.includes(id));
  return { installed, known: installed, rulebooks, schema: tabsOf(rulebooks, installed) };
}

/** The tables that hold the game. */
export function tablesOf({ schema }: Pick<RulebookSet, 'schema'>): Table[] {
  return schema.filter((table) => !isRecord(table));
}

/** A table as the campaign has it. */
export function tableIn({ schema }: Pick<RulebookSet, 'schema'>, { id }: Pick<Table, 'id'>): Table {
  const table = schema.find((each) => each.id === id);
  if (!table) throw new Error(`The campaign has no table ${id}`);
  return table;
}
