import type { Column } from '../engine/tables/table';
import { textOf, type Cell } from './grid';
import type { TableEditor } from './page';

// In pixels, at the default font.
const LETTER = 7.5;
const PADDING = 22;
const ARROW = 22;
const NARROWEST = 64;
/** For a column of names that has none yet to be measured by. */
const UNSEEN_NAME = 130;
const NARROWEST_PROSE = 200;
const WIDEST = 560;

const BOLD = 1.1;

/** The width at which a column shows its heading, its cells and its choices. */
export function widthOf(
  page: TableEditor,
  index: number,
  column: Column,
  hasArrow: boolean,
): number {
  const { kind } = column;
  const texts = [
    ...page.draft.rows.slice(page.top).map(({ cells }) => roomFor(cells[index])),
    ...(kind.choices?.map((each) => each[page.language]) ?? []),
  ];
  const body = texts.reduce((most, text) => Math.max(most, pixels(text)), 0);
  const heading = pixels(textOf(page.headerRow.cells[index])) * BOLD;
  const fitting = Math.max(heading, body + (hasArrow ? ARROW : 0)) + PADDING;
  const unseen = kind.looks === 'name' && body === 0 ? UNSEEN_NAME + (hasArrow ? ARROW : 0) : 0;
  const least = kind.looks === 'prose' && !column.kindAt ? NARROWEST_PROSE : unseen || NARROWEST;
  return Math.round(Math.max(column.width ?? least, Math.min(WIDEST, fitting)));
}

/** A number gets room to grow. */
function roomFor(cell: Cell | undefined): string {
  return typeof cell?.value === 'number' ? '00,000,000' : textOf(cell);
}

/** A Hangul syllable is about two letters wide. */
export function pixels(text: string): number {
  return (text.length + (text.match(/[가-힣]/g)?.length ?? 0)) * LETTER;
}
