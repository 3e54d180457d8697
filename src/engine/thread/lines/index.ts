/** One post's text as plain lines. */
import { tidy } from '../../text/tokens';
import type { ThreadLine } from '../post';
import { isTableRule, itemOf, ListNesting, withoutPipes } from './lists';
import { anchorsIn, rowsOf, withoutDecoration, withoutEmphasis } from './marks';
import type { Names } from './names';
import { keyOf, markAsides, type QuotableLine, type QuotationContext } from './quotations';
import { textRunsOf } from './tags';

export type PostSource = QuotationContext['source'];

const TAB = 4;
const DASH = 2;
const THUMBS = new Map([
  ['👍', '+1'],
  ['👎', '-1'],
]);

/** Reads the posts of one page, from the top. */
export class LineReader {
  private readonly above = new Set<string>();

  constructor(private readonly names: Names) {}

  linesOf(post: string, source: PostSource): ThreadLine[] {
    const { names, above } = this;
    let pending: string[] = [];
    const rows = textRunsOf(names.masked(post)).flatMap(
      ({ text, aside }): (QuotableLine & { indent: number; anchors?: string[] })[] =>
        aside
          ? text
              .split('\n')
              .flatMap(rowsOf)
              .map((row) => ({ text: withoutEmphasis(row), aside, indent: 0 }))
          : rowsOf(text).flatMap((row) => {
              const bare = withoutEmphasis(row);
              for (const anchor of anchorsIn(row)) pending.push(anchor);
              if (!bare) return row.trim() ? [] : { text: '', indent: indentOf(row) };
              const anchors = pending;
              pending = [];
              // A line of emoji alone would be dropped, and a vote with it.
              const thumb = anchors.length > 0 ? THUMBS.get(bare) : undefined;
              return { text: thumb ?? bare, indent: indentOf(row), anchors };
            }),
    );
    markAsides(rows, { source, above });
    for (const { text } of rows) if (text) above.add(keyOf(text));

    const hasTable = rows.some(({ text }) => isTableRule(text));
    const outline = new ListNesting();
    const lines: ThreadLine[] = [];
    let untickedAt = Infinity;
    for (const row of rows) {
      const isCells = hasTable || row.text.startsWith('|');
      const item = itemOf(isCells ? withoutPipes(row.text) : row.text);
      const text = names.restored(withoutDecoration(item.text, names));
      if (!/[\p{L}\p{N}]/u.test(text)) {
        const isBreak = !row.aside && /^[-–—_=*~ ]*$/.test(row.text);
        if (isBreak && lines[lines.length - 1]?.text) lines.push({ text: '' });
      } else if (row.aside) {
        lines.push({ text, aside: row.aside });
      } else {
        const depth = outline.depthOf(row.indent + item.indent * DASH, item.style);
        // What is nested under an option falls with it.
        if (depth <= untickedAt) untickedAt = item.unticked ? depth : Infinity;
        lines.push({
          text,
          ...(depth > 0 && { depth }),
          ...(row.anchors?.[0] !== undefined && { anchors: row.anchors }),
          ...(depth >= untickedAt && { aside: 'unticked' as const }),
        });
      }
    }
    if (lines[lines.length - 1]?.text === '') lines.pop();
    return lines;
  }
}

/** One space is a typo, or what is left after a tag. */
function indentOf(row: string): number {
  const [space = ''] = /^\s*/.exec(row) ?? [];
  const width = space.replace(/\t/g, ' '.repeat(TAB)).length;
  return width > 1 ? width : 0;
}

/** Rows that are set apart whole, and need no reading. */
export function setApart(
  rows: readonly string[],
  aside: NonNullable<ThreadLine['aside']>,
): ThreadLine[] {
  return rows.map(tidy).flatMap((text) => (/[\p{L}\p{N}]/u.test(text) ? { text, aside } : []));
}
