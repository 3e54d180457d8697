import { exact, houseRule, listOf, phrase, whole, words, type Turn } from '../../../engine';
import type { Combatant, Opening } from '../shared/combat';

const RULE = 'empire/retreat';

export const retreatChances = houseRule({
  id: `${RULE}.chances`,
  kind: listOf(whole({ least: 0, most: 100 })),
  default: [100, 75, 50, 25],
  source: 'rulebook',
  meaning: words(
    'The percent chance to retreat in each round of a turn. In later rounds there is none.',
    'Шанс отступить в каждом раунде хода, в процентах. В следующих раундах отступить нельзя.',
    '전투턴별 퇴각 확률(%). 그 뒤의 전투턴에는 퇴각할 수 없습니다.',
    'La chance de retraite à chaque round d’un tour, en pourcentage. Ensuite, il n’y en a plus.',
  ),
});

const getsAway = phrase(
  '{army} tries to retreat, at {chance:%}, and gets away.',
  '{army}: попытка отступить с шансом {chance:%} удалась.',
  '{army:이/가} {chance:%} 확률의 퇴각에 성공했습니다.',
  '{army} tente la retraite, à {chance:%}, et s’échappe.',
);
const isHeld = phrase(
  '{army} tries to retreat, at {chance:%}, but must stand and fight.',
  '{army}: попытка отступить с шансом {chance:%} не удалась, придётся драться.',
  '{army:이/가} {chance:%} 확률의 퇴각에 실패해 싸워야 합니다.',
  '{army} tente la retraite, à {chance:%}, mais doit combattre.',
);
const tooLate = phrase(
  '{army} would retreat, but this round allows none.',
  '{army}: в этом раунде отступить уже нельзя.',
  '{army:은/는} 이번 전투턴에는 퇴각할 수 없습니다.',
  '{army} voudrait se replier, mais ce round ne le permet pas.',
);

/** The side that gets away, if one does. The attacker tries first, and a garrison never. */
export function tryRetreats(turn: Turn, opening: Opening): Combatant | undefined {
  const { sides, round, occasion, tell } = opening;
  const chance = exact(turn.rule(retreatChances)[round - 1] ?? 0).over(100);
  for (const side of sides) {
    const { garrison, morale, retreatUnder } = side.army;
    if (garrison || morale >= (retreatUnder ?? 0)) continue;
    const away = chance.above(0) && turn.dice.chance(chance, occasion(RULE, side));
    const failure = chance.above(0) ? isHeld : tooLate;
    tell(RULE, (away ? getsAway : failure)({ army: side.name, chance }));
    if (away) return side;
  }
  return undefined;
}
