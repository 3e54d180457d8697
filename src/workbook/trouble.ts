import type { Text } from '../engine/text/language';

/** A problem with its address in the spreadsheet, as far as it has one. */
export interface Trouble {
  readonly tab?: string | undefined;
  /** In A1 notation. */
  readonly cell?: string | undefined;
  readonly text: Text;
}

/** Reports a trouble in a tab: at a cell or, with no column, in the tab as a whole. */
export type Complain = (row: number, column: number | undefined, text: Text) => void;
