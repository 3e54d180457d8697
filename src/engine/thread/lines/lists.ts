/** Bullets, numbers, vote boxes and tables, and how deep they put a line. */

export interface ListItem {
  readonly text: string;
  /** What the dashes of `--[X]` add to its indentation. */
  readonly indent: number;
  /** Items of one list share it. Empty outside a list. */
  readonly style: string;
  readonly unticked: boolean;
}

const BULLET = /^(?:[•·∙◦▪▫■□●○◆◇▶►▷‣※★☆✓✔✅☑☒➤ㆍ]|[-–—*](?![\d.,>])|\+ ) ?/u;
/** Not the start of `30.000` or `1.5k`, nor a number with nothing after it. */
const NUMBER = /^(?:[①-⒛❶-➓㉠-㉻]|\d\u20e3|\(?\d{1,2}\)|\d{1,2}\.(?!\d)|\d\.\d\. ) ?(?=.)/u;
const LETTER = /^\(?[a-zа-я가나다라마]\) /iu;
const TITLE = /^(?:#{1,6}|-#) /;
const ORDERS = /^(?:(?:my|мои|mes) )?(?:orders?|приказы?|명령|ordres?) ?: ?(?=.)/iu;

/** As quests vote: `[X]`, `-[X]` under it, and a task's tag on either side. */
const TAG = String.raw`(?:\[([^[\]]{2,40})\] ?)?`;
const BOX = new RegExp(
  String.raw`^((?:[-–—] ?){0,12})${TAG}(?:\[ ?([xхv×✓✔✅✗✘☒☑+*oㅇ-]|\d(?=\] ?\p{L}))? ?\]|\(([xх ])\)) ?${TAG}`,
  'iu',
);
/** A tag that puts its line off, or makes it hang on something, is more than a task's name. */
const QUALIFIES = /\b(?:if|next|later|maybe|si|prochain)\b|если|след|потом|다음|만약|나중/iu;
const CROSSED = /^[☐⬜◻✗✘]|[❌❎🚫⛔👎]/u;

export function itemOf(line: string): ListItem {
  const [dashes = ''] = /^[-–—]{1,11}(?=[-–—](?![\d>]))/.exec(line) ?? [];
  const boxed = boxOf(line);
  if (boxed) return boxed;

  const rest = line.slice(dashes.length).replace(TITLE, '').replace(ORDERS, '');
  const first = markOf(rest);
  const inner = boxOf(rest.slice(first.length));
  const text = inner?.text ?? rest.slice(first.length + markOf(rest.slice(first.length)).length);
  const unticked = inner?.unticked ?? CROSSED.test(text);
  return {
    text: text.replace(/^[☐✗✘] ?/, ''),
    indent: dashes.length,
    style: first.style,
    unticked,
  };
}

function markOf(text: string): { length: number; style: string } {
  const bullet = BULLET.exec(text)?.[0];
  if (bullet) return { length: bullet.length, style: bullet.trim() };
  const number = NUMBER.exec(text)?.[0];
  if (number) return { length: number.length, style: '1' };
  const letter = LETTER.exec(text)?.[0];
  return { length: letter?.length ?? 0, style: letter ? 'a' : '' };
}

function boxOf(line: string): ListItem | undefined {
  const box = BOX.exec(line);
  if (!box) return undefined;
  const [whole, dashes = '', before, square, round, after] = box;
  const tick = (square ?? round ?? '').trim();
  const rest = line.slice(whole.length);
  // With nothing after it, what looked like a tag is the vote.
  const kept = [before, after].filter((tag) => tag && (!rest || QUALIFIES.test(tag)));
  return {
    text: [...kept, rest].filter(Boolean).join(': '),
    indent: dashes.replace(/ /g, '').length,
    style: '',
    unticked: tick === '' || tick === '-' || CROSSED.test(rest),
  };
}

/** The `|:-|:-|` under a Markdown table's header. */
export function isTableRule(line: string): boolean {
  return /^[|: -]+$/.test(line) && line.includes('|') && line.includes('-');
}

/** A comma keeps the figures of two cells from being read as one. */
export function withoutPipes(line: string): string {
  return line
    .replace(/(?<=\d) ?\| ?(?=\d)/g, ', ')
    .replace(/ ?\| ?/g, ' ')
    .trim();
}

const DEEPEST = 12;

/** The lists and indents that are open, as a post is read from the top. */
export class ListNesting {
  private readonly open: { indent: number; style: string }[] = [];

  depthOf(indent: number, style: string): number {
    const { open } = this;
    const ended = open.findIndex(
      (level) =>
        level.indent > indent || (level.indent === indent && (!style || level.style === style)),
    );
    open.length = Math.min(ended < 0 ? open.length : ended, DEEPEST - 1);
    if (indent > 0 || style) open.push({ indent, style });
    return open.length;
  }
}
