import { between, diceKind, houseRule, phrase, words, type Turn } from '../../../engine';
import type { Combat, Combatant, Opening } from '../shared/combat';
import { CLASH, damageDealt } from './damage';
import { shake, wound } from './losses';
import { powerOf } from './power';

export const moraleDamage = houseRule({
  id: `${CLASH}.morale`,
  kind: diceKind(),
  default: between(25, 50),
  source: 'rulebook',
  meaning: words('The morale damage that the stronger side deals in a clash.'),
});

const brings = phrase('{army} fights with power {power}: {working}.');
const prevails = phrase(
  '{army} has the upper hand by {high} - {low} = {lead}. It deals {high} + {lead} = {dealt} damage, and takes {low} - {lead} = {taken}.',
);
const overwhelms = phrase(
  '{army} has the upper hand by {high} - {low} = {lead}. It deals {high} + {lead} = {dealt} damage, and takes none.',
);
const even = phrase('Neither gives way. Each deals {dealt} damage, and morale holds.');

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

/** The stronger side rolls for morale, and other dice may decide which that is. */
export function foreseeClash(turn: Turn, { sides, occasion }: Opening): void {
  for (const side of sides) turn.dice.foresee(turn.rule(moraleDamage), occasion(CLASH, side));
}
