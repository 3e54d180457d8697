/** A battle's rolls as a player names them for a ticket: “phase”, or a label in their language. */
import { glossary, term, tokenise, type Lexicon, type Roll, type World } from '../../../engine';
import { regions } from '../tables/regions';
import { tactics } from '../tables/tactics';

const ROLLS = {
  'empire/retreat': term('retreat', { context: 'a roll in battle' }),
  'empire/phase': term('phase', { context: 'a roll in battle' }),
  'empire/heroics': term('feat', { context: 'a roll in battle', also: 'heroics' }),
  'empire/commands': term('tactic', { context: 'a roll in battle', also: 'tactics' }),
  'empire/dispel': term('dispel', { context: 'a roll in battle' }),
  'empire/duel': term('duel', { context: 'a roll in battle' }),
  'empire/clash': term('clash', { context: 'a roll in battle', also: 'morale' }),
};
const rolls = glossary(ROLLS);

function namedIn<T>(lexicon: Lexicon<T>, text: string): T[] {
  const tokens = tokenise(text);
  return tokens.flatMap((_, at) => lexicon.matches(tokens, at).map(({ value }) => value));
}

const isNeutral = (text: string) => text.includes('/');

/** The rule of the battle roll that a text names, if it names one. */
export function battleRollIn(text: string): string | undefined {
  if (!isNeutral(text)) return namedIn(rolls(), text)[0];
  return Object.keys(ROLLS).find((rule) => text.toLowerCase().startsWith(`${rule} `));
}

const figuresIn = (text: string) => text.match(/\d+/g) ?? [];

/** A place or a tactic narrows it down, and the figures of a whole label pick out one roll. */
export function namesBattleRoll(
  world: World,
  text: string,
  { rule, subject }: Pick<Roll, 'rule' | 'subject'>,
): boolean {
  if (isNeutral(text) || battleRollIn(text) !== rule) return false;
  const names = [regions, tactics].flatMap((table) => namedIn(world.names(table), text));
  const figures = figuresIn(text);
  return (
    names.every((name) => subject.includes(name)) &&
    (figures.length < 2 || figures.join() === figuresIn(subject.join(' ')).join())
  );
}
