import { isFiller } from '../../orders/match';
import type { Language } from '../../text/language';
import { fold } from '../../text/tokens';
import { RELATIONS } from '../senses';
import { phrasesIn } from '../vocabulary';
import { en } from './en';
import { fr } from './fr';
import type { Grammar } from './grammar';
import { ko } from './ko';
import { ru } from './ru';

export const GRAMMARS: Readonly<Record<Language, Grammar>> = { en, ru, ko, fr };

/** The languages that are written in the letters that a text starts with. */
export function grammarsFor(text: string): Grammar[] {
  return Object.values(GRAMMARS).filter(({ script }) => script.test(text));
}

export function isNumberWord(word: string): boolean {
  return grammarsFor(word)
    .flatMap(({ vocabulary }) => Object.values(vocabulary.numbers ?? {}))
    .some((list) => phrasesIn(list).includes(word));
}

/** How a dictionary might list a new name: «орков» as «орк». */
export function dictionaryForm(name: string, language: Language): string {
  const fitting = grammarsFor(name);
  return (
    (fitting.find((each) => each.language === language) ?? fitting[0])?.dictionaryForm(name) ?? name
  );
}

export function isArticle(word: string): boolean {
  return ['the', 'a', 'an', 'le', 'la', 'les', "l'", 'un', 'une'].includes(fold(word));
}

/** An article, a preposition, or the "called" before a name. */
export function isSmallWord(word: string): boolean {
  const small: readonly string[] = [...RELATIONS, 'called'];
  const lists = grammarsFor(word)
    .flatMap(({ vocabulary }) => Object.entries(vocabulary.groups ?? {}))
    .filter(([groups]) => groups.split(' ').some((group) => small.includes(group)));
  const isListed = lists.some(([, list]) => phrasesIn(list).map(fold).includes(fold(word)));
  return isListed || isArticle(word) || isFiller(fold(word));
}
