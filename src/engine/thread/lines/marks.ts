/** Takes the BBCode, Markdown, HTML, mentions and emoji off a line. */
import { tidy } from '../../text/tokens';
import type { Names } from './names';

/** Only tags that forums have: other words in brackets may be meant. */
function tags(names: string): RegExp {
  const name = `/?(?:${names.replace(/ /g, '|')})`;
  return new RegExp(`\\[${name}(?:[= :][^\\][]{0,300})?\\]|<${name}(?:\\s[^<>]{0,500})?/?>`, 'gi');
}

const ITEMS = /\[(?:\*|li)\]|<li(?:\s[^<>]{0,500})?>/gi;
const BREAKS = tags('\\* br p div li ul ol list olist tr table hr h[1-6] pre details summary');
const CELLS = tags('td th');
const STYLES = tags(
  'b i u em strong ins mark span font color colour size big small sub sup url a img code icode plain noparse tt center left right justify align indent highlight heading tbody thead ispoiler user bld itl spo aa',
);
const ENTITIES = new Map(
  Object.entries({ nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }),
);

/** Not `food*2` or `Dark_Elves`: emphasis opens before a word and closes after one. */
const EMPHASIS =
  /(?<![\p{L}\p{N}\\])(\*|__?)(?=[^\s*_])(.{0,300}?[^\s\\])\1(?![\p{Script=Latin}\p{Script=Cyrillic}\p{N}])/gu;

/** `>>12`, `>>12-14`, and tunaground's `board>1234>12`. */
const ANCHOR = /(?<![\p{L}\p{N}>＞])(?:[>＞]{2}|[a-z]{0,20}>\d{1,12}>)\d{1,5}(?:-\d{1,5})?(?!\d)/gu;
const MENTION = /(?<![\p{L}\p{N}/])(?:@|\/?u\/)([\p{L}\p{N}\p{Co}_-]+(?:[.#][\p{L}\p{N}_]+)?)/gu;
const MOST_WORDS_IN_A_NAME = 4;
const THE_GM = /^(?:gm|dm|qm|гм|мастер|ведущий|mj|어장주)$/iu;

const SHORTCODE = /<a?:\w{1,40}:\d{1,20}>|(?<![\p{L}\p{N}]):(?:[a-z][\w-]{1,40}|[+-]1|100):/gu;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}/gu;
/** The few emoji that say something. */
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/[➡➔➜⮕]|:arrow_right:/g, '→'],
  [/[❓❔⁉]|:question:/g, '?'],
  [/➕/g, '+'],
  [/➖/g, '-'],
  [/✖/g, '×'],
  [/:(?:x|no_entry|no_entry_sign|thumbsdown|-1):/g, '❌'],
];
const EDITED = / ?\((?:edited|изменено|ред\.|modifié|수정됨)\)$/iu;

/** A run of text cut at the tags that break a line. Indentation and list marks are still on. */
export function rowsOf(run: string): string[] {
  const rows = run
    .replace(/^\s*```\w*\s*$/, '[code]')
    .replace(/\[([^[\]]{1,200})\]\(https?:[^\s)]{1,500}\)/g, '$1')
    .replace(/^\[(?:id|club)\d+\|[^[\]]{1,200}\], /, '')
    .replace(/\[(?:id|club)\d+\|([^[\]]{1,200})\]/g, '$1')
    .replace(ITEMS, '\n• ')
    .replace(BREAKS, '\n')
    .replace(CELLS, '\t')
    .replace(STYLES, '')
    .replace(/&(#\d{2,4}|[a-z]{2,4});/g, decoded)
    .split('\n');
  // What held only tags is no blank line.
  return run.trim() ? rows.filter((row) => row.trim()) : [''];
}

function decoded(entity: string, name: string): string {
  return name.startsWith('#')
    ? String.fromCharCode(Number(name.slice(1)))
    : (ENTITIES.get(name) ?? entity);
}

export function anchorsIn(row: string): string[] {
  return (row.match(ANCHOR) ?? []).map((anchor) => anchor.replace(/^[>＞]{2}/, ''));
}

/** What must come off before a list's marks can be seen. */
export function withoutEmphasis(row: string): string {
  const bare = row
    .replace(/(?<=\d) ?\t[\t ]{0,8}(?=\d)/g, ', ')
    .replace(/\*\*|`+|\|\||\ufe0f/g, '')
    .replace(EMPHASIS, '$2')
    .replace(EMPHASIS, '$2')
    .replace(/\\([*_~.#[\]-])/g, '$1')
    .replace(ANCHOR, ' ');
  return tidy(SIGNS.reduce((text, [emoji, sign]) => text.replace(emoji, sign), bare));
}

export function withoutDecoration(text: string, names: Names): string {
  const bare = text
    .replace(/<[@#][!&]?\d{1,20}>/g, ' ')
    .replace(SHORTCODE, ' ')
    .replace(EMOJI, ' ')
    .replace(/\u200d|\u20e3/g, '');
  return tidy(withoutMentions(bare, names))
    .replace(EDITED, '')
    .replace(/(?<![~^ ])[~^ ]+$/, '');
}

/** Whoever is only being called goes. A name that an order may need stays, as in `pay @Bo 500`. */
function withoutMentions(text: string, names: Names): string {
  let [kept, at, leading] = ['', 0, true];
  for (let found = MENTION.exec(text); found; found = MENTION.exec(text)) {
    const [mention, handle = ''] = found;
    const start = found.index + mention.length - handle.length;
    const known = knownAt(text, start, names);
    const name = known ?? handle;
    const before = text.slice(at, found.index);
    leading &&= !/[^\s,]/.test(before);
    const isNeeded =
      names.isThing(name) ||
      /^\p{L}?\d/u.test(name) ||
      (!leading &&
        !THE_GM.test(name) &&
        (known !== undefined || /^\s*\S/.test(text.slice(start + name.length))));
    at = start + name.length;
    if (!isNeeded && /[,:]/.test(text.charAt(at))) at++;
    kept += before + (isNeeded ? name : '');
    leading &&= !isNeeded;
    MENTION.lastIndex = at;
  }
  return kept + text.slice(at);
}

/** The longest known name that starts there. */
function knownAt(text: string, start: number, names: Names): string | undefined {
  const words = text.slice(start, start + 80).split(' ', MOST_WORDS_IN_A_NAME);
  return words
    .map((_, dropped) => words.slice(0, words.length - dropped).join(' '))
    .map((name) => name.replace(/[,.:;!?]{1,3}$/, ''))
    .find((name) => names.isAuthor(name) || names.isThing(name));
}
