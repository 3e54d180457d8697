/** A post's heading on several rows: whether a run of boilerplate is one, and which row is the name. */
import type { Names } from '../lines/names';
import { isFixed, isMoment } from './dates';
import { couldBeName, isPerson, type TextRow } from './rows';

/** Some text, and the rows under it that could be boilerplate. */
export interface Stretch {
  readonly text: TextRow[];
  readonly run: TextRow[];
}

export interface HeadingContext {
  readonly names: Names;
  /** The author of the post above, whose profile may stand under it. */
  readonly author: string | undefined;
  /** The post above has had its foot, so none of the text is its own. */
  readonly ended: boolean;
  /** No heading has said whose the text is. */
  readonly unheaded: boolean;
}

/** A name, a title and a banner or two. */
export const MOST_NAME_ROWS = 4;

export function stretchesOf(rows: readonly TextRow[]): Stretch[] {
  let last: Stretch = { text: [], run: [] };
  const stretches = [last];
  let hasByline = false;
  for (const row of rows) {
    const inRun = row.kind !== 'text' && (row.kind !== 'blank' || last.run.length > 0);
    if ((!inRun && last.run.length > 0) || (hasByline && row.kind === 'byline')) {
      stretches.push((last = { text: [], run: [] }));
      hasByline = false;
    }
    (inRun ? last.run : last.text).push(row);
    hasByline ||= row.kind === 'byline';
  }
  return stretches;
}

export function has(run: readonly TextRow[], ...kinds: TextRow['kind'][]): boolean {
  return run.some(({ kind }) => kinds.includes(kind));
}

export function idIn(run: readonly TextRow[]): string | undefined {
  const number = run.find((row) => row.number)?.number;
  return number ? `#${number}` : run.find(({ date }) => date && isFixed(date))?.date;
}

/** Discord puts a dash between the name and the time. */
export function isChats(run: readonly TextRow[]): boolean {
  return run.some(({ text }) => text.startsWith('—'));
}

/** Whether the run is a heading whatever name stands above it. */
export function isHeading(run: readonly TextRow[]): boolean {
  const profile = run.filter(({ kind }) => kind === 'profile');
  const signs = [
    run.some(({ number, closes }) => number && !closes),
    run.some(({ date, closes }) => date && !closes),
    has(run, 'rank'),
    has(run, 'separator') || isChats(run),
    profile.length > 0,
    profile.length > 1 || (profile.length > 0 && has(run, 'detail')),
  ];
  return signs.filter(Boolean).length > 1;
}

/** The places of the rows just above a run, nearest first. */
export function lastRows(text: readonly TextRow[]): number[] {
  const rows: number[] = [];
  for (let at = text.length - 1; at >= 0 && rows.length < MOST_NAME_ROWS; at--) {
    if (text[at]?.text) rows.push(at);
  }
  return rows;
}

/** Where the heading starts in the text, and whose it is. Nothing, if the run is no heading. */
export function headingIn(
  stretch: Stretch,
  context: HeadingContext,
): { start: number; author: string } | undefined {
  const at = isHeading(stretch.run) ? nameIn(stretch, context) : lonelyName(stretch, context);
  const author = stretch.text[at ?? -1]?.text;
  if (at === undefined || author === undefined) return undefined;
  return { start: hasAvatar(stretch.text, at) ? at - 1 : at, author };
}

/** An avatar is copied as the name again, or as its first letter. */
export function hasAvatar(text: readonly TextRow[], at: number): boolean {
  const [avatar, name = ''] = [text[at - 1]?.text, text[at]?.text];
  return [name, name.charAt(0).toUpperCase(), `u/${name} avatar`].some((each) => each === avatar);
}

/** Above a heading stand a name and perhaps a title of the poster's own choosing. */
function nameIn(
  { text, run }: Stretch,
  { names, author, ended }: HeadingContext,
): number | undefined {
  const textAt = (at = -1) => text[at]?.text ?? '';
  const rows = lastRows(text);
  const [nearest, second] = rows;
  const isForum = has(run, 'profile') || run.some(({ number }) => number);
  const isBanner = /admin|mod|админ|модер/i.test(run[0]?.text ?? '');
  if (!isForum || (run[0]?.kind === 'rank' && !isBanner)) {
    return couldBeName(textAt(nearest), names, 'loosely') ? nearest : undefined;
  }
  const possible = rows.filter((at) => couldBeName(textAt(at), names));
  return (
    rows.slice(0, 3).find((at) => names.isAuthor(textAt(at)) || textAt(at) === author) ??
    rows.find((at) => hasAvatar(text, at)) ??
    (ended && rows.length < MOST_NAME_ROWS ? possible[possible.length - 1] : undefined) ??
    possible.find((at) => at === second && !isBanner && at + 1 === nearest) ??
    possible[0] ??
    nearest
  );
}

/** With only a date, a number or a title under it, a name has to be plainly one. */
function lonelyName({ text, run }: Stretch, context: HeadingContext): number | undefined {
  const { names, ended, unheaded } = context;
  const [at] = lastRows(text);
  const name = text[at ?? -1]?.text;
  const first = run.find(({ kind }) => kind !== 'detail' && kind !== 'blank');
  if (name === undefined || !first || !has([first], 'stamp', 'rank', 'profile')) return undefined;
  // Under a VK comment, the date is followed by its buttons.
  if (first.kind === 'stamp' && run.some(({ closes }) => closes)) return undefined;
  if (names.isAuthor(name)) return at;
  if (!couldBeName(name, names)) return undefined;
  if (first.kind !== 'stamp') return at;
  if (first.date === undefined || !isMoment(first.date)) return undefined;
  // With no buttons, it is the name higher up that shows this to be a comment's last line.
  const isComment = (ended || unheaded) && text.some((row) => isPerson(row.text, names));
  return isPerson(name, names) || !isComment ? at : undefined;
}
