/** Takes the BBCode, Markdown, HTML and list marks off a post, and leaves its lines. */
import { tidy } from '../../text/tokens';
import { passagesOf, type Passage } from './asides';

/** Only tags that forums have: other words in brackets may be meant. */
function tags(names: string): RegExp {
  const name = `/?(?:${names.replace(/ /g, '|')})`;
  return new RegExp(`\\[${name}(?:[= :][^\\][]{0,300})?\\]|<${name}(?:\\s[^<>]{0,500})?/?>`, 'gi');
}

const BREAKS = tags(
  '\\* br p div li ul ol list olist tr table hr h[1-6] pre spoiler hide details summary',
);
const CELLS = tags('td th');
const STYLES = tags(
  'b i u em strong ins mark span font color colour size big small sub sup url a img code tt center left right align indent highlight tbody thead',
);
const ENTITIES = new Map(
  Object.entries({ nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }),
);

/** Not `food*2` or `Dark_Elves`: emphasis opens before a word and closes after one. */
const EMPHASIS =
  /(?<![\p{L}\p{N}\\])(\*|__?)(?=[^\s*_])(.{0,500}?[^\s\\])\1(?![\p{Script=Latin}\p{Script=Cyrillic}\p{N}])/gu;

/** Not the start of `30.000`, `1.5k` or `-500`. */
const LIST_MARK =
  /^(?:[•·∙◦▪▫■□●○◆◇▶►▷‣※★☆✓✔✅➤ㆍ①-⒛❶-➓㉠-㉻]\ufe0f?|\d\ufe0f?\u20e3|[-–—*](?![\d.,])|\+ |#{1,6} |\(?\d{1,2}\)|\d{1,2}\.(?!\d)|\(?[a-zа-я가나다라마]\) |\[[ x]\] ) ?/iu;
const HEADING = /^(?:(?:my|мои|mes) )?(?:orders?|приказы?|명령|ordres?) ?: ?(?=.)/iu;

/** Characters of private use stand in for names while the marks come off. */
const STAND_INS = /[\ue000-\uf8ff]/g;
const FIRST_STAND_IN = 0xe000;

/** `names` keep whatever marks they hold. */
export function linesOf(post: string, names: readonly string[]): Passage[] {
  const unmarked = sparing(names);
  let restIsQuoted = false;
  return passagesOf(post.normalize('NFC').replace(STAND_INS, ' '))
    .flatMap(({ text, aside }): Passage[] => {
      if (aside) return [{ text: tidy(unmarked(text).join(' ')), aside }];
      const lines = unmarked(text);
      return lines.map((line) => {
        // On Discord, three marks quote all the rest of a message.
        restIsQuoted ||= line.startsWith('>>> ');
        const quoted =
          restIsQuoted ||
          (isQuoted(line) && !names.some((name) => isQuoted(name) && line.startsWith(name)));
        return quoted ? { text: line.replace(/^[>＞ ]+/, ''), aside: 'quoted' } : { text: line };
      });
    })
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

function isQuoted(line: string): boolean {
  return /^[>＞]/.test(line);
}

function sparing(names: readonly string[]): (text: string) => string[] {
  const atRisk = names
    .filter((name) => /[^\p{L}\p{N} ]/u.test(name) && /\p{L}/u.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (atRisk.length === 0) return withoutMarks;
  const pattern = new RegExp(atRisk.join('|'), 'gi');
  return (text) => {
    const spared: string[] = [];
    const masked = text.replace(pattern, (name) =>
      String.fromCharCode(FIRST_STAND_IN + spared.push(name) - 1),
    );
    return withoutMarks(masked).map((line) =>
      line.replace(STAND_INS, (standIn) => spared[standIn.charCodeAt(0) - FIRST_STAND_IN] ?? ''),
    );
  };
}

function withoutMarks(text: string): string[] {
  return text
    .replace(/^\s*```\w*\s*$/, '')
    .replace(/\[([^[\]]{1,200})\]\(https?:[^\s)]{1,500}\)/g, '$1')
    .replace(/\[(?:id|club)\d+\|([^[\]]{1,200})\]/g, '$1')
    .replace(BREAKS, '\n')
    .replace(CELLS, ' ')
    .replace(STYLES, '')
    .replace(/&(#\d{2,4}|[a-z]{2,4});/g, decoded)
    .split('\n')
    .map((line) =>
      tidy(
        line
          .replace(/\*\*|`+|\|\|/g, '')
          .replace(EMPHASIS, '$2')
          .replace(EMPHASIS, '$2'),
      )
        .replace(/\\([*_~.#-])/g, '$1')
        .replace(HEADING, '')
        .replace(LIST_MARK, '')
        .replace(LIST_MARK, '')
        .replace(/(?<![~^ ])[~^ ]+$/, ''),
    );
}

function decoded(entity: string, name: string): string {
  return name.startsWith('#')
    ? String.fromCharCode(Number(name.slice(1)))
    : (ENTITIES.get(name) ?? entity);
}
