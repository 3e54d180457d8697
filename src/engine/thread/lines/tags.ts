/** Sets apart what tags mark as not the author's word: quotations, struck and hidden text, old spoilers. */
import type { Aside } from '../post';

export interface TextRun {
  readonly text: string;
  readonly aside?: Aside;
}

type Family = 'quote' | 'strike' | 'colour' | 'spoiler' | 'signature';

const FAMILIES: Readonly<Record<Family, string>> = {
  quote: 'quote|цитата|citation|인용|blockquote|q',
  strike: 's|strike|del',
  colour: 'color|colour|clr',
  spoiler: 'spoiler|спойлер|hide',
  signature: 'signature',
};
const NAMES = Object.values(FAMILIES).join('|');
const FAMILY_OF = new Map(
  (Object.keys(FAMILIES) as Family[]).flatMap((family) =>
    FAMILIES[family].split('|').map((name) => [name, family] as const),
  ),
);

/** A tag in code is only being talked about. */
const CODE = String.raw`\x60[^\x60\n]{1,200}\x60|\[(?:icode|plain|noparse)\][^\n]{0,40}?\[/(?:icode|plain|noparse)\]`;
const BBCODE = String.raw`\[(/?)(${NAMES})(?:[= ]((?:"[^"\n]{0,200}"|[^\]\n"]){0,200}))?\]`;
const HTML = String.raw`<(/?)(blockquote|q|s|strike|del)(?:\s[^<>]{0,500})?>`;
const TAG = new RegExp(`${CODE}|${BBCODE}|${HTML}`, 'giu');

/** Tildes that only end a word are a Korean smile, and open nothing. */
const TILDES = /(?:(?<!\S)~~(?!~)|(?<!~)~~(?=[^\s~]))((?!~~)[^]+?)~~/g;
const OVERSTRUCK = /(?:[^\u0335\u0336][\u0335\u0336])+/g;

export const TRANSPARENT = /^["' ]*(?:transparent|#[\da-f]{6}00|rgba\([\d, ]{5,20}, ?0\))["' ]*$/i;

/** Players fold their orders away too, so only its title tells that a spoiler holds none. */
export const FOR_REFERENCE =
  /\b(?:last|previous|prior|old|older|earlier|past|reference|archived?|history|drafts?|examples?|outdated|obsolete|scrapped|ignore|dernier|précédente?s?|anciens?|anciennes?|référence|mémoire|rappel|brouillon|exemples?)\b|прошл|предыдущ|стар(?:ы|ое|ая)|справк|архив|черновик|пример|지난|이전|저번|예전|참고|초안|예시/iu;

function asideOf(family: Family, value: string): Aside | undefined {
  if (family === 'colour') return TRANSPARENT.test(value) ? 'hidden' : undefined;
  if (family === 'spoiler') return FOR_REFERENCE.test(value) ? 'spoiler' : undefined;
  return ({ quote: 'quoted', strike: 'struck', signature: 'signature' } as const)[family];
}

/**
 * Lines of the author's own, and asides whole. A line closes over what is struck out of it. A tag
 * that is never closed runs to the end, and a quotation that is never opened runs from the start.
 */
export function textRunsOf(post: string): TextRun[] {
  const text = post
    .replace(TILDES, '[s]$1[/s]')
    .replace(OVERSTRUCK, (run) => `[s]${run.replace(/[\u0335\u0336]/g, '')}[/s]`);
  const runs: TextRun[] = [];
  let line = '';
  /** A line that held only a tag is no blank line. */
  let tagged = false;
  let open: { family: Family; aside: Aside; depth: number; text: string } | undefined;
  let strayEnd = 0;

  const endLine = () => {
    if (!tagged || line.trim()) runs.push({ text: line });
    [line, tagged] = ['', false];
  };
  const breakLine = () => {
    tagged = true;
    endLine();
    tagged = true;
  };
  const take = (words: string) => {
    if (open) open.text += words;
    else {
      words.split('\n').forEach((part, index) => {
        if (index > 0) endLine();
        line += part;
      });
    }
  };
  const close = () => {
    if (!open) return;
    if (open.text.includes('\n')) breakLine();
    runs.push({ text: open.text, aside: open.aside });
    open = undefined;
  };

  let at = 0;
  for (let tag = TAG.exec(text); tag; tag = TAG.exec(text)) {
    const family = FAMILY_OF.get((tag[2] ?? tag[5] ?? '').toLowerCase());
    if (!family) continue;
    take(text.slice(at, tag.index));
    at = TAG.lastIndex;
    const closing = (tag[1] ?? tag[4]) === '/';
    if (open) {
      if (open.family === family) open.depth += closing ? -1 : 1;
      if (open.depth === 0) close();
      else open.text += ' ';
      continue;
    }
    tagged = true;
    if (family !== 'strike' && family !== 'colour') breakLine();
    const value = tag[3] ?? '';
    const aside = closing ? undefined : asideOf(family, value);
    if (aside) open = { family, aside, depth: 1, text: '' };
    else if (family === 'quote') strayEnd = runs.length;
    // A title heads what is under it, as `Next turn` does.
    else if (family === 'spoiler' && value) runs.push({ text: headingOf(value) });
  }
  take(text.slice(at));
  close();
  endLine();
  return runs.map((each, index) => (index < strayEnd ? { ...each, aside: 'quoted' } : each));
}

function headingOf(title: string): string {
  return `${title.replace(/^["' ]+|["' :]+$/g, '')}:`;
}
