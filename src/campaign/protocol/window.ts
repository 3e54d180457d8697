/** The calls that act on the GM's window. */
import type { Language } from '../../engine/text/language';
import type { ShownTrouble } from './basics';

/** `console`, `explain` and `battles` open in the sidebar, the others in a dialog. */
export type PageName =
  | 'console'
  | 'explain'
  | 'battles'
  | 'newGame'
  | 'adopt'
  | 'rules'
  | 'paste'
  | 'preview'
  | 'post'
  | 'maps'
  | 'pastTurn'
  | 'addPlayer'
  | 'replacePlayer'
  | 'retirePlayer'
  | 'rename'
  | 'viewAs'
  | 'remind'
  | 'share'
  | 'deadline'
  | 'forecast'
  | 'verify'
  | 'language';

/** What a page is told as it opens. */
export interface PageOpening {
  readonly view: PageName;
  readonly language: Language;
}

export interface WindowCalls {
  open: { request: { readonly view: PageName }; result: object };
  /** Brings a tab to the front, even a hidden one, and selects a cell. */
  jump: { request: Pick<ShownTrouble, 'tab' | 'cell'>; result: object };
  /** Builds the menu again, after a change of language or rulebooks. */
  showMenu: { request: object; result: object };
  /** A count that moves whenever a menu item changes the game. It reads no cells. */
  pulse: { request: object; result: { readonly count: number } };
}
