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

export const notForeign = words(
  'That is your own faction. Name another.',
  'Это ваша собственная держава. Назовите другую.',
  '자세력입니다. 다른 세력을 적어 주세요.',
  'C’est votre propre faction. Nommez-en une autre.',
);

const costOf = phrase(
  'Relation or diplomatic points for: {what}.',
  'Цена в очках отношений или дипломатии: {what}.',
  '{what}에 드는 관계도 또는 외교력.',
  'Les points de relation ou diplomatiques pour : {what}.',
);

export function pointsRule(name: string, points: number, what: Words): HouseRule<number> {
  return houseRule({
    id: `${DIPLOMACY}.${name}-cost`,
    kind: whole({ least: 0 }),
    default: points,
    source: 'rulebook',
    meaning: inEveryLanguage(costOf({ what })),
  });
}

const paying = term(
  'diplomatic points',
  'дипломатические очки',
  '외교력',
  'points diplomatiques',
  'diplomatic, diplomacy, дипломатия, diplomatie',
);

/** `diplomatic points 20`: the part of a price that is not to be paid in relation points. */
export const mixSlot = () =>
  slot.maybe(slot.introduced(paying, slot.count(words('N', 'N', 'N', 'N')), () => '20'));

const tooFew = phrase(
  'It costs {due}. You have {points} in relation points with {other}, and {diplomatic} in diplomatic points.',
  'Цена — {due}. У вас очков отношений ({other}): {points}, дипломатических очков: {diplomatic}.',
  '{due:이/가} 필요합니다. {other}에 대한 관계도는 {points}, 외교력은 {diplomatic}입니다.',
  'Il faut {due}. Vous avez {points} en points de relation avec {other}, et {diplomatic} en points diplomatiques.',
);
const badMix = phrase(
  'It costs {due}, so you can pay {least} to {most} of it in diplomatic points.',
  'Цена — {due}, и дипломатическими очками вы можете внести от {least} до {most}.',
  '비용 {due} 가운데 외교력으로 낼 수 있는 양은 {least}~{most}입니다.',
  'Il faut {due} : vous pouvez en payer de {least} à {most} en points diplomatiques.',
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
