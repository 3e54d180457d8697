/** What each row of a copied page could be, taken by itself. */
import { tidy } from '../../text/tokens';
import type { Names } from '../lines/names';
import { isDate, isMoment } from './dates';
import * as boilerplate from './boilerplate';

export interface TextRow {
  /** As it was copied. */
  readonly raw: string;
  readonly text: string;
  readonly kind:
    | 'text'
    | 'blank'
    /** It names the author of the post below. */
    | 'byline'
    /** It names the author of the post above, as XenForo 1 does. */
    | 'signoff'
    /** A date, a post's number, or both. */
    | 'stamp'
    | 'rank'
    /** A count of posts, or the day of joining. */
    | 'profile'
    | 'detail'
    | 'separator'
    | 'buttons'
    | 'end';
  /** It lies in a quotation, so it starts no post. */
  readonly quoted?: true;
  readonly author?: string;
  readonly date?: string | undefined;
  readonly number?: string | undefined;
  /** Of a byline: it is a chat's, and the message may start in the same row. */
  readonly chat?: true;
  readonly message?: string | undefined;
  readonly buttons?: number;
  readonly closes?: boolean;
}

type Reading = Omit<TextRow, 'raw' | 'text'>;

const LONGEST_BOILERPLATE = 200;
const MOST_WORDS_IN_A_NAME = 4;
const TEXT: Reading = { kind: 'text' };

/** The date may be anything that `isDate` takes. */
const BYLINES: readonly { pattern: RegExp; chat?: true }[] = [
  // phpBB
  {
    pattern:
      /^(?:#(?<number>\d+) ?)?(?:(?:unread )?post ?by|by|(?:непрочитанное )?сообщение|(?:message(?: non lu)? ?)?par|(?:전체글 ?)?글쓴이:?) ?(?<author>.+?) » (?<date>.+)$/iu,
  },
  { pattern: /^(?<author>.+?) » (?<date>.+)$/u },
  // PunBB
  {
    pattern:
      /^(?<number>\d+) ?(?:reply by|topic by|ответ от|тема от) (?<author>.+?) (?<date>(?:\d{2,4}[./-]|today|yesterday|сегодня|вчера).+?)(?: \(.*\))?$/iu,
  },
  // Old Reddit
  {
    pattern: /^\[[–+-]\] ?(?<author>[\w-]+).*? (?:points?|\[score hidden\]) ?(?<date>.+? ago)/u,
  },
  // Reddit
  { pattern: /^(?:u\/)?(?<author>[\w-]+)(?: OP| MOD)? ?[•·] ?(?<date>[^•·]+?)(?: [•·].*)?$/u },
  // Discord, and Telegram
  {
    pattern:
      /^(?<author>.+?)(?: \[\S{1,4}\],?)?(?: ?(?:APP|BOT|OP|БОТ|앱|봇))? ?— ?(?<date>.*\d:\d\d.*)$/u,
    chat: true,
  },
  { pattern: /^(?<author>.+?), \[(?<date>.+)\]:?$/u, chat: true },
];
const CHAT_LINE = /^\[(?<date>[^\]]{4,30})\] ?(?<author>[^:]{1,40}): ?(?<message>.*)$/u;

/** Tunaground writes the weekday in brackets, and has names of its own for them. */
const TUNA_DATE = String.raw`20\d\d[-/]\d\d[-/]\d\d ?\([^()]{1,12}\) ?\d\d:\d\d(?::\d\d)?`;
const TUNA = new RegExp(
  String.raw`^(?:: )?#?(?<number>\d{1,5}) ?:? ?(?<author>.{1,60}?)(?: ?\((?<tag>[\w./+=]{4,16})\)| (?<bareTag>[\w./+=]{8}))?(?: Hide| Mask)? ?:? ?(?<date>${TUNA_DATE})(?: ID:(?<lateTag>\S+))?$`,
  'u',
);
const ENDS_TUNA = new RegExp(`${TUNA_DATE}(?: ID:\\S+)?$`, 'u');
const MOST_TUNA_ROWS = 6;

