/** Tables as fixed-width text that fits a phone. */
import { inert } from '../../markup';

const WIDEST = 49;
const WIDEST_CELL = 28;
const GAP = '  ';

/** Hangul, kana, Han, full-width forms and emoji. `string-width` needs Intl, which Google lacks. */
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u;
const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}]/u;

function widthOf(text: string): number {
  const places = (letter: string) => (INVISIBLE.test(letter) ? 0 : WIDE.test(letter) ? 2 : 1);
  return Array.from(text).reduce((width, letter) => width + places(letter), 0);
}

export function oneLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .trim();
}

function clipped(text: string): string {
  if (widthOf(text) <= WIDEST_CELL) return text;
  const letters = Array.from(text).slice(0, WIDEST_CELL);
  while (widthOf(letters.join('')) >= WIDEST_CELL) letters.pop();
  return `${letters.join('')}…`;
}

export interface AlignedTable {
  /** None, or the headings and a rule under them. */
  readonly head: readonly string[];
  readonly lines: readonly string[];
}

/** A table that is too wide becomes several, each with the first column. Figures go right. */
export function inColumns(
  header: readonly string[],
  rows: readonly (readonly string[])[],
): AlignedTable[] {
  const cells = [header, ...rows].map((row) => row.map((cell) => inert(clipped(oneLine(cell)))));
  const [first, ...others] = (rows[0] ?? []).map((_, at) => ({
    at,
    width: Math.max(...cells.map((row) => widthOf(row[at] ?? ''))),
    right: at > 0 && rows.every((row) => /^[-+\d\s.,%]*$/.test(row[at] ?? '')),
  }));
  if (!first) return [];

  let current = [first];
  const tables = [current];
  for (const column of others) {
    const width = current.reduce((sum, each) => sum + each.width + GAP.length, column.width);
    if (width > WIDEST && current.length > 1) tables.push((current = [first]));
    current.push(column);
  }
  return tables.map((columns) => {
    const [headings = '', ...lines] = cells.map((row) =>
      columns
        .map(({ at, width, right }) => {
          const text = row[at] ?? '';
          const padding = ' '.repeat(width - widthOf(text));
          return right ? padding + text : text + padding;
        })
        .join(GAP)
        .trimEnd(),
    );
    const rule = columns.map(({ width }) => '-'.repeat(width)).join(GAP);
    return { head: header.length > 0 ? [headings, rule] : [], lines };
  });
}
