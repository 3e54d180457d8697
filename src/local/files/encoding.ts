import iconv from 'iconv-lite';

export interface Reading {
  readonly encoding: string;
  readonly text: string;
}

const MARKS = [
  ['UTF-8', 'efbbbf'],
  ['UTF-16LE', 'fffe'],
  ['UTF-16BE', 'feff'],
] as const;

/** What Excel saves as plain "CSV" on a Russian, a Korean and a French or English Windows. */
const CODE_PAGES = [
  ['Windows-1251', looksRussian],
  ['CP949', looksKorean],
  ['Windows-1252', looksWestern],
] as const;

/** The ways in which these bytes make sense as text: none, one, or several that differ. */
export function readingsOf(bytes: Buffer): Reading[] {
  const marked = MARKS.find(([, mark]) => bytes.toString('hex', 0, 3).startsWith(mark))?.[0];
  const unicode = strictly(bytes, marked ?? unmarkedUnicode(bytes));
  if (unicode) return unicode.text.includes('\0') ? [] : [unicode];
  if (marked || bytes.includes(0)) return [];

  return CODE_PAGES.flatMap(([encoding, looksRight]) => {
    const text = iconv.decode(bytes, encoding);
    return !text.includes('\uFFFD') && looksRight(text) ? [{ encoding, text }] : [];
  }).filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index);
}

/** In UTF-16 every separator and digit has a zero byte, and its place gives the byte order. */
function unmarkedUnicode(bytes: Buffer): string {
  if (!bytes.includes(0)) return 'UTF-8';
  const zeros = (parity: number) => bytes.filter((byte, at) => !byte && at % 2 === parity).length;
  return zeros(1) >= zeros(0) ? 'UTF-16LE' : 'UTF-16BE';
}

function strictly(bytes: Buffer, encoding: string): Reading | undefined {
  try {
    return { encoding, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    return undefined;
  }
}

function looksRussian(text: string): boolean {
  return (
    onlyHas(text, /[А-яЁёІіЇїЄєҐґЎў№]/) &&
    // Many Korean syllables start with the byte of one of these signs.
    !/[№°·»]\p{L}/u.test(text) &&
    mostWords(text, (word) => /^(\p{Lu}?\p{Ll}+|\p{Lu}+)$/u.test(word) && !/[a-z]/i.test(word))
  );
}

function looksKorean(text: string): boolean {
  // The ’o of a French d’or is also a syllable, but a Korean word seldom starts in Latin letters.
  return onlyHas(text, /[가-힣ㄱ-ㅣ※→○●★☆]/) && mostWords(text, (word) => !/^[A-Za-z]/.test(word));
}

function looksWestern(text: string): boolean {
  return onlyHas(text, /[À-ÿŒœŸ]/) && mostWords(text, (word) => /^[àÀ]$|[A-Za-z]/.test(word));
}

/** Besides ASCII and common punctuation. */
function onlyHas(text: string, letters: RegExp): boolean {
  const others = text.match(/[^\t\n\r -~\u00A0«»‘’“”„–—…•·°§€×]/g) ?? [];
  return others.every((character) => letters.test(character));
}

/** Of the words that are not plain ASCII. */
function mostWords(text: string, fits: (word: string) => boolean): boolean {
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => /[^A-Za-z]/.test(word));
  return words.length === 0 || words.filter(fits).length * 2 > words.length;
}
