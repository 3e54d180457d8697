import { glossary, term, words, type Term, type Words } from '../../../engine';

export const KEYWORDS = {
  let: term('let', { context: 'keyword' }),
  if: term('if', { context: 'keyword' }),
  then: term('then', { context: 'keyword' }),
  else: term('else', { context: 'keyword', also: 'otherwise' }),
  add: term('add', { context: 'keyword' }),
  remove: term('remove', { context: 'keyword', also: 'delete' }),
  ask: term('ask', { context: 'keyword' }),
  and: term('and', { context: 'keyword' }),
  or: term('or', { context: 'keyword' }),
  not: term('not', { context: 'keyword' }),
} satisfies Record<string, Term>;

export type Keyword = keyof typeof KEYWORDS;

export const keywords = glossary(KEYWORDS);

/** The keywords that start a statement. */
export const STATEMENTS: readonly { keyword: Keyword; about: Words }[] = [
  { keyword: 'let', about: words('Gives a value a name, for the statements after it.') },
  { keyword: 'if', about: words('Does what follows its colon only when a condition holds.') },
  { keyword: 'else', about: words('Does what follows its colon when the “if” before it did not.') },
  { keyword: 'add', about: words('Adds a row to a tab.') },
  { keyword: 'remove', about: words('Removes a row.') },
  { keyword: 'ask', about: words('Puts a question to the GM in the Decisions tab.') },
];
