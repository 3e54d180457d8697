/** What the four kinds of growth share: one verb, and an attempt that is paid, win or lose. */
import { phrase, reject, slot, term, words } from '../../../engine';
import type { Amount, Rejection, Term, Text, Turn } from '../../../engine';
import { characters, STATS, type Character, type Stat } from '../tables/characters';
import { factions } from '../tables/factions';
import { pay, type Price } from '../tables/prices';

export const train = term('train', { also: 'teach' });

/** A header, with what else people call it. */
export function alias(header: Term, also: string): Term {
  return { ...header, also: also.split(', ') };
}

export function subjectSlot<Id extends string>(subjects: Readonly<Record<Id, Term>>) {
  return slot.keyword(subjects, words('SKILL'), { after: ['in', 'en'] });
}

const attempt = phrase('training {name}: {what}');
const isAtCap = phrase('{name} can go no further: {what} is at its cap of {cap}.');
const failed = phrase(
  '{name} makes no progress in {what}. The chance was {chance:%}, and the price is paid.',
);
const rises = phrase('{name}: {what} goes from {before} to {after}.');

export function atCap({ character }: Character, what: Text, cap: number): Rejection {
  return reject(isAtCap({ name: character, what, cap }));
}

export function payToTry(turn: Turn, pupil: Character, due: Price, rule: string, what: Text) {
  const working = attempt({ name: pupil.character, what });
  return pay(turn, turn.get(factions, pupil.faction), due, { rule, working });
}

export function inVain({ character }: Character, what: Text, chance: Amount): Text {
  return failed({ name: character, what, chance });
}

export function raise(turn: Turn, pupil: Character, stat: Stat, gain: number, rule: string): Text {
  const [name, what, before] = [pupil.character, STATS[stat], pupil[stat]];
  turn.add(characters, pupil, stat, gain, { rule, working: attempt({ name, what }) });
  return rises({ name, what, before, after: before + gain });
}
