import { cached, remembering } from '../engine/collections';
import type { Table } from '../engine/tables/table';
import { LANGUAGES, spellings, type Language } from '../engine/text/language';
import { fold, foldHeading } from '../engine/text/tokens';
import { isEmpty, type Grid, type Tab } from './grid';
import { findHeader, headerOfOwnTab } from './header';
import * as texts from './texts';
import type { Trouble } from './trouble';
import { resemblesGrid } from './unfold';

/** Ends the title of a tab whose usual one the GM has already given to a tab of their own. */
const SUFFIX = / \(Turnwright( \d+)?\)$/;

/** All that it takes to make a tab and find it again. */
export type TabIdentity = Pick<Table, 'id' | 'name'>;

/** The id of the tab that Turnwright makes for a table, by which it is found after a rename. */
export function tabIdOf({ id }: Pick<TabIdentity, 'id'>): number {
  return shortHash(id);
}

/** FNV-1a, cut to the 31 bits that a tab's id may have. Stored campaigns depend on it. */
export function shortHash(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 1;
}

// Every tab is tried against every table.
const foldedNames = new WeakMap<object, Set<string>>();
const foldTitle = remembering((title) => foldHeading(title.replace(SUFFIX, '')));

export function isNameOf({ name }: TabIdentity, title: string): boolean {
  const names = cached(foldedNames, name, () => new Set(spellings(name).map(foldHeading)));
  return names.has(foldTitle(title));
}

/** The languages in which Turnwright would have given a table's tab this very title. */
export function languagesOfTitle({ name }: TabIdentity, title: string): Language[] {
  return LANGUAGES.filter((language) => name[language] === title.replace(SUFFIX, ''));
}

/** Whether a tab is worth reading to see if it holds a table. */
export function mayHold(table: TabIdentity, { id, title }: Pick<Tab, 'id' | 'title'>): boolean {
  return id === tabIdOf(table) || isNameOf(table, title);
}

export interface Located {
  readonly grid?: Grid | undefined;
  readonly trouble?: Trouble;
}

/** The tab that holds a table. A tab with its name and other content is the GM's own. */
export function locate(table: Table, grids: readonly Grid[]): Located {
  const own = table.gmLayout ? undefined : grids.find(({ tab }) => tab.id === tabIdOf(table));
  if (own && isNameOf(table, own.tab.title)) return { grid: own };
  const named = grids.filter((grid) => grid !== own && isNameOf(table, grid.tab.title));
  const [grid, rival] = [...(own ? [own] : []), ...named.filter((each) => resembles(table, each))];
  // Of a log's namesake only the top has been read, so it is never known to be empty.
  if (!grid) return table.output ? {} : { grid: named.find((each) => isBare(table, each)) };
  if (!rival) return { grid };
  const text = (own ? texts.tabRenamed : texts.tabTwice)({
    other: rival.tab.title,
    name: table.name,
  });
  return { grid, trouble: { tab: grid.tab.title, text } };
}

/** Nothing but the table's key column, or nothing at all. */
function isBare(table: Table, { cells }: Grid): boolean {
  const [key] = headerOfOwnTab(table, cells)?.columns.values() ?? [];
  return isEmpty(cells.map((row) => row.filter((_, column) => column !== key)));
}

/** A tab that actions overwrite must be a close match, lest it be a table of the GM's own. */
function resembles(table: Table, grid: Grid): boolean {
  if (table.gmLayout) return true;
  const found = findHeader(table, grid.cells)?.columns.size ?? 0;
  if (table.grid && found === 0) return resemblesGrid(table, grid);
  return found > (table.output ? (Object.keys(table.columns).length * 2) / 3 : 0);
}

export function missingTab({ name }: Table, language: Language): Trouble {
  return { tab: name[language], text: texts.noTab };
}

/** A title for a table's new tab that no other tab has. */
export function freeTitle(
  { name }: TabIdentity,
  language: Language,
  taken: readonly string[],
): string {
  const folded = new Set(taken.map(fold));
  let title = name[language];
  for (let attempt = 1; folded.has(fold(title)); attempt++) {
    title = `${name[language]} (Turnwright${attempt > 1 ? ` ${attempt}` : ''})`;
  }
  return title;
}
