/** The rulebook's arithmetic, which turns, fights, sheets and formulas share. */
import { exact, total, type Amount, type Exact, type Rules } from '../../../engine';
import * as fight from '../tables/fight-house-rules';
import { baseLearning, basePoints, healthPerVitality, roomPerLevel } from '../tables/house-rules';

const asChance = (points: Exact) => points.over(100).atLeast(0).atMost(1);

export const actionPoints = (rules: Rules, level: number) =>
  exact(level).plus(rules.rule(basePoints)).floor();
export const diameter = (level: number) => Math.sqrt(level);
export const capacity = (rules: Rules, level: number) =>
  exact(level).times(rules.rule(roomPerLevel)).floor();
export const learningPoints = (rules: Rules, intellect: number) =>
  rules.rule(baseLearning) + intellect;

export function hitPoints(
  rules: Rules,
  { vitality, magic }: { vitality: number; magic: number },
): number {
  return exact(vitality).times(rules.rule(healthPerVitality)).plus(magic).toNumber();
}

/** Each step costs the value that it reaches. */
export const raiseCost = (from: number, to: number) => ((to - from) * (from + to + 1)) / 2;

/** The highest value that so many points reach. */
export function reach(from: number, points: number, most: number): number {
  let to = from;
  while (to < most && raiseCost(from, to + 1) <= points) to++;
  return to;
}

export function secondAttackChance(rules: Rules, speed: Amount, enemySpeed: Amount): Exact {
  const lead = exact(speed).minus(enemySpeed);
  if (!lead.above(0)) return exact(0);
  if (rules.rule(fight.speedInPoints)) return asChance(lead);
  return exact(enemySpeed).equals(0) ? exact(1) : lead.over(enemySpeed).atMost(1);
}

export function spellBonus(rules: Rules, spells: number): Exact {
  if (spells === 0) return exact(0);
  return exact(rules.rule(fight.furtherBuff))
    .times(spells - 1)
    .plus(rules.rule(fight.firstBuff));
}

export function hitChance(rules: Rules, accuracy: Amount, dodge: Amount): Exact {
  const flukes = rules.rule(fight.flukes);
  return exact(accuracy)
    .minus(dodge)
    .times(rules.rule(fight.hitPerPoint))
    .plus(rules.rule(fight.evenHit))
    .atMost(exact(1).minus(flukes))
    .atLeast(flukes);
}

export interface Magery {
  readonly magic: number;
  readonly systemMagic: number;
  readonly element: number;
}

export function controlChance(
  rules: Rules,
  mage: Magery,
  artifacts: Amount,
  buff: Amount,
  magicDefence: Amount,
): Exact {
  const power = total([mage.systemMagic, mage.magic, mage.element]).times(
    rules.rule(fight.controlShare),
  );
  const buffed = rules.rule(fight.buffIsAdded)
    ? power.plus(exact(buff).times(100))
    : power.times(exact(buff).plus(1));
  return asChance(
    exact(buffed.floor())
      .plus(artifacts)
      .minus(exact(magicDefence).times(rules.rule(fight.controlDefence))),
  );
}

/** Of magic sight, and of a deception. */
export function sightLevel(rules: Rules, mage: Magery, sorcery: number): Exact {
  const counted = exact(sorcery).times(rules.rule(fight.sorceryShare));
  return total([mage.magic, mage.systemMagic, counted, mage.element]).times(
    rules.rule(fight.sightShare),
  );
}

export const deceiveChance = (sight: Amount, deception: Amount) =>
  asChance(exact(deception).minus(sight));
