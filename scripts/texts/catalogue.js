// @ts-check
/** The files `locales/LANGUAGE/AREA.po`. */
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { po } from 'gettext-parser';

/** @typedef {import('gettext-parser').GetTextTranslation} Entry */

export const ROOT = join(import.meta.dirname, '../..');

/** Every language but English, in the order of `LANGUAGES`. */
export const TRANSLATED = Object.keys(
  JSON.parse(readFileSync(join(ROOT, 'locales/languages.json'), 'utf8')),
).slice(1);

/**
 * The rulebook, or else the folder of src, that a file is in. Its texts may move freely within it.
 * @param {string} file
 */
export function areaOf(file) {
  return /^src[\\/](?:rulebooks[\\/])?([^\\/]+)[\\/]/.exec(relative(ROOT, file))?.[1];
}

/**
 * @param {string} language
 * @param {string} area
 */
export function pathOf(language, area) {
  return join(ROOT, 'locales', language, `${area}.po`);
}

/**
 * @param {string | undefined} context
 * @param {string} english
 */
export function keyOf(context, english) {
  return `${context ?? ''}\u0004${english}`;
}

/**
 * The entries of a file by their keys. One that does not exist has none.
 * @param {string} path
 * @returns {Map<string, Entry>}
 */
export function entriesIn(path) {
  if (!existsSync(path)) return new Map();
  try {
    const { translations } = po.parse(readFileSync(path, 'utf8'), { validation: true });
    const entries = Object.values(translations).flatMap((each) => Object.values(each));
    return new Map(
      entries.filter(({ msgid }) => msgid).map((each) => [keyOf(each.msgctxt, each.msgid), each]),
    );
  } catch (cause) {
    throw new Error(`${relative(ROOT, path)} cannot be read. ${String(cause)}`, { cause });
  }
}

/**
 * Empty while there is none, or it is marked for review.
 * @param {Entry | undefined} entry
 */
export function translationOf(entry) {
  return entry?.comments?.flag?.includes('fuzzy') ? '' : (entry?.msgstr[0] ?? '');
}

/**
 * A term's translation is its name, and after a bar its further spellings: `Деньги | казна, монеты`.
 * @param {string} translation
 */
export function partsOfTerm(translation) {
  const [name = '', ...lists] = translation.split('|').map((part) => part.trim());
  return { name, also: lists.flatMap((list) => list.split(/, +/)).filter(Boolean) };
}
