import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { GetTextTranslation as Entry } from 'gettext-parser';
import { LANGUAGES, type Language } from '../../src/engine/text/language';
import { LOCALES } from '../../src/engine/text/locales';
import { BLANK } from '../../src/engine/text/phrase';
import { entriesIn, partsOfTerm, pathOf, ROOT, translationOf } from './catalogue.js';
import type { Extracted, Message, Messages } from './extract';

const FIGURE_STYLES = ['%', '+', '+%'];

/** All that is wrong with the texts in the code and with their translations. */
export function faultsIn({ areas, faults }: Extracted): string[] {
  const inEnglish = [...areas.values()]
    .flatMap((messages) => [...messages.values()])
    .flatMap((message) =>
      mismatches(message, message.english, 'en').map(
        (fault) => `${[...message.files].join(', ')}: "${message.english}" ${fault}`,
      ),
    );
  const translated = LANGUAGES.slice(1).flatMap((language) =>
    [...new Set([...areas.keys(), ...areasIn(language)])].flatMap((area) =>
      faultsInCatalogue(
        areas.get(area) ?? new Map(),
        entriesIn(pathOf(language, area)),
        language,
      ).map((fault) => `locales/${language}/${area}.po: ${fault}`),
    ),
  );
  return [...faults, ...inEnglish, ...translated];
}

/** The areas for which a language has a file. */
export function areasIn(language: string): string[] {
  return readdirSync(join(ROOT, 'locales', language))
    .filter((name) => name.endsWith('.po'))
    .map((name) => name.slice(0, -'.po'.length));
}

export function faultsInCatalogue(
  messages: Messages,
  entries: ReadonlyMap<string, Entry>,
  language: Language,
): string[] {
  const wrong = [...messages].flatMap(([key, message]) => {
    const entry = entries.get(key);
    const translation = translationOf(entry);
    const lack = entry?.msgstr[0] ? 'is marked fuzzy' : 'is not translated';
    const found = translation ? mismatches(message, translation, language) : [lack];
    return found.map((fault) => `"${message.english}" ${fault}`);
  });
  const stale = [...entries].filter(([key]) => !messages.has(key));
  return [...wrong, ...stale.map(([, { msgid }]) => `"${msgid}" is no longer in the code`)];
}

function mismatches({ maker, english }: Message, wording: string, language: Language): string[] {
  if (maker === 'term' && !partsOfTerm(wording).name) return ['has no name before its bar'];
  if (maker !== 'phrase') return /[{}]/.test(wording) ? ['has a blank that nothing fills'] : [];
  if (/[{}]/.test(wording.replace(BLANK, ''))) return ['has a brace that belongs to no blank'];

  const [wanted, blanks] = [blanksOf(english), blanksOf(wording)];
  const { pluralForms, particles = {} } = LOCALES[language];
  const wrong = blanks.flatMap(({ whole, name, style, forms }) => {
    if (!wanted.some((each) => each.name === name)) return `has ${whole}, which the English lacks`;
    if (forms && forms.length !== pluralForms) return `needs ${pluralForms} forms in ${whole}`;
    const isKnown = !style || FIGURE_STYLES.includes(style) || style in particles;
    return isKnown ? [] : `has an unknown style in ${whole}`;
  });
  // A plural shows no value, and a language may do without it.
  const shown = blanks.filter(({ forms }) => !forms).map(({ shows }) => shows);
  const lost = wanted.filter(({ forms, shows }) => !forms && !shown.includes(shows));
  return [...wrong, ...lost.map(({ whole }) => `leaves out ${whole}`)];
}

function blanksOf(wording: string) {
  return [...wording.matchAll(BLANK)].map(([whole, name = '', style = '', forms]) => ({
    whole,
    name,
    style,
    forms: forms?.split('|'),
    shows: FIGURE_STYLES.includes(style) ? `${name}:${style}` : name,
  }));
}
