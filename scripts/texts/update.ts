import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { po, type GetTextTranslation as Entry } from 'gettext-parser';
import { entriesIn, pathOf, ROOT } from './catalogue.js';
import { areasIn } from './check';
import type { Extracted, Messages } from './extract';

type Entries = ReadonlyMap<string, Entry>;

/** Gives a language's files an entry for each text in the code, and no other. */
export function updateLanguage(language: string, { areas }: Extracted): void {
  mkdirSync(join(ROOT, 'locales', language), { recursive: true });
  const old = new Map(areasIn(language).map((area) => [area, entriesIn(pathOf(language, area))]));
  const anywhere = new Map([...old.values()].flatMap((entries) => [...entries]));
  for (const [area, messages] of areas) {
    const entries = merged(messages, old.get(area) ?? new Map(), anywhere);
    writeFileSync(pathOf(language, area), poFile(language, entries));
  }
  for (const area of old.keys()) if (!areas.has(area)) rmSync(pathOf(language, area));
}

/**
 * A new text is offered the translation that it has in another area, or else that of a like text
 * which has gone. Either is only a guess, so it is marked fuzzy.
 */
export function merged(messages: Messages, own: Entries, anywhere: Entries): Entry[] {
  const gone = [...own].filter(([key]) => !messages.has(key)).map(([, entry]) => entry);
  return [...messages].map(([key, { english, context, labels, files }]) => {
    const kept = own.get(key);
    const guess = kept ? undefined : (anywhere.get(key) ?? likest(english, gone));
    return {
      ...(context && { msgctxt: context }),
      msgid: english,
      msgstr: (kept ?? guess)?.msgstr ?? [''],
      comments: {
        ...kept?.comments,
        ...(guess?.msgstr[0] && { flag: 'fuzzy' }),
        extracted: [...labels].join(', '),
        reference: [...files].join('\n'),
      },
    };
  });
}

function likest(english: string, entries: readonly Entry[]): Entry | undefined {
  const apart = ({ msgid }: Entry) => distance(english, msgid);
  const near = entries.filter((entry) => apart(entry) <= english.length / 3);
  return near.sort((a, b) => apart(a) - apart(b))[0];
}

export function poFile(language: string, entries: readonly Entry[]): Buffer {
  const headers = {
    'Project-Id-Version': 'Turnwright',
    Language: language,
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  };
  // The compiler would gather entries by context. Filed by number, they keep the order of the code.
  const translations = { '': Object.fromEntries(entries.map((entry, at) => [at + 1, entry])) };
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 });
}
