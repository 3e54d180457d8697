/** Ids for what a GM has named. They are stored in History, so the way they are made cannot change. */
import { fold, foldHeading, tidy } from '../../../engine';
import type { ColumnRow } from './definitions';

export const OWN = 'own';

export const tableIdOf = (title: string) => `own.tab.${foldHeading(title)}`;

/** The prefix keeps it apart from the columns of a rulebook's tab. */
export const columnIdOf = (header: string) => `own.${foldHeading(header)}`;

export function ruleIdOf(name: string): string {
  const parts = fold(name).split(/[^\p{L}\p{N}]+/u);
  return `${OWN}/${parts.filter(Boolean).join('-')}`;
}

/** The titles of the tabs that the definitions speak of, each once. */
export function tabsNamedIn(columns: readonly ColumnRow[]): string[] {
  const titles = columns.map(({ tab }) => tidy(tab)).filter(Boolean);
  return [...new Set(titles.map(foldHeading))].flatMap(
    (folded) => titles.find((title) => foldHeading(title) === folded) ?? [],
  );
}
