import { exact, houseRule, listOf, phrase, whole, words, type Turn } from '../../../engine';
import type { Combatant, Opening } from '../shared/combat';
import { partyOf } from '../tables/battles';

const RULE = 'empire/retreat';

export const retreatChances = houseRule({
  id: `${RULE}.chances`,
  kind: listOf(whole({ least: 0, most: 100 })),
  default: [100, 75, 50, 25],
  source: 'rulebook',
  meaning: words(
    'The percent chance to retreat in each round of a turn. In later rounds there is none.',
  ),
});

const getsAway = phrase('{army} tries to retreat, at {chance:%}, and gets away.');
const isHeld = phrase('{army} tries to retreat, at {chance:%}, but must stand and fight.');
const tooLate = phrase('{army} would retreat, but this round allows none.');

/** The side that gets away, if one does. The attacker tries first, and a garrison never. */
export function tryRetreats(turn: Turn, opening: Opening): Combatant | undefined {
  const { battle, sides, round, occasion, tell } = opening;
  const chance = exact(turn.rule(retreatChances)[round - 1] ?? 0).over(100);
  for (const side of sides) {
    const { garrison, morale, retreatUnder } = side.army;
    const isOrdered = battle.retreating.includes(partyOf(battle, side.army));
    if (garrison || (!isOrdered && morale >= (retreatUnder ?? 0))) continue;
    const away = chance.above(0) && turn.dice.chance(chance, occasion(RULE, side));
    const failure = chance.above(0) ? isHeld : tooLate;
    tell(RULE, (away ? getsAway : failure)({ army: side.name, chance }));
    if (away) return side;
  }
  return undefined;
}
