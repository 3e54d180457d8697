/** The parts of orders that hold names which no tab has yet. */
import { fold, glossary, knownAs, slot, term, tokenise, words } from '../../../engine';
import type { Lexicon, Slot, Table, Term, Words } from '../../../engine';
import { skillKinds, traitPrices } from '../tables/content';
import { creatures, items } from '../tables/creatures';
import { islands } from '../tables/islands';
import { ITEM_NAMES, KIND_NAMES } from '../tables/names';
import { BOOSTS, STATS } from '../tables/stats';
import { meantBy, starterFor, starters } from './own-names';

type Tokens = Parameters<Slot['match']>[0];
type Scope = Parameters<Slot['match']>[2];
type Test = (tokens: Tokens, at: number, scope: Scope) => boolean;

const SMALL_WORDS = new Set(
  "a an the to for of by on with and для на с со и до un une le la les l' de d' du des pour par sur avec en et".split(
    ' ',
  ),
);
export const isSmallWord = (word: string) => SMALL_WORDS.has(fold(word));
const isSmall: Test = (tokens, at) => SMALL_WORDS.has(tokens[at]?.word ?? '');
const isFigure: Test = (tokens, at) => /^[-+]?\d/.test(tokens[at]?.word ?? '');

const oneOf =
  (lexicon: () => Lexicon<string>): Test =>
  (tokens, at) =>
    lexicon().matches(tokens, at).length > 0;
const nameFrom =
  (table: Table): Test =>
  (tokens, at, scope) =>
    scope.names(table).matches(tokens, at).length > 0;
const anyOf =
  (...tests: Test[]): Test =>
  (...where) =>
    tests.some((test) => test(...where));
const anywhere = (test: Test, tokens: Tokens, scope: Scope) =>
  tokens.some((_, at) => test(tokens, at, scope));

/** Words up to a figure or to what `stops` finds, less the small words that lead to that. */
function freeText(tokens: Tokens, at: number, scope: Scope, stops: Test) {
  if (isSmall(tokens, at, scope)) return [];
  let end = at;
  while (end < tokens.length && !anyOf(isFigure, stops)(tokens, end, scope)) end++;
  while (end > at && isSmall(tokens, end - 1, scope)) end--;
  const [first, last] = [tokens[at], tokens[end - 1]];
  return first && last && end > at
    ? [{ value: first.line.slice(first.start, last.end), end, ending: '' }]
    : [];
}

function newName(example: Words, stops: Test): Slot<string> {
  return {
    label: words('NAME'),
    family: 'new name',
    field: { type: 'text', example },
    match: (tokens, at, scope) =>
      freeText(tokens, at, scope, stops).map((match) => ({
        ...match,
        value: meantBy(starters(), match.value) ?? match.value,
      })),
    isNew: (name) => !starterFor(name),
    write: (name, language) => starterFor(name)?.[language] ?? name,
  };
}

export const CHAMPION = {
  champion: term('champion'),
};
const stats = glossary(STATS);
const isStat = oneOf(stats);
const isStatWithValue: Test = (tokens, at, scope) =>
  stats()
    .matches(tokens, at)
    .some(({ end }) => isFigure(tokens, end, scope));
/** `create item Sword` is the other order. */
const ITEM = { item: term('item') };
const isKeyword = oneOf(glossary({ ...CHAMPION, ...ITEM }));
const itemWord = glossary(ITEM);

export const saysItem = (line: string) =>
  tokenise(line).some((_, at, tokens) => itemWord().matches(tokens, at).length > 0);

export const newCreature = newName(KIND_NAMES[1], anyOf(isStatWithValue, isKeyword));
const isBoost = oneOf(glossary(BOOSTS));
export const newItem = newName(ITEM_NAMES.blade, isBoost);

/** Orders are read as the turn opens, so a name that an earlier order is to give is taken on trust. */
function knownOrNew(table: Table, label: Words, stops: Test, oneWordIf?: Test): Slot<string> {
  const known = slot.named(table, label);
  return {
    ...known,
    field: { type: 'name', of: table, own: true },
    match: (tokens, at, scope) => {
      if (anywhere(nameFrom(table), tokens, scope)) return known.match(tokens, at, scope);
      return freeText(
        oneWordIf?.(tokens, at, scope) ? tokens.slice(0, at + 1) : tokens,
        at,
        scope,
        stops,
      );
    },
  };
}

export const creatureLabel = words('CREATURE');
export const ownCreature = knownOrNew(
  creatures,
  creatureLabel,
  anyOf(isStat, nameFrom(skillKinds), nameFrom(items)),
);
const isOnto: Test = (tokens, at) => ['to', 'on', 'на', 'sur'].includes(tokens[at]?.word ?? '');
export const ownItem = knownOrNew(items, words('ITEM'), anyOf(nameFrom(creatures), isOnto));
/** Where the item is new too, only `on` tells which of the two names is the creature's. */
export const bearer: Slot<string> = {
  ...ownCreature,
  match: (tokens, at, scope) => {
    const isClear = anywhere(anyOf(nameFrom(creatures), nameFrom(items)), tokens, scope);
    return isClear || isOnto(tokens, at - 1, scope) ? ownCreature.match(tokens, at, scope) : [];
  },
};
/** One of the side's creatures, whose name may be new only where a word such as `by` shows what it is. */
export function doer(label: Words, after: readonly string[]): Slot<string> {
  const known = slot.named(creatures, label, { after });
  return {
    ...known,
    match: (tokens, at, scope) => {
      const found = known.match(tokens, at, scope);
      const isShown =
        [...after, 'by'].includes(tokens[at - 1]?.word ?? '') || isBoost(tokens, at - 1, scope);
      return anywhere(nameFrom(creatures), tokens, scope) ||
        !isShown ||
        nameFrom(islands)(tokens, at, scope)
        ? found
        : freeText(tokens, at, scope, nameFrom(skillKinds));
    },
  };
}
/** With a new trait too, nothing else would show where the creature's name ends. */
export const grantee = knownOrNew(
  creatures,
  creatureLabel,
  nameFrom(traitPrices),
  (tokens, _, scope) => !anywhere(nameFrom(traitPrices), tokens, scope),
);

export const anyTrait: Slot<string> = {
  label: words('TRAIT'),
  family: 'trait',
  field: { type: 'text', example: words('Wings') },
  match: (tokens, at, scope) =>
    freeText(tokens, at, scope, nameFrom(creatures)).map((match) => ({
      ...match,
      value: meantBy(scope.names(traitPrices), match.value) ?? match.value,
    })),
  isNew: (name) => !knownAs(traitPrices, name),
  write: (name) => name,
};

export const numberLabel = words('NUMBER');
export const COUNTING = {
  units: ['마리', '명', '개', '번', '회', 'times', 'раз', 'раза', 'fois', 'шт'],
};
export const skillSlot = slot.named(skillKinds, words('SKILL'), {
  after: ['with', 'с', 'avec'],
});

/** A figure that does not take the one after this word, which belongs to another slot. */
export function notAfter<T extends string | number>(word: Term, figure: Slot<T>): Slot<T> {
  const follows = oneOf(glossary({ word }));
  return {
    ...figure,
    match: (tokens, at, scope) =>
      follows(tokens, at - 1, scope) ? [] : figure.match(tokens, at, scope),
  };
}
