import { term } from '../../../engine/text/language';
import type { Tab } from '../../../workbook/grid';
import { CORNER } from '../../../workbook/map-layout';
import { isNameOf, tabIdOf } from '../../../workbook/locate';
import type { ImportedTab } from '../../protocol';

export const mapTab = { id: 'map', name: term('Map') };

/** By its id alone, since it is painted over. A tab that only has its name is the GM's own. */
export function isMapTab({ id }: Tab): boolean {
  return id === tabIdOf(mapTab);
}

/** A map that was exported has lost its colours, and is painted anew. */
export function isExportedMap({ title, rows }: ImportedTab): boolean {
  return isNameOf(mapTab, title) && rows[0]?.[0] === CORNER;
}
