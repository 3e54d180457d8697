/** Finding and naming a tab that is drawn, and holds no table. */
import type { Language } from '../engine/text/language';
import type { Tab } from './grid';
import { freeTitle, languagesOfTitle, tabIdOf, type TabIdentity } from './locate';
import type { Request } from './requests';

export function tabOf(named: TabIdentity, tabs: readonly Tab[]): Tab | undefined {
  return tabs.find(({ id }) => id === tabIdOf(named));
}

export function titleFor(named: TabIdentity, language: Language, tabs: readonly Tab[]): string {
  const others = tabs.filter(({ id }) => id !== tabIdOf(named));
  return freeTitle(
    named,
    language,
    others.map(({ title }) => title),
  );
}

/** A title that the GM gave stays. */
export function retitle(named: TabIdentity, language: Language, tabs: readonly Tab[]): Request[] {
  const tab = tabOf(named, tabs);
  if (!tab || languagesOfTitle(named, tab.title).length === 0) return [];
  const properties = { sheetId: tab.id, title: titleFor(named, language, tabs) };
  return [{ updateSheetProperties: { properties, fields: 'title' } }];
}
