/** The one place where the rulebooks that are installed become those of a campaign. */
import { cached } from '../../engine/collections';
import type { Rulebook } from '../../engine/rulebook';
import type { Table } from '../../engine/tables/table';
import { compileOwn, own, type Compiled, type Definitions } from '../../rulebooks/own';
import type { HistoryEntry } from './history/entry';
import { isRecord, tabsOf } from './tables';
import { chartData, dashboard } from './tables/dashboard';
import { mapTab } from './tables/map';

/** The rules of one campaign, as they are now or as they were for an entry of History. */
export interface RulebookSet {
  /** As the add-on has them. They are for resolving another set, and for nothing else. */
  readonly installed: readonly Rulebook[];
  /** With those that are switched off, whose house rules, charts and past the campaign keeps. */
  readonly known: readonly Rulebook[];
  /** Those in play. */
  readonly rulebooks: readonly Rulebook[];
  /** The GM's own rules, which `rulebooks` and `known` have compiled into them. */
  readonly definitions?: Definitions | undefined;
  /** The table of each of its tabs, from left to right. */
  readonly schema: readonly Table[];
}

/** `played` is what the Campaign tab says, or an entry of History. */
export function resolveRulebooks(
  installed: readonly Rulebook[],
  played: Pick<HistoryEntry, 'rulebooks' | 'definitions'>,
): RulebookSet {
  const { definitions } = played;
  const rulebooks = definitions
    ? compiled(installed, played.rulebooks, definitions).rulebooks
    : installed.filter(({ id }) => played.rulebooks.includes(id));
  const all = listable(installed).map((each) => rulebooks.find(({ id }) => id === each.id) ?? each);
  const known = definitions ? all : installed;
  return { installed, known, rulebooks, definitions, schema: tabsOf(rulebooks, all) };
}

/** What the Campaign tab may list. */
export function listable(installed: readonly Rulebook[]): Rulebook[] {
  return [...installed, own];
}

// Showing one entry of History resolves its rulebooks several times.
const compilations = new WeakMap<Definitions, Map<string, Compiled>>();

/** Own rules on top of the built-in rulebooks with these ids. */
export function compiled(
  installed: readonly Rulebook[],
  ids: readonly string[],
  definitions: Definitions,
): Compiled {
  const builtIn = installed.filter(({ id }) => ids.includes(id));
  const byRulebooks = cached(compilations, definitions, () => new Map<string, Compiled>());
  return cached(byRulebooks, builtIn.map(({ id }) => id).join(), () => {
    const reserved = [...tabsOf([]), dashboard, chartData, mapTab].map(({ name }) => name);
    return compileOwn(definitions, builtIn, reserved);
  });
}

/** The built-in rulebooks in play, without what own rules add to them. */
export function builtInOf({ installed, rulebooks }: RulebookSet): Rulebook[] {
  return installed.filter(({ id }) => rulebooks.some((each) => each.id === id));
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
