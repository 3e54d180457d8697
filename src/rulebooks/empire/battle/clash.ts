import { between, diceKind, houseRule, phrase, words, type Turn } from '../../../engine';
import type { Combat, Combatant } from '../shared/combat';
import { CLASH, damageDealt } from './damage';
import { shake, wound } from './losses';
import { powerOf } from './power';

export const moraleDamage = houseRule({
  id: `${CLASH}.morale`,
  kind: diceKind(),
  default: between(25, 50),
  source: 'rulebook',
  meaning: words(
    'The morale damage that the stronger side deals in a clash.',
    'Урон боевому духу, который наносит в схватке сильнейший.',
    '접전에서 우세측이 주는 사기피해.',
    'Les dégâts de moral que le plus fort inflige dans la mêlée.',
  ),
});

const brings = phrase(
  '{army} fights with power {power}: {working}.',
  '{army} сражается с мощью {power}: {working}.',
  '{army}의 총전력 {power}: {working}.',
  '{army} combat avec une puissance de {power} : {working}.',
);
const prevails = phrase(
  '{army} has the upper hand by {high} - {low} = {lead}. It deals {high} + {lead} = {dealt} damage, and takes {low} - {lead} = {taken}.',
  '{army} берёт верх, перевес {high} - {low} = {lead}. Наносит урон {high} + {lead} = {dealt}, получает {low} - {lead} = {taken}.',
  '{army:이/가} {high} - {low} = {lead}만큼 우세합니다. 주는 피해 {high} + {lead} = {dealt}, 받는 피해 {low} - {lead} = {taken}.',
  '{army} a le dessus de {high} - {low} = {lead}. Dégâts infligés : {high} + {lead} = {dealt} ; subis : {low} - {lead} = {taken}.',
);
const overwhelms = phrase(
  '{army} has the upper hand by {high} - {low} = {lead}. It deals {high} + {lead} = {dealt} damage, and takes none.',
  '{army} берёт верх, перевес {high} - {low} = {lead}. Наносит урон {high} + {lead} = {dealt} и не получает никакого.',
  '{army:이/가} {high} - {low} = {lead}만큼 우세합니다. 주는 피해 {high} + {lead} = {dealt}, 받는 피해는 없습니다.',
  '{army} a le dessus de {high} - {low} = {lead}. Dégâts infligés : {high} + {lead} = {dealt} ; aucun subi.',
);
const even = phrase(
  'Neither gives way. Each deals {dealt} damage, and morale holds.',
  'Никто не уступает. Каждый наносит урон {dealt}, боевой дух не страдает.',
  '우열이 갈리지 않았습니다. 서로 피해 {dealt:을/를} 주고, 사기는 그대로입니다.',
  'Aucun ne cède. Chacun inflige {dealt} de dégâts, et le moral tient.',
);

/** Both sides strike at once. Gives the stronger, or on a tie the defender. */
export function clash(turn: Turn, combat: Combat): Combatant {
  const weighed = (side: Combatant) => {
    const { amount: power, working } = powerOf(turn, combat, side);
    combat.tell(CLASH, brings({ army: side.name, power, working }));
    return { side, power };
  };
  const [attacker, defender] = [weighed(combat.sides[0]), weighed(combat.sides[1])];
  const [{ side: stronger, power: high }, { side: weaker, power: low }] =
    attacker.power > defender.power ? [attacker, defender] : [defender, attacker];
  const [dealt, taken] = [damageDealt(high, low), damageDealt(low, high)];

  if (high === low) {
    combat.tell(CLASH, even({ dealt }));
  } else {
    const figures = { army: stronger.name, high, low, lead: high - low, dealt, taken };
    combat.tell(CLASH, (taken ? prevails : overwhelms)(figures));
    const { total } = turn.dice.roll(turn.rule(moraleDamage), combat.occasion(CLASH, stronger));
    shake(turn, combat, weaker, total);
  }
  wound(turn, combat, weaker, dealt);
  wound(turn, combat, stronger, taken);
  return stronger;
}
