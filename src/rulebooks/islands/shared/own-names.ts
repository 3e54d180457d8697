/** Which of an island's own rows a typed name means. */
import { glossary, phrase, tokenise, verbatim } from '../../../engine';
import type { Lexicon, Term, Text, World } from '../../../engine';
import { CHAMPION_NAMES, ITEM_NAMES, KIND_NAMES } from '../tables/names';

/** The row that a name means among one island's, or what to tell its author. */
export function among<R>(
  world: World,
  rows: readonly R[],
  nameOf: (row: R) => string,
  name: string,
): { row: R } | { row?: never; unknown: Text } {
  const called = (wanted?: string) => rows.find((row) => nameOf(row) === wanted);
  const exactly = called(name) ?? called(inLanguageOf(world, meantBy(starters(), name) ?? name));
  if (exactly) return { row: exactly };
  const names = glossary(Object.fromEntries(rows.map(nameOf).map((own) => [own, verbatim(own)])))();
  const row = called(meantBy(names, name));
  const nearest = names.nearest(name);
  return row ? { row } : { unknown: nearest ? butNear({ name, nearest }) : notYours({ name }) };
}

/** A name that Turnwright has in every language is written in the campaign's. */
export const inLanguageOf = ({ language }: World, name: string) =>
  starterFor(name)?.[language] ?? name;

/** What a whole text names, in any case. */
export function meantBy<T>(lexicon: Lexicon<T>, text: string): T | undefined {
  const tokens = tokenise(text);
  return (
    lexicon.named(text)[0] ??
    lexicon.matches(tokens, 0).find(({ end }) => end === tokens.length)?.value
  );
}

const STARTERS: Readonly<Record<string, Term>> = [
  ...CHAMPION_NAMES,
  ...KIND_NAMES,
  ...Object.values(ITEM_NAMES),
].reduce((all, known) => ({ ...all, [known.en]: known }), {});
export const starters = glossary(STARTERS);
export const starterFor = (name: string) => STARTERS[starters().named(name)[0] ?? ''];

const notYours = phrase('You have no “{name}”.');
const butNear = phrase('You have no “{name}”. Did you mean {nearest}?');
