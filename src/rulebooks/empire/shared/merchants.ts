/** What a posted merchant does, in a region or on its specialty. */
import { exact, flag, houseRule, number, percent, sum, words } from '../../../engine';
import type { Exact, RowOf, Source, Text } from '../../../engine';
import { AGENTS } from '../tables/agents';
import { specialties } from '../tables/goods';
import { MODIFIERS } from '../tables/modifiers';
import type { Region } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { activeAgents, corps } from './agents';
import type { IncomeTerm } from './income-term';
import { producing } from './production';
import type { Realm } from './realm';

export const MERCHANTS = 'empire/merchants';

export const merchants = corps('merchant', MERCHANTS);

export interface Worked {
  readonly amount: Exact;
  readonly working: Text;
}

type Specialty = Pick<RowOf<typeof specialties>, 'specialty' | 'value' | 'effect'>;

function wealthIn(realm: Realm, region: Region): Worked {
  const [bonus, base] = [realm.bonus('merchantWealth', region), realm.rule(merchantWealth)];
  const named = sum('{base} [{name}]', { base, name: MODIFIERS.merchantWealth });
  return {
    amount: bonus.on(base).atLeast(0),
    working: bonus.applies ? sum('({all})', { all: bonus.working(named) }) : named,
  };
}

/** The producing regions that have a merchant, on their specialty or on their trade. */
export function staffed(realm: Realm, onSpecialty: boolean): Region[] {
  if (!realm.rule(SYSTEMS.trade)) return [];
  const posts = activeAgents(realm, merchants).filter((each) => each.onSpecialty === onSpecialty);
  if (posts.length === 0) return [];
  return producing(realm).filter(({ region }) => posts.some((each) => each.region === region));
}

/** On a region's trade power: x wealth x (1 + 2% x wealth). */
export function multiplierIn(realm: Realm, region: Region): Worked {
  const { amount: wealth } = wealthIn(realm, region);
  const times = realm.rule(fixedMultiplier) ? exact(realm.rule(merchantWealth)) : wealth;
  const rate = realm.rule(bonusPerWealth);
  return {
    amount: times.times(wealth.times(rate).plus(1)),
    working: sum('{times} [{name}] x (1 + {rate:%} x {wealth})', {
      times,
      name: AGENTS.merchant,
      rate,
      wealth,
    }),
  };
}

export function specialtyIn(realm: Realm, region: Region): Specialty | undefined {
  return realm.all(specialties).find(({ specialty }) => specialty === region.specialty);
}

/** Value x wealth. It is production, so the percentages on funds apply. */
export function yieldOf(realm: Realm, region: Region, { specialty, value }: Specialty): Worked {
  const wealth = wealthIn(realm, region);
  const bonus = realm.percentBonus('fundsIncome', region);
  const base = sum('{value} [{specialty}] x {wealth}', {
    value,
    specialty,
    wealth: wealth.working,
  });
  return { amount: bonus.on(wealth.amount.times(value)), working: bonus.working(base) };
}

function workedSpecialties(realm: Realm) {
  return staffed(realm, true).flatMap((region) => {
    const specialty = specialtyIn(realm, region);
    return specialty ? [{ region, specialty }] : [];
  });
}

export function specialtyIncome(realm: Realm): IncomeTerm[] {
  return workedSpecialties(realm).map(({ region, specialty }) => ({
    resource: 'funds',
    rule: MERCHANTS,
    ...yieldOf(realm, region, specialty),
  }));
}

export function fromSpecialties(realm: Realm): Source[] {
  return workedSpecialties(realm).map(({ specialty: { specialty, effect } }) => ({
    name: specialty,
    effect,
  }));
}

export const merchantWealth = houseRule({
  id: `${MERCHANTS}.wealth`,
  kind: number({ least: 0 }),
  default: 5,
  source: 'rulebook',
  meaning: words('A merchant’s wealth, before bonuses.'),
});
export const bonusPerWealth = houseRule({
  id: `${MERCHANTS}.bonus-per-wealth`,
  kind: percent({ least: 0 }),
  default: 0.02,
  source: 'rulebook',
  meaning: words(
    'What each point of a merchant’s wealth adds to the region’s trade power, once that is multiplied.',
  ),
});
export const fixedMultiplier = houseRule({
  id: `${MERCHANTS}.fixed-multiplier`,
  kind: flag(),
  default: false,
  source: 'rulebook',
  meaning: words(
    'A merchant always multiplies trade power by the starting wealth (5). Off, by the wealth with its bonuses.',
  ),
});
