import { exact, joined, sum, total, type Exact, type Text, type Turn } from '../../../engine';
import { blowOf, defenceOf, dodgeOf, usualAttack, type Attack } from '../creatures/profile';
import { hitChance, secondAttackChance } from '../shared/sums';
import { blindHit, leastDamage } from '../tables/fight-house-rules';
import { subjectOf, type Corner } from './corners';
import { isAttack, type Move, type Round } from './moves';
import * as texts from './texts';

const rule = 'islands/damage';

export interface Wound {
  readonly by: Corner;
  readonly target: Corner;
  readonly damage: number;
  readonly working: Text;
}

/** Looking is a spell like the rest, or the public chance of a second attack would tell them apart. */
function speedOf(turn: Turn, { by, action, skill }: Move): Exact {
  const doing = action ?? by.row.standing ?? usualAttack(turn, by.profile);
  return blowOf(turn, by.profile, isAttack(doing) ? doing : 'cast', skill).speed;
}

/** Nobody learns by how much a blow was more than enough. */
const harmTo = (left: number, damage: number) => texts.harm({ damage: Math.min(left, damage) });

const byTheGm = (by: Corner, target: Corner, damage: number): Wound => ({
  by,
  target,
  damage,
  working: texts.byTheGm({ damage }),
});

/** The GM's figure holds for a fighter that makes no attack too, beside whatever it does. */
export function harmWithoutAttack(turn: Turn, { by, foe }: Move): Wound[] {
  const { damage } = by.row;
  if (damage === null) return [];
  const result = harmTo(foe.left, damage);
  turn.tell(rule, texts.harms({ fighter: by.name, target: foe.name, result }), 'public');
  return [byTheGm(by, foe, damage)];
}

export function attack(
  turn: Turn,
  { fight, round, moves }: Round,
  move: Move,
  how: Attack,
): Wound[] {
  const { by, target } = move;
  const tell = (result: Text) => {
    turn.tell(
      rule,
      texts.attacks[how]({ fighter: by.name, target: target.name, result }),
      'public',
    );
  };
  if (by.row.damage !== null) {
    const { damage } = by.row;
    tell(harmTo(target.left, damage));
    return [byTheGm(by, target, damage)];
  }

  const blow = blowOf(turn, by.profile, how, move.skill);
  const parts = [
    { power: blow.physical, defence: defenceOf(target.profile, 'physicalDefence') },
    { power: blow.magical, defence: defenceOf(target.profile, 'magicDefence') },
  ].filter(({ power }) => power.above(0));
  const damage = Math.max(
    turn.rule(leastDamage),
    total(parts.map(({ power, defence }) => power.minus(defence).atLeast(0))).floor(),
  );
  const working = joined(
    [
      `${by.name}:`,
      joined(
        parts.map((part) => sum('({power} - {defence})', part)),
        ' + ',
      ),
      sum('→ {damage}', { damage }),
    ],
    ' ',
  );

  const occasion = { rule, subject: subjectOf(fight, round, by.name), audience: 'public' } as const;
  const chance = hitChance(turn, blow.accuracy, dodgeOf(target.profile)).times(
    by.under.has('blind') ? turn.rule(blindHit) : 1,
  );
  const swing = () => turn.dice.chance(chance, occasion);
  const answer = moves.find((each) => each.by === target);
  const again = answer ? secondAttackChance(turn, blow.speed, speedOf(turn, answer)) : exact(0);

  const first = swing();
  const left = total([target.left, first ? -damage : 0]).toNumber();
  const second =
    left > 0 &&
    again.above(0) &&
    turn.dice.chance(again, { ...occasion, rule: 'islands/second-attack' })
      ? swing()
      : undefined;
  const told = (hit: boolean, of: number) => (hit ? harmTo(of, damage) : texts.miss);
  const opening = told(first, target.left);
  tell(
    second === undefined ? opening : texts.twice({ first: opening, second: told(second, left) }),
  );
  return [first, second].filter(Boolean).map(() => ({ by, target, damage, working }));
}
