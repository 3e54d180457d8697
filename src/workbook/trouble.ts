import type { Text } from '../engine/text/language';

/** A problem with its address in the spreadsheet, as far as it has one. */
export interface Trouble {
  readonly tab?: string | undefined;
  /** In A1 notation. */
  readonly cell?: string | undefined;
  readonly text: Text;
}