const SMF_STAMP = /^« (?:(?:reply|ответ|réponse) #(\d+) )?(?:on|le)? ?: (.+) »$/iu;
const NUMBER = /^#(\d[\d,]{0,6})(?: (.+))?$/;

export function rowsIn(page: string, names: Names): TextRow[] {
  const raws = page.split('\n');
  const quoted = withinQuotes(raws);
  const rows: TextRow[] = [];
  for (const [at, raw] of raws.entries()) {
    const text = tidy(raw);
    const previous = rows[rows.length - 1];
    const reading: Reading = !text
      ? { kind: 'blank' }
      : quoted[at] || /^[>＞]/.test(text)
        ? { kind: 'text', quoted: true }
        : (valueAfter(previous, text) ?? readingOf(text, names));
    rows.push({ raw, text, ...reading });
    if (!quoted[at] && text.length <= LONGEST_BOILERPLATE && ENDS_TUNA.test(text)) joinTuna(rows);
  }
  return rows;
}

/** Only a quotation that is closed counts: one that is left open ends with its post. */
function withinQuotes(raws: readonly string[]): boolean[] {
  const steps = raws.map(() => 0);
  const opened: number[] = [];
  for (const [at, raw] of raws.entries()) {
    for (const tag of raw.match(/\[\/?(?:quote|signature)\b/gi) ?? []) {
      if (!tag.includes('/')) opened.push(at);
      const start = tag.includes('/') ? opened.pop() : undefined;
      if (start === undefined) continue;
      steps[start] = (steps[start] ?? 0) + 1;
      steps[at + 1] = (steps[at + 1] ?? 0) - 1;
    }
  }
  let depth = 0;
  return steps.map((step) => (depth += step) > 0);
}

/** A field's value, or a count of likes, on a row of its own. */
function valueAfter(previous: TextRow | undefined, text: string): Reading | undefined {
  if (previous?.kind === 'buttons' && /^\d{1,4}$/.test(text)) return { kind: 'detail' };
  if (previous?.kind !== 'profile' && previous?.kind !== 'detail') return undefined;
  const field = boilerplate.FIELD.exec(previous.text);
  const isOpen = field && (field[2] ?? field[3]) === undefined;
  return isOpen && text.length <= 60 && !boilerplate.FIELD.test(text)
    ? { kind: 'detail' }
    : undefined;
}

function readingOf(text: string, names: Names): Reading {
  const chat = CHAT_LINE.exec(text)?.groups;
  if (chat?.author && isDate(chat.date ?? '') && couldBeName(chat.author, names)) {
    return { kind: 'byline', chat: true, ...chat };
  }
  if (text.length > LONGEST_BOILERPLATE || names.isAuthor(text)) return TEXT;
  if (/^[—•·]$/.test(text)) return { kind: 'separator' };
  if (boilerplate.RANK.test(text)) return { kind: 'rank' };
  if (boilerplate.PAGE_END.test(text)) return { kind: 'end' };
  const buttons = boilerplate.buttonsIn(text);
  if (buttons) return { kind: 'buttons', buttons: buttons.count, closes: buttons.closes };
  const field = boilerplate.FIELD.exec(text);
  if (field) return { kind: field[1] ? 'profile' : 'detail' };
  if (boilerplate.BADGE.test(text) || boilerplate.WORDED_FIELD.test(text))
    return { kind: 'detail' };
  const [, author] = /^Автор: (.+)$/.exec(text) ?? [];
  if (author && couldBeName(author, names)) return { kind: 'byline', author };
  return stampIn(text) ?? bylineIn(text, names) ?? TEXT;
}

function stampIn(text: string): Reading | undefined {
  const [, number, rest] = NUMBER.exec(text) ?? [];
  if (number && rest === undefined) return { kind: 'stamp', number };
  if (number && rest && isDate(rest)) return { kind: 'stamp', number, date: rest };
  if (number && rest && boilerplate.buttonsIn(rest)) return { kind: 'stamp', number, closes: true };

  const [, reply, posted] =
    SMF_STAMP.exec(text) ?? /^Поделиться ?(\d+?) ?((?:20\d\d-|\D).+)$/.exec(text) ?? [];
  if (posted && isDate(posted)) return { kind: 'stamp', number: reply ?? '0', date: posted };

  const { date, closes } = lessButtons(text.replace(/^— ?/, ''));
  return isDate(date) ? { kind: 'stamp', date, closes } : undefined;
}

/** VK and XenForo 1 run their buttons on from the date. */
function lessButtons(text: string): { date: string; closes: boolean } {
  const at = text.search(/Ответить|Reply|Répondre|Report|Bookmark|Пожаловаться|Signaler/);
  const closes = at > 0 && boilerplate.buttonsIn(text.slice(at)) !== undefined;
  return { date: closes ? text.slice(0, at).trim() : text, closes };
}

function bylineIn(text: string, names: Names): Reading | undefined {
  if (!/\d|ago|назад|now/.test(text)) return undefined;
  for (const { pattern, chat } of BYLINES) {
    const { author, date, number } = pattern.exec(text)?.groups ?? {};
    if (author && date && isDate(date) && couldBeName(author, names, 'loosely')) {
      return { kind: 'byline', author, date, number, ...(chat && { chat }) };
    }
  }

  // With only a space or a comma before the date, much depends on the name.
  const words = text.split(' ');
  for (let n = 1; n <= MOST_WORDS_IN_A_NAME && n < words.length; n++) {
    const lead = words.slice(0, n).join(' ');
    const author = lead.replace(/,$/, '');
    const { date, closes } = lessButtons(
      words
        .slice(n)
        .join(' ')
        .replace(/ #\d+$/, ''),
    );
    if (!isDate(date) || !isMoment(date)) continue;
    const isXenForo = lead !== author && (closes || /^[A-Z]|^\d+ \p{L}+\.? 20\d\d$/u.test(date));
    if (isXenForo && couldBeName(author, names)) return { kind: 'signoff', author, date };
    if (isPerson(author, names)) return { kind: 'byline', author, date, chat: true };
  }
  return undefined;
}

/** Tunaground's heading comes in anything from one row to five. The last row has its date. */
function joinTuna(rows: TextRow[]): void {
  const tail = rows.slice(-MOST_TUNA_ROWS);
  for (let from = tail.length - 1; from >= 0; from--) {
    const joined = tidy(
      tail
        .slice(from)
        .map(({ text }) => text)
        .join(' '),
    );
    const startsWell =
      from === tail.length - 1 || /^(?:#\d|(?:: )?\d+ \S)/.test(tail[from]?.text ?? '');
    const found =
      startsWell && joined.length <= LONGEST_BOILERPLATE ? TUNA.exec(joined)?.groups : undefined;
    if (!found?.author || /^[\d/-]*$/.test(found.author)) continue;

    const { number, date } = found;
    const author = boilerplate.personBehind(
      found.author,
      found.tag ?? found.bareTag ?? found.lateTag,
    );
    rows.length -= tail.length - from;
    // The number stands in the margin too. A post that is only that number is a die's result.
    const [before, margin] = [rows[rows.length - 2], rows[rows.length - 1]];
    if (margin?.text === number && before?.kind !== 'byline') rows.pop();
    rows.push({ raw: joined, text: joined, kind: 'byline', author, number, date });
    return;
  }
}

/** A known author, or a first name and a surname as VK shows them. */
export function isPerson(text: string, names: Names): boolean {
  if (names.isAuthor(text)) return true;
  return /^\p{Lu}\p{Ll}+(?:[ -]\p{Lu}\p{Ll}+){1,2}$/u.test(text) && couldBeName(text, names);
}

/** `loosely` is for a row whose shape already says that a name stands there. */
export function couldBeName(text: string, names: Names, loosely?: 'loosely'): boolean {
  if (text.length > 60) return false;
  if (names.isAuthor(text)) return true;
  const words = text.split(' ');
  if (words.length > MOST_WORDS_IN_A_NAME + 1 || boilerplate.NOT_A_NAME.test(text)) return false;
  if (loosely) return true;
  return (
    words.length <= MOST_WORDS_IN_A_NAME &&
    /^[\p{L}\p{N}_].*(?<![.,:;!?…])$/u.test(text) &&
    /\p{L}/u.test(text) &&
    !/[:=/]|(?:^| )\d{3,}(?: |$)/.test(text) &&
    !words.some((word) => names.isThing(word))
  );
}
