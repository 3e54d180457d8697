/** Puts cells that are written with English names into another language. */
import { say, type Language, type Text } from '../../../engine';
import { inNotation } from '../notation';
import { FUNCTIONS } from '../notation/functions';
import { KEYWORDS } from '../notation/keywords';
import { BY, IS, OWNED, SEEN_BY, WHEN } from '../tables/keywords';
import { NAMES } from './names';

/** `[Tax rate]`, `"Calm"` or `Gold`, but not the `d` of `1d20`. */
const NAME = /\[([^\]]+)\]|"([^"]+)"|\b[A-Za-z]+\b/g;

export function translator(language: Language) {
  const keywords = [
    ...[IS, SEEN_BY, WHEN, KEYWORDS].flatMap((each) => Object.values(each)),
    ...FUNCTIONS.map(({ name }) => name),
    BY,
    OWNED,
  ];
  const known = new Map([...keywords, ...NAMES].map((each) => [each.en, each[language]]));
  const word = (english: string) => known.get(english) ?? english;
  const notation = (text = '') =>
    text.replace(NAME, (bare, bracketed?: string, quoted?: string) => {
      if (quoted) return `"${word(quoted)}"`;
      const english = bracketed ?? bare;
      return NAMES.some(({ en }) => en === english) ? inNotation(word(english)) : word(english);
    });
  return {
    /** A cell that is one name or keyword, or a ladder of them. */
    name: (text: string) => text.replace(/[^:, ][^:,]*/g, word),
    notation,
    /** Its words are translated already, and what is in its curly brackets is not. */
    sentence: (text?: Text) =>
      text ? say(text, language).replace(/\{[^}]+\}/g, (part) => notation(part)) : '',
  };
}
