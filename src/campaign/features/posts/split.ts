/** A post's sections as text in one format, in parts that each stand alone. */
import { defused, inert, type PostFormat } from '../../markup';
import type { PostStyle } from '../../protocol';
import { oneLine } from './columns';

export const SHORTEST_LIMIT = 200;

/** All of it is bare text, which is made safe here. */
export interface PostSection {
  readonly heading?: string;
  readonly kind?: 'list' | 'code';
  /** Of code: the lines that are repeated when it goes on in another part. */
  readonly head?: readonly string[];
  readonly lines: readonly string[];
}

const MARKUP = {
  bbcode: { bold: ['[b]', '[/b]'], code: ['[code]\n', '\n[/code]'], bullet: '• ' },
  markdown: { bold: ['**', '**'], code: ['```\n', '\n```'], bullet: '- ' },
  plain: { bold: ['— ', ' —'], code: ['', ''], bullet: '• ' },
} as const;

/** Room for `(12/34)` and a line break. */
const NUMBERING = 12;

/** A section in its format. Wherever it is cut, `open` and `close` go round each piece. */
interface Marked {
  readonly heading: readonly string[];
  readonly open: string;
  readonly lines: readonly string[];
  readonly close: string;
}

export function partsOf(
  sections: readonly PostSection[],
  { format, limit = Infinity }: PostStyle,
): string[] {
  const whole = sections.map((section) => textOf(marked(section, format, Infinity))).join('\n\n');
  if (whole.length <= limit) return [whole];

  const room = limit - NUMBERING;
  const parts: string[] = [];
  for (const section of sections.map((each) => marked(each, format, room))) {
    let rest: Marked | undefined = section;
    const last = parts[parts.length - 1];
    if (last !== undefined) {
      const left = room - last.length - 2;
      const { length } = textOf(section);
      // A section that a new part would hold whole is cut only to save a part that is mostly empty.
      const isWorthCutting = length > room || left > room / 2;
      const [start, remainder] = cut(section, left);
      if (start && (!remainder || isWorthCutting)) {
        parts[parts.length - 1] = `${last}\n\n${start}`;
        rest = remainder;
      }
    }
    while (rest) {
      const [start, remainder] = cut(rest, room);
      // A heading too long to share a part with its first line goes ahead of it.
      parts.push(start || (rest.heading[0] ?? ''));
      rest = start ? remainder : { ...rest, heading: rest.heading.slice(1) };
    }
  }
  return parts.map((part, index) => `(${index + 1}/${parts.length})\n${part}`);
}

function textOf({ heading, open, lines, close }: Marked): string {
  return [...heading, ...(lines.length > 0 ? [open + lines.join('\n') + close] : [])].join('\n');
}

/** As much as fits, and what is left. A heading is never parted from its first line. */
function cut(section: Marked, room: number): [string, Marked | undefined] {
  const upTo = (count: number) => textOf({ ...section, lines: section.lines.slice(0, count) });
  if (textOf(section).length <= room) return [textOf(section), undefined];
  let count = 0;
  while (upTo(count + 1).length <= room) count++;
  if (count === 0) return ['', section];
  return [upTo(count), { ...section, heading: [], lines: section.lines.slice(count) }];
}

function marked(
  { heading, kind, head = [], lines }: PostSection,
  format: PostFormat,
  room: number,
): Marked {
  const { bold, code, bullet } = MARKUP[format];
  const safe = (text: string) => defused(text, format);
  const headings = heading ? wrapped(oneLine(heading), room, (text) => bold.join(safe(text))) : [];
  if (kind !== 'code') {
    const mark = (text: string) => (kind === 'list' ? bullet : '') + safe(text);
    const shown = lines.flatMap((line) => wrapped(oneLine(line), room, mark));
    return { heading: headings, open: '', lines: shown, close: '' };
  }
  const [fence, close] = code;
  const top = head.map((line) => `${inert(line)}\n`).join('');
  const isRepeated = top.length <= room / 2;
  const open = fence + (isRepeated ? top : '');
  const shown = [...(isRepeated ? [] : head), ...lines].flatMap((line) =>
    wrapped(line, room - open.length - close.length, inert),
  );
  return { heading: headings, open, lines: shown, close };
}

/** Cuts a line that no part could hold: after a sentence, or else a word, or else anywhere. */
function wrapped(text: string, room: number, mark: (text: string) => string): string[] {
  if (mark(text).length <= room) return [mark(text)];
  const letters = Array.from(text).slice(0, room);
  while (mark(letters.join('')).length > room) letters.pop();
  const most = letters.join('');
  const ends = ['. ', '; ', ' '].map((end) => most.lastIndexOf(end) + end.length);
  const at = ends.find((end) => end > most.length / 2) ?? most.length;
  return [mark(text.slice(0, at).trimEnd()), ...wrapped(text.slice(at), room, mark)];
}
