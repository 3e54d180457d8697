export const LANGUAGES = ['en', 'ru', 'ko', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One wording in every language. */
export type Words = Readonly<Record<Language, string>>;

/** Something to say, in whichever language its reader turns out to want. */
export type Text = Words | ((language: Language) => string);

/** A word of the game, with the other spellings that people type for it. */
export interface Term extends Words {
  readonly also?: readonly string[];
}

export function words(en: string, ru: string, ko: string, fr: string): Words {
  return { en, ru, ko, fr };
}

/** `also` lists further spellings in any language, separated by commas. */
export function term(en: string, ru: string, ko: string, fr: string, also?: string): Term {
  return { en, ru, ko, fr, also: also?.split(', ') ?? [] };
}

export function spellings(known: Term): string[] {
  return [known.en, known.ru, known.ko, known.fr, ...(known.also ?? [])];
}

export function say(text: Text, language: Language): string {
  return typeof text === 'function' ? text(language) : text[language];
}

/** Fixes a text as plain data, which can be stored. */
export function inEveryLanguage(text: Text): Words {
  return words(say(text, 'en'), say(text, 'ru'), say(text, 'ko'), say(text, 'fr'));
}

export function joined(parts: readonly (Text | string)[], separator = ', '): Text {
  return (language) =>
    parts.map((part) => (typeof part === 'string' ? part : say(part, language))).join(separator);
}
