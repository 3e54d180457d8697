/** The asides that no tag marks: how a quotation, a signature or an old e-mail looks in plain text. */
import type { Aside } from '../post';
import { FOR_REFERENCE } from './tags';

export interface QuotableLine {
  text: string;
  aside?: Aside | undefined;
}

export interface QuotationContext {
  /** Where the text comes from. In HTML every quotation has been marked already. */
  readonly source: 'html' | 'chat' | 'forum' | 'unknown';
  /** The lines of the posts above, by which the end of a quotation from them is known. */
  readonly above: ReadonlySet<string>;
}

const WHO = String.raw`(?!(?:i|we|he|she|they|the|as|я|мы|он|она|они|il|elle|on|le|la) )[^:!?]{1,40}`;
const WROTE = String.raw`wrote|(?:на)?писал\(а\)|сказал\(а\)|a écrit|님이 (?:작성|씀)|님의 글`;
const SAID = String.raw`said|a dit|(?:на)?писала?|님의 말`;
const OPENER = new RegExp(
  [
    String.raw`^${WHO}?(?:(?:${WROTE}) ?:|(?:${SAID}) ?: ?↑?$)`,
    String.raw`^(?:quote from|цитата|citation de) ?: .{1,120}$`,
    String.raw`^(?:quote )?originally posted by .{1,80}$`,
    String.raw`^(?:quote|цитата|citation|인용) ?:$`,
  ].join('|'),
  'iu',
);
const EXPANDER =
  /(?:click to (?:expand|shrink)|нажмите,? (?:для раскрытия|чтобы раскрыть)|cliquez pour (?:agrandir|développer)|(?:클릭하여|클릭해서) (?:확장|펼치기))(?:\.{3}|…)?$/iu;
const SPOILER = /^(?:spoiler|спойлер|스포일러) ?:? (.{1,120})$/iu;

const OLD_MAIL =
  /^-{2,20} ?(?:original message|исходное сообщение|message d['’]origine|원본 (?:메시지|메일)) ?-{2,20}$/iu;
const ON_DATE_WROTE =
  /^(?=.{0,200}$)(?:on .*\d.* wrote|le .*\d.* a écrit|\d{4}[년.] .*님이 작성|.*\d:\d\d.*<\S+@\S+>(?: пишет)?) ?:$/iu;
const FROM = /^(?:from|от|de|보낸 ?사람) ?: ./iu;
const SENT = /^(?:sent|date|отправлено|дата|envoyé|보낸 ?날짜|날짜) ?: ./iu;

/** The line that e-mail, or phpBB, draws above a signature. */
const SIGNATURE = /^(?:--|_{17})$/;
const SENT_FROM =
  /^(?:sent from my|envoyé de(?:puis)? mon|отправлено (?:с|из) (?:моего|iphone|мобильной)) /iu;
const EDIT_NOTE =
  /^(?:« )?(?:last edit(?:ed)?(?::| by| on)|последнее редактирование|последний раз редактировалось|отредактировано |dernière (?:édition|modification)|modifié en dernier|마지막 (?:수정|편집))/iu;

/** Marks the rows in place. */
export function markAsides(rows: readonly QuotableLine[], setting: QuotationContext): void {
  const mark = (from: number, to: number, aside: Aside) => {
    for (const row of rows.slice(from, to)) if (row.text) row.aside ??= aside;
    return to;
  };
  for (let at = 0; at < rows.length;) {
    const row = rows[at];
    const found = row?.text && !row.aside ? asideAt(rows, at, setting) : undefined;
    at = found ? mark(at, found.end, found.aside) : at + 1;
  }
  for (const row of rows) if (row.aside) row.text = row.text.replace(/^[>＞ ]+/, '');
}

function asideAt(
  rows: readonly QuotableLine[],
  at: number,
  setting: QuotationContext,
): { aside: Aside; end: number } | undefined {
  const textAt = (index: number) => rows[index]?.text ?? '';
  const text = textAt(at);
  const [line, rest] = [at + 1, rows.length];

  // On Discord, three marks quote all the rest of a message.
  if (text.startsWith('>>> ')) return { aside: 'quoted', end: rest };
  if (isQuoted(text)) return { aside: 'quoted', end: markdownEnd(rows, at, setting) };
  if (OLD_MAIL.test(text) || (at > 0 && FROM.test(text) && SENT.test(textAt(line)))) {
    return { aside: 'mail', end: rest };
  }
  if (ON_DATE_WROTE.test(text)) {
    const isMarked = [rows[line], rows[line + 1]].some(
      (row) => row && (row.aside !== undefined || isQuoted(row.text)),
    );
    return { aside: 'mail', end: isMarked ? line : rest };
  }
  if (at > 0 && SIGNATURE.test(text)) return { aside: 'signature', end: rest };
  if (SENT_FROM.test(text)) return { aside: 'signature', end: line };
  if (EDIT_NOTE.test(text)) return { aside: 'boilerplate', end: line };
  if (FOR_REFERENCE.test(SPOILER.exec(text)?.[1] ?? '')) {
    return { aside: 'spoiler', end: paragraphEnd(rows, textAt(line) ? line : line + 1) };
  }
  if (!OPENER.test(text)) return undefined;
  return { aside: 'quoted', end: rows[line]?.aside ? line : copiedEnd(rows, at, setting) };
}

function isQuoted(text: string): boolean {
  return /^[>＞](?![_.]?<)/.test(text);
}

function paragraphEnd(rows: readonly QuotableLine[], from: number): number {
  let end = from;
  while (rows[end]?.text) end++;
  return end;
}

/**
 * In Markdown a quotation runs on to the blank line, and in a chat or an e-mail it does not. An
 * author who goes on after a blank line is taken to write Markdown.
 */
function markdownEnd(
  rows: readonly QuotableLine[],
  at: number,
  { source }: QuotationContext,
): number {
  if (source === 'chat' || source === 'html') return at + 1;
  let end = at + 1;
  while (rows[end]?.text && !isQuoted(rows[end]?.text ?? '')) end++;
  return rows[end]?.text === '' && rows[end + 1]?.text ? end : at + 1;
}

/** A forum's quotation loses its frame when it is copied, so its end has to be inferred. */
function copiedEnd(rows: readonly QuotableLine[], at: number, { above }: QuotationContext): number {
  let next = at + 1;
  for (; next < rows.length && !OPENER.test(rows[next]?.text ?? ''); next++) {
    if (EXPANDER.test(rows[next]?.text ?? '')) return next + 1;
  }

  const inline = (rows[at]?.text ?? '').replace(OPENER, '').trim();
  const isDated = inline.startsWith('↑');
  const first = inline && !isDated ? at : rows[at + 1]?.text ? at + 1 : at + 2;
  if (!above.has(keyOf(first === at ? inline : (rows[first]?.text ?? '')))) {
    return paragraphEnd(rows, first);
  }
  // A line that comes a second time is the author voting for what they have quoted.
  const quoted = new Set<string>();
  let end = first;
  for (; end < next; end++) {
    const key = keyOf(end === at ? inline : (rows[end]?.text ?? ''));
    if (key && (!above.has(key) || quoted.has(key))) break;
    quoted.add(key);
  }
  return Math.max(end, at + 1);
}

/** A line as it is recognised in a quotation, whatever marks it has gained or lost. */
export function keyOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase();
}
