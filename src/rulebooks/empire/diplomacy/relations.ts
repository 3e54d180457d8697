/** Swaying another faction's opinion, and the points that diplomacy is paid in. */
import { houseRule, phrase, reject, slot } from '../../../engine';
import { inEveryLanguage, term, whole, words } from '../../../engine';
import type { Cause, HouseRule, Rejection, Turn, Words } from '../../../engine';
import { factions } from '../tables/factions';
import { pay, price } from '../tables/prices';
import { relationOf, relations } from '../tables/relations';

export const DIPLOMACY = 'empire/diplomats';

/** Changes what `other` thinks of `faction`. */
export function sway(turn: Turn, faction: string, other: string, by: number, cause: Cause): void {
  turn.add(relations, relationOf(turn, faction, other), 'opinion', by, cause);
}

export const notForeign = words('That is your own faction. Name another.');

const costOf = phrase('Relation or diplomatic points for: {what}.');

export function pointsRule(name: string, points: number, what: Words): HouseRule<number> {
  return houseRule({
    id: `${DIPLOMACY}.${name}-cost`,
    kind: whole({ least: 0 }),
    default: points,
    source: 'rulebook',
    meaning: inEveryLanguage(costOf({ what })),
  });
}

const paying = term('diplomatic points', {
  context: 'for relations',
  also: 'diplomatic, diplomacy',
});

/** `diplomatic points 20`: the part of a price that is not to be paid in relation points. */
export const mixSlot = () =>
  slot.maybe(slot.introduced(paying, slot.count(words('N')), () => '20'));

const tooFew = phrase(
  'It costs {due}. You have {points} in relation points with {other}, and {diplomatic} in diplomatic points.',
);
const badMix = phrase(
  'It costs {due}, so you can pay {least} to {most} of it in diplomatic points.',
);

interface Dealing {
  readonly side: string;
  readonly other: string;
  /** The part to pay in diplomatic points. Null pays in relation points as far as they go. */
  readonly mix: number | null;
}

/** Takes the whole price, in relation points, diplomatic points or both; or nothing. */
export function payFor(
  turn: Turn,
  { side, other, mix }: Dealing,
  due: number,
  cause: Cause,
): Rejection | undefined {
  if (other === side) return reject(notForeign);
  const faction = turn.get(factions, side);
  const { diplomatic } = faction;
  const points = turn.find(relations, side, other)?.points ?? 0;
  const [least, most] = [Math.max(0, due - points), Math.min(due, diplomatic)];
  if (least > most) return reject(tooFew({ due, points, other, diplomatic }));
  const share = mix ?? least;
  if (share < least || share > most) return reject(badMix({ due, least, most }));
  turn.add(relations, relationOf(turn, side, other), 'points', share - due, cause);
  return pay(turn, faction, price({ diplomatic: share }), cause);
}
