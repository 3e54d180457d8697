import { bonusFrom, cached, clamp, exact, holdingsOf } from '../../../engine';
import { joined, noteList, only, sum } from '../../../engine';
import type { Audience, Bonus, Exact, Holdings, Source, Text, Turn, World } from '../../../engine';
import type { Benefit } from '../tables/effect';
import { factions, type Faction } from '../tables/factions';
import type { Modifier } from '../tables/modifiers';
import { regions, type Region } from '../tables/regions';
import { benefitsOf } from './bonuses';
import { factionsInPlay } from './fallen';
import { fromSpecialties } from './merchants';
import { fromStability, MOST_STABILITY } from './stability';

/** A faction with its bonuses collected. Every rule that a bonus can touch asks here. */
export interface Realm extends Holdings {
  readonly faction: Faction;
  /** The faction alone. */
  readonly audience: Audience;
  /** With bonuses. */
  readonly stability: number;
  /** Its land in the old world. A colony does not count as a region. */
  regions(): readonly Region[];
  /** The realm's bonuses; with a region, that region's own as well. */
  bonus(modifier: Modifier, region?: Region): Bonus;
  /**
   * For one region's own output, if it has a bonus of its own: that, with the realm's percentages.
   * The realm's flat bonuses are left out, since they count once and not in every region.
   */
  localBonus(modifier: Modifier, region: Region): Bonus | undefined;
  /** The percentages of `bonus` alone, for a part of an output whose flat bonuses count elsewhere. */
  percentBonus(modifier: Modifier, region?: Region): Bonus;
  /** For a modifier that is itself a rate or a chance: `+3` and `+3%` both add 0.03 to it. */
  rate(modifier: Modifier, region?: Region): Exact;
  /** The realm's `rate`, term by term, after the working of the base. */
  rateWorking(modifier: Modifier, base: Text): Text;
  /** With bonuses, as every test of control takes it. */
  control(region: Region): number;
}

export function realmOf(holdings: Holdings): Realm {
  const benefits = benefitsOf(holdings);
  const realm = realmWith(holdings, benefits);
  // Last, since the other bonuses decide how many merchants work, and in which regions.
  const traded = fromSpecialties(realm);
  return traded.length ? realmWith(holdings, [...benefits, ...traded]) : realm;
}

function percentsOf(sources: readonly Source[]): Source[] {
  return sources.map(({ name, effect }) => ({
    name,
    effect: effect.filter(({ percent }) => percent),
  }));
}

function realmWith(holdings: Holdings, benefits: readonly Benefit[]): Realm {
  const [faction] = holdings.own(factions);
  if (!faction) throw new Error(`${holdings.side} is no faction`);
  const everywhere: Source[] = benefits.filter(({ region }) => region === undefined);
  const lifted = bonusFrom(everywhere, 'stability').on(faction.stability).floor();
  const stability = clamp(lifted, -MOST_STABILITY, MOST_STABILITY);
  everywhere.unshift(...fromStability(holdings, stability));

  const bonuses = new Map<string, Bonus>();
  const bonus = (modifier: Modifier, at?: Region) => {
    const local = at ? benefits.filter(({ region }) => region === at.region) : [];
    return cached(bonuses, `${modifier} ${local[0]?.region ?? ''}`, () =>
      bonusFrom([...everywhere, ...local], modifier),
    );
  };
  const localBonus = (modifier: Modifier, at: Region) => {
    const local = benefits.filter(
      ({ region, effect }) =>
        region === at.region && effect.some(({ target }) => target === modifier),
    );
    if (local.length === 0) return undefined;
    return bonusFrom([...percentsOf(everywhere), ...local], modifier);
  };
  const percentBonus = (modifier: Modifier, at?: Region) => {
    const local = at ? benefits.filter(({ region }) => region === at.region) : [];
    return cached(bonuses, `%${modifier} ${local[0]?.region ?? ''}`, () =>
      bonusFrom(percentsOf([...everywhere, ...local]), modifier),
    );
  };
  const rateWorking = (modifier: Modifier, base: Text) => {
    const terms = everywhere.flatMap(({ name, effect }) =>
      effect
        .filter(({ target }) => target === modifier)
        .map(({ value, percent }) => {
          const size = exact(Math.abs(value)).over(percent ? 1 : 100);
          return sum('{sign} {size:%} [{name}]', { sign: value < 0 ? '-' : '+', size, name });
        }),
    );
    return joined([base, ...terms], ' ');
  };
  const rate = (modifier: Modifier, at?: Region) => {
    const { flat, percent } = bonus(modifier, at);
    return flat.over(100).plus(percent);
  };
  return {
    ...holdings,
    faction,
    stability,
    bonus,
    localBonus,
    percentBonus,
    rate,
    rateWorking,
    audience: only(holdings.side),
    regions: () => holdings.own(regions).filter(({ kind }) => kind === 'land'),
    control: (region) =>
      clamp(rate('control', region).times(100).plus(region.control).floor(), -100, 100),
  };
}

/** As things stand: for orders, which each see what the ones before have bought. */
export function realmNow(world: World, side: string): Realm {
  return realmOf(holdingsOf(world, side));
}

const fixed = noteList<Realm>();

/** The step after which bonuses no longer change in this turn. */
export function fixBonuses(turn: Turn): void {
  for (const side of factionsInPlay(turn)) turn.note(fixed, realmNow(turn, side));
}

/** Every realm in play, with the bonuses fixed for this settlement; outside one, as they stand. */
export function realms(turn: Turn): readonly Realm[] {
  const settled = turn.notes(fixed);
  return settled.length ? settled : factionsInPlay(turn).map((side) => realmNow(turn, side));
}

export function realmIn(turn: Turn, side: string): Realm {
  return turn.notes(fixed).find((realm) => realm.side === side) ?? realmNow(turn, side);
}
