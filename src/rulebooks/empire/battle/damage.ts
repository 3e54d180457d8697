/** The arithmetic of a clash, which the battle and EMPIRE_CLASH share. */
import { exact, formula, houseRule, number, percent, words, type Rules } from '../../../engine';

export const CLASH = 'empire/clash';

export const unitShare = houseRule({
  id: `${CLASH}.units`,
  kind: percent({ least: 0 }),
  default: 0.05,
  source: 'rulebook',
  meaning: words('The share of damage that destroys units, counted in base strength.'),
});

/** Its power, plus the lead if it is the stronger and minus the lead if it is the weaker. */
export function damageDealt(power: number, against: number): number {
  return exact(power).minus(against).plus(power).atLeast(0).toNumber();
}

export function strengthLost(rules: Rules, damage: number): number {
  return exact(damage).times(rules.rule(unitShare)).floor();
}

export const clashFormula = formula({
  name: 'EMPIRE_CLASH',
  about: 'The manpower and unit strength that a loses in a clash, then the same for b.',
  parameters: {
    power_a: { kind: number({ least: 0 }), about: 'The total power of one side' },
    power_b: { kind: number({ least: 0 }), about: 'The total power of the other' },
  },
  example: '120; 70',
  calculate: (args, world) => {
    const [a, b] = [Math.floor(args.power_a), Math.floor(args.power_b)];
    return [damageDealt(b, a), damageDealt(a, b)].flatMap((damage) => [
      damage,
      strengthLost(world, damage),
    ]);
  },
});
