/** Sets apart what is in a post without being its author's word: quotations and struck-out text. */

export interface Passage {
  readonly text: string;
  readonly aside?: 'quoted' | 'struck';
}

const TAG =
  /\[(\/?)(quote|цитата|citation|인용|s|strike|del)(?:[= ](?:"[^"\n]{0,200}"|[^\]\n"]){0,200})?\]|<(\/?)(blockquote|q|s|strike|del)(?:\s[^<>]{0,500})?>/giu;
const STRIKES = ['s', 'strike', 'del'];

/** Tildes that only end a word are a Korean smile, and open nothing. */
const TILDES = /(?:(?<!\S)~~(?!~)|(?<!~)~~(?=[^\s~]))((?:(?!~~)[^])+)~~/g;
const OVERSTRUCK = /(?:[^\u0335\u0336][\u0335\u0336])+/g;

/**
 * Lines of the author's own, and asides whole. A line closes over what is struck out of it. A tag
 * that is never closed runs to the end, and a quotation that is never opened runs from the start.
 */
export function passagesOf(post: string): Passage[] {
  const text = post
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(TILDES, '[s]$1[/s]')
    .replace(OVERSTRUCK, (run) => `[s]${run.replace(/[\u0335\u0336]/g, '')}[/s]`);
  const passages: Passage[] = [];
  let line = '';
  let open: { aside: 'quoted' | 'struck'; depth: number; text: string } | undefined;
  let strayEnd = 0;

  const endLine = () => {
    passages.push({ text: line });
    line = '';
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
    if (open.text.includes('\n')) endLine();
    passages.push({ text: open.text, aside: open.aside });
    open = undefined;
  };

  let at = 0;
  for (let tag = TAG.exec(text); tag; tag = TAG.exec(text)) {
    take(text.slice(at, tag.index));
    at = TAG.lastIndex;
    const closing = (tag[1] ?? tag[3]) === '/';
    const aside = STRIKES.includes((tag[2] ?? tag[4] ?? '').toLowerCase()) ? 'struck' : 'quoted';
    if (open) {
      if (open.aside === aside) open.depth += closing ? -1 : 1;
      if (open.depth === 0) close();
      else open.text += ' ';
      continue;
    }
    if (aside === 'quoted') endLine();
    if (!closing) open = { aside, depth: 1, text: '' };
    else if (aside === 'quoted') strayEnd = passages.length;
  }
  take(text.slice(at));
  close();
  endLine();
  return passages.map((each, index) => (index < strayEnd ? { ...each, aside: 'quoted' } : each));
}
