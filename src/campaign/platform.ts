import type { Rulebook } from '../engine/rulebook';
import type { Grid, Tab } from '../workbook/grid';
import type { Request, Span } from '../workbook/requests';
import type { PageOpening } from './protocol';

/** Part of a tab; without bounds, all of it. */
export interface TabArea {
  readonly tab: Tab;
  readonly rows?: Span;
  readonly columns?: Span;
}

/** The cells of one spreadsheet. Each method is one API call, of 60 reads and 60 writes a minute. */
export interface Workbook {
  tabs(): Tab[];
  /** A grid for each tab named, with its cells where they are in the tab. */
  read(areas: readonly TabArea[]): Grid[];
  /** All or nothing. If it throws, it may still have landed. */
  write(requests: readonly Request[]): void;
}

export type GuestRole = 'viewer' | 'editor';

export interface Guest {
  /** In lower case. */
  readonly email: string;
  readonly role: GuestRole;
}

/** A spreadsheet and who may open it. Sharing does not count towards the API's quota. */
export interface SharedFile extends Workbook {
  readonly id: string;
  readonly address: string;
  /** Everyone who was let in by name, without the owner. */
  guests(): Guest[];
  /** In lower case. A file in a shared drive has none. */
  owner(): string | undefined;
  /** Never takes a right away: revoke first to make a viewer of an editor. */
  grant(email: string, role: GuestRole): void;
  revoke(email: string): void;
  /** Lets anyone who has the address view it, or stops that. Only for a file from `createFile`. */
  shareByLink(on: boolean): void;
  /** A file in the bin can still be read and written, but is lost to its guests. Likewise only. */
  isBinned(): boolean;
  /** Moves it to the bin. Likewise only. */
  bin(): void;
  /** The kind of each of its permissions, such as `user`, `domain` or `anyone`, sorted. Likewise only. */
  audience(): string[];
}

/** To Drive, a file that it does not count as the add-on's own is `missing` too. */
export type FailureKind = 'missing' | 'forbidden' | 'quota';

/** All that a campaign needs from outside. The cells are those of the campaign's own file. */
export interface Platform extends Workbook {
  /** The rulebooks that the add-on was built with. A campaign resolves its own from them. */
  readonly installed: readonly Rulebook[];
  fileId(): string;
  /** Calls nothing, so a file that is gone throws only when it is used. */
  file(id: string): SharedFile;
  /** At most 250 a day. The file is unshared, and has one blank tab, of id 0. */
  createFile(title: string): SharedFile;
  /** By id, the version of each such file that somebody else was the last to edit. It may lag. */
  editedFiles(): ReadonlyMap<string, string>;
  /** Why a call to a file's cells, `createFile`, `shareByLink` or `isBinned` threw, if Google says. */
  failureKindOf(error: unknown): FailureKind | undefined;
  /** Whether a write threw because Google found fault with the requests themselves. */
  isInvalid(error: unknown): boolean;
  /** Whether the user has granted every permission that the add-on asks for. */
  hasConsent(): boolean;
  /** The e-mail address under which this runs, in lower case. */
  account(): string;
  sleep(ms: number): void;
  /** Milliseconds since this execution began. Google kills it at six minutes. */
  elapsed(): number;
  /** Whether Google calls `everyHour` for this account. Other accounts' triggers cannot be seen. */
  isHourly(): boolean;
  setHourly(on: boolean): void;
  /** Minutes ahead of UTC in a zone such as `Asia/Seoul`. An unknown zone counts as UTC. */
  utcOffset(timeZone: string, at: number): number;
  /** Does the work under the document lock, or returns nothing if someone else holds it. */
  exclusively<T>(work: () => T): T | undefined;
  /** Document properties are not in any cell, and do not come along with a copy of the file. */
  property(key: string): string | undefined;
  setProperty(key: string, value: string): void;
  deleteProperty(key: string): void;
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
  showPage(title: string, opening: PageOpening): void;
  /** The cell that the GM has selected. */
  selection():
    { readonly tabId: number; readonly row: number; readonly column: number } | undefined;
  select(tabId: number, cell: string): void;
}

export interface Google {
  readonly platform: Platform;
  readonly screen: Screen;
}
