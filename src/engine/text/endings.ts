import { remembering } from '../collections';
import { LOCALES } from './locales';

// A name may be in any language, whatever the campaign's.
const ALL = Object.values(LOCALES);
const ENDINGS = [...new Set(ALL.flatMap(({ endings }) => endings))];
const INFIXES = ALL.flatMap(({ pluralInfix }) => pluralInfix ?? []);
const BASE_ENDING = new RegExp(
  [...new Set(ALL.flatMap(({ baseEnding }) => baseEnding?.source ?? []))].join('|'),
);

export interface Split {
  readonly stem: string;
  readonly ending: string;
}

/** What stays of a name's word in every case and number. */
export const stemOf = remembering((word) => word.replace(BASE_ENDING, ''));

/** Every way to read a typed word as a stem and an ending, the bare word first. */
export const splits = remembering((word): readonly Split[] => {
  const found = [{ stem: word, ending: '' }];
  for (const ending of ENDINGS) {
    if (word.length > ending.length && word.endsWith(ending)) {
      found.push({ stem: word.slice(0, -ending.length), ending });
    }
  }
  for (const { stem, ending } of [...found]) {
    const infix = INFIXES.find((each) => stem.length > each.length && stem.endsWith(each));
    if (infix) found.push({ stem: stem.slice(0, -infix.length), ending });
  }
  return found;
});
