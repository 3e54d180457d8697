import type { Grid, Tab } from '../workbook/grid';
import type { Request, Span } from '../workbook/requests';
import type { Opening } from './protocol';

/** Part of a tab; without bounds, all of it. */
export interface Area {
  readonly tab: Tab;
  readonly rows?: Span;
  readonly columns?: Span;
}

/** All that a campaign needs of Google. Each of the first three is one API call. */
export interface Platform {
  tabs(): Tab[];
  /** A grid for each tab named, with its cells where they are in the tab. */
  read(areas: readonly Area[]): Grid[];
  /** All or nothing. If it throws, it may still have landed. */
  write(requests: readonly Request[]): void;
  /** Does the work under the document lock, or returns nothing if someone else holds it. */
  exclusively<T>(work: () => T): T | undefined;
  /** Document properties are not in any cell, and do not come along with a copy of the file. */
  property(key: string): string | undefined;
  setProperty(key: string, value: string): void;
  /** Unguessable. */
  randomText(): string;
  /** Puts an unexpected error in the execution log. */
  report(error: unknown): void;
  /** In ISO 8601. */
  now(): string;
  /** Of the user's account, such as `ko` or `fr_CA`. */
  locale(): string;
}

export interface MenuItem {
  readonly label: string;
  /** The top-level function that Google calls. */
  readonly handler: string;
}
export type MenuEntry = MenuItem | 'separator' | Menu;
export interface Menu {
  readonly label: string;
  readonly entries: readonly MenuEntry[];
}

/** A dialog suspends the script, and any lock is lost. Closing one is the same as Cancel. */
export interface Screen {
  showMenu(menu: Menu): void;
  tell(title: string, text: string): void;
  confirm(title: string, text: string): boolean;
  /** Yes, no, or nothing if cancelled. */
  choose(title: string, text: string): boolean | undefined;
  ask(title: string, text: string): string | undefined;
  /** Neither a sidebar nor a page in a dialog suspends the script. */
  showPage(title: string, opening: Opening): void;
  /** The cell that the GM has selected. */
  selection():
    { readonly tabId: number; readonly row: number; readonly column: number } | undefined;
  select(tabId: number, cell: string): void;
}

export interface Google {
  readonly platform: Platform;
  readonly screen: Screen;
}
