/**
 * The tabs of a shared file are deleted and made anew in one write. Nothing of an earlier turn can
 * then linger in a cell, a note or a chart, and whatever was done to a tab is put right.
 */
import { hashOf } from '../../../engine/dice/hash';
import { fold } from '../../../engine/text/tokens';
import type { Tab } from '../../../workbook/grid';
import { colourOf, type GridRange, type Request } from '../../../workbook/requests';
import type { SharedTab } from './shared-tab';

/**
 * Google gives a tab that somebody adds a random id of up to ten digits, so the low ones can stand
 * for Turnwright's. Those below `LASTING` are made anew each time; from there on they are kept.
 */
export const LASTING = 100_000;
/** A file must have a tab at every moment. */
const SCAFFOLD = 1;

export const isPassing = ({ id }: Tab): boolean => id < LASTING;

/** Hands out titles that no other tab has. */
export function titler(taken: readonly Tab[]): (title: string) => string {
  const used = new Set(taken.map(({ title }) => fold(title)));
  return (wanted) => {
    let title = wanted;
    for (let n = 2; used.has(fold(title)); n++) title = `${wanted} (${n})`;
    used.add(fold(title));
    return title;
  };
}

export interface TabRewrite {
  /** All that the file has now. */
  readonly tabs: readonly Tab[];
  readonly sharedTabs: readonly SharedTab[];
  readonly titleOf: (title: string) => string;
  /** The one account that may edit them. */
  readonly editor: string;
  /** What happens to the lasting tabs once the others are out of the way. */
  readonly lasting: readonly Request[];
  /** How many of the new tabs stand before the first lasting tab. */
  readonly ahead: number;
}

export function rewriteTabs({
  tabs,
  sharedTabs,
  titleOf,
  editor,
  lasting,
  ahead,
}: TabRewrite): Request[] {
  const scaffold = { sheetId: SCAFFOLD, gridProperties: { rowCount: 1, columnCount: 1 } };
  // Google promises to take an unused id, and not one that the same write has only just set free.
  const ids = new Set([0, SCAFFOLD, ...tabs.map(({ id }) => id)]);
  const added = sharedTabs.flatMap((sharedTab, at) => {
    let sheetId = parseInt(hashOf(sharedTab.key).slice(0, 8), 16) % LASTING;
    while (ids.has(sheetId)) sheetId = (sheetId + 1) % LASTING;
    ids.add(sheetId);
    const place = { sheetId, index: at < ahead ? at : at + 1, title: titleOf(sharedTab.title) };
    return [addition(sharedTab, place), ...sharedTab.draw(sheetId), protection(sheetId, [editor])];
  });
  return [
    { addSheet: { properties: { ...scaffold, title: titler(tabs)('Turnwright…') } } },
    ...tabs.filter(isPassing).map(({ id }) => deletion(id)),
    ...lasting,
    ...added,
    deletion(SCAFFOLD),
  ];
}

export function addition(
  { colour, grid }: Pick<SharedTab, 'colour' | 'grid'>,
  place: { sheetId: number; index: number; title: string },
): Request {
  const properties = { ...place, tabColorStyle: colourOf(colour), gridProperties: grid };
  return { addSheet: { properties } };
}

export function deletion(sheetId: number): Request {
  return { deleteSheet: { sheetId } };
}

/** The protection has its tab's id, by which it can be lifted. */
export function protection(
  sheetId: number,
  editors: readonly string[],
  unprotectedRanges: GridRange[] = [],
): Request {
  return {
    addProtectedRange: {
      protectedRange: {
        protectedRangeId: protectionId(sheetId),
        range: { sheetId },
        description: 'Turnwright',
        editors: { users: [...editors] },
        ...(unprotectedRanges.length > 0 && { unprotectedRanges }),
      },
    },
  };
}

/** Google takes an id of 0 for none. */
export const protectionId = (sheetId: number): number => sheetId || 1;
