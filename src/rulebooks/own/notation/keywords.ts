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

/** The keywords that start a statement, each with an example for the reference's sample game. */
export const STATEMENTS: readonly { keyword: Keyword; about: Words; example: string }[] = [
  {
    keyword: 'let',
    about: words('Gives a value a name, for the statements after it.'),
    example: 'let roll = 2d6; Gold += roll * roll',
  },
  {
    keyword: 'if',
    about: words('Does what follows its colon only when a condition holds.'),
    example: 'if Gold > 50: Grain += 1',
  },
  {
    keyword: 'else',
    about: words('Does what follows its colon when the “if” before it did not.'),
    example: 'if Gold > 500: Grain += 1 else: Grain -= 1',
  },
  {
    keyword: 'add',
    about: words('Adds a row to a tab.'),
    example: 'add Regions(Region = "Moor", Owner = Faction)',
  },
  { keyword: 'remove', about: words('Removes a row.'), example: 'remove FIND(Regions, Tax < 15)' },
  {
    keyword: 'ask',
    about: words('Puts a question to the GM in the Decisions tab.'),
    example: 'ask "May {Faction} hold a fair?"',
  },
];
