import { say, type Language, type Text } from '../engine/text/language';

let current: Language = 'en';

/** Takes effect as the page is next drawn. */
export function speak(language: Language): void {
  current = language;
  document.documentElement.lang = language;
}

export const spoken = (): Language => current;

export const t = (text: Text): string => say(text, current);
