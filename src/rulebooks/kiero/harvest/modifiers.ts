import { bonusFrom, type Exact, type Rules, type Source } from '../../../engine';
import type { Gods, Raid } from '../tables/domains';
import { favours, lastHarvests, raids } from '../tables/house-rules';
import { qualityHeader, type YieldRow } from '../tables/yield-table';

/** What a plot that was not worked counts as. */
const ORDINARY_QUALITY = 1;

/** A quality of the GM's own, between two of the rulebook's, counts as the lower. */
export function lastHarvestModifier(rules: Rules, lastQuality: number | null): number {
  const reached = lastHarvests.filter(
    ({ quality }) => quality <= (lastQuality ?? ORDINARY_QUALITY),
  );
  return rules.rule((reached.pop() ?? lastHarvests[0]).modifier);
}

/** The qualities that a harvest can have had, from the lowest. */
export function possibleQualities(yields: readonly YieldRow[]): number[] {
  return [...new Set([...lastHarvests, ...yields].map(({ quality }) => quality))].sort(
    (a, b) => a - b,
  );
}

export function raidModifier(rules: Rules, raid: Raid): number {
  return raid === 'none' ? 0 : rules.rule(raids[raid].modifier);
}

export function godsModifier(rules: Rules, gods: Gods): number {
  return gods === 'none' ? 0 : rules.rule(favours[gods]);
}

export const modifiers = { quality: qualityHeader };

export interface Boon {
  /** `quality +1` is added to the roll. */
  readonly modifier: number;
  /** `quality +10%` is a share more of the gross output. */
  readonly share: Exact;
}

export function boonOf(effects: readonly Source[]): Boon {
  const { flat, percent } = bonusFrom(effects, 'quality');
  return { modifier: flat.floor(), share: percent.atLeast(-1) };
}
