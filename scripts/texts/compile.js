// @ts-check
/**
 * Writes the translations into the calls, for esbuild, jest and Node alike. A text then costs what
 * its strings do and no look-up, and is loaded only with the module that says it.
 *
 * These files are JavaScript because they must load before anything that reads TypeScript.
 */
import { callsIn } from './calls.js';
import { areaOf, entriesIn, keyOf, partsOfTerm, pathOf } from './catalogue.js';
import { TRANSLATED, translationOf } from './catalogue.js';

/** @type {Map<string, ReturnType<typeof entriesIn>[]>} */
const cataloguesByArea = new Map();

/** @param {string} area */
function cataloguesOf(area) {
  const catalogues =
    cataloguesByArea.get(area) ?? TRANSLATED.map((language) => entriesIn(pathOf(language, area)));
  cataloguesByArea.set(area, catalogues);
  return catalogues;
}

/**
 * `words('Yes')` becomes `words("Yes","Да","예","Oui")`. English stands in for what is missing.
 * @param {string} source
 * @param {string} file
 */
export function withTranslations(source, file, catalogues = cataloguesOf) {
  const area = areaOf(file);
  if (!area) return source;
  let [compiled, copied] = ['', 0];
  for (const { maker, english, context, also, start, end } of callsIn(source, file)) {
    if (english === undefined) continue;
    const key = keyOf(context, english);
    const translations = catalogues(area).map((each) => translationOf(each.get(key)) || english);
    const { wordings, further } =
      maker === 'term' ? partsOfTerms(translations, also) : { wordings: translations, further: '' };
    if (further) wordings.push(further);
    // English stands in for them at run time too, so they would only take up room.
    else while (wordings.at(-1) === english) wordings.pop();
    // Stack traces keep their line numbers.
    const lineBreaks = source.slice(start, end).replace(/[^\n]/g, '');
    compiled += source.slice(copied, start) + JSON.stringify([english, ...wordings]).slice(1, -1);
    compiled += lineBreaks;
    copied = end;
  }
  return compiled + source.slice(copied);
}

/**
 * @param {string[]} translations
 * @param {string} alsoInEnglish
 */
function partsOfTerms(translations, alsoInEnglish) {
  const parts = translations.map(partsOfTerm);
  const further = [alsoInEnglish, ...parts.flatMap(({ also }) => also)].filter(Boolean).join(', ');
  return { wordings: parts.map(({ name }) => name), further };
}
