import { addUp } from '../../engine/collections';
import { words, type Text } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';
import type { Tab } from '../../workbook/grid';

/** Google's limit for one spreadsheet. Blank cells count. */
const MOST_CELLS = 10_000_000;
/** Far more than any one action adds. */
const MARGIN = 500_000;

const nearlyFull = phrase(
  'This spreadsheet has {cells} of the {most} cells that Google allows, blank ones included, and an action that would pass that is refused. Delete unused rows and columns, starting with “{tab}”, which has {largest}.',
);

export const noRoom = words(
  'Google did not take the write, and the campaign is as it was. The spreadsheet may be full.',
);

/** A warning, if the spreadsheet is close to Google's limit. */
export function lackOfRoom(tabs: readonly Tab[]): Text[] {
  const size = ({ rowCount, columnCount }: Tab) => rowCount * columnCount;
  const cells = addUp(tabs, size);
  if (cells < MOST_CELLS - MARGIN) return [];
  const largest = tabs.reduce((most, tab) => (size(tab) > size(most) ? tab : most));
  return [nearlyFull({ cells, most: MOST_CELLS, tab: largest.title, largest: size(largest) })];
}
