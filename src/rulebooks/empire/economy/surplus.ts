/** What the autopilot does with the funds that every other chapter has left it. */
import { addUp, groupBy, intent, total, type Intent } from '../../../engine';
import { basesOf, type MapRegion } from '../forces/ground';
import { reservesOf } from '../forces/muster';
import { disband, priceToRecruit, recruit } from '../forces/recruit';
import { supplyLimit } from '../forces/supply-limit';
import { harvestOf } from '../shared/production';
import type { Realm } from '../shared/realm';
import { hasGlut, hasSurplus, RESERVE } from '../shared/riches';
import { buildingKinds, buildings, type BuildingKind } from '../tables/buildings';
import type { Modifier } from '../tables/modifiers';
import { price, type FactionPurse, type Price } from '../tables/prices';
import { isOccupied, totalDevelopment, type Region } from '../tables/regions';
import { unitKinds } from '../tables/units';
import { enemiesOf } from '../tables/wars';
import { build, demolish, priceToBuild } from './build';
import { capacityOf, expand, priceToExpand } from './capacity';
import { develop, priceToDevelop } from './develop';
import { foodPerUnit, upkeep } from './upkeep';

/** Kept for a first muster, and for research and ideas. */
const KEPT = { food: 1000, military: 100, administrative: 100, diplomatic: 100 } as const;

/** The most of its food that its units may take. A fleet over the army limit doubles it. */
const UPKEEP_SHARE = 0.4;

const BRINGS_FUNDS: readonly string[] = [
  'fundsIncome',
  'tradePower',
  'mercantilism',
] satisfies Modifier[];

type Kind = Pick<BuildingKind, 'building' | 'cost' | 'effect'>;

/** A realm with more than it can spend has no use for these. */
function bringsFunds({ effect }: Kind): boolean {
  return effect.every(({ target }) => BRINGS_FUNDS.includes(target));
}

const fundsIn = (due: Price) => due.find(({ target }) => target === 'funds')?.value ?? 0;

/** It has the last call on the purse. */
export function planSurplus(realm: Realm, purse: FactionPurse): Intent[] {
  if (!hasSurplus(realm)) return [];
  // An army at war draws a full load of food at a time.
  const forArmies = enemiesOf(realm).length > 0 ? supplyLimit(realm) : 0;
  purse.spend(price({ food: Math.min(forArmies, purse.holds('food')) }));
  return [planGarrisons, planBuildings, planDevelopment].flatMap((plan) => plan(realm, purse));
}

/** One in each region, the dearest first. A full region is expanded, or in a glut loses a source of funds. */
function planBuildings(realm: Realm, purse: FactionPurse): Intent[] {
  const kinds = [...realm.all(buildingKinds)].sort((a, b) => fundsIn(b.cost) - fundsIn(a.cost));
  const standing = groupBy(realm.all(buildings), ({ region }) => region);
  return landOf(realm).flatMap((site) => {
    const { region } = site;
    const here = kinds.filter(({ building }) =>
      standing.get(region)?.some((row) => row.building === building),
    );
    const isFull = here.length >= capacityOf(realm, site);
    const old = isFull && hasGlut(realm) ? here.find(bringsFunds) : undefined;
    const room = isFull && !old ? priceToExpand(realm, site).due : [];
    const kind = kinds.find(
      (each) =>
        !here.includes(each) &&
        !bringsFunds(each) &&
        spendSpare(purse, [...room, ...priceToBuild(realm, each)]),
    );
    if (!kind) return [];
    return [
      ...(old ? [intent(demolish, { region, building: old.building })] : []),
      ...(isFull && !old ? [intent(expand, { region })] : []),
      intent(build, { region, building: kind.building }),
    ];
  });
}

/** Culture takes funds. Vitality brings the food and manpower without which they cannot be spent. */
function planDevelopment(realm: Realm, purse: FactionPurse): Intent[] {
  return landOf(realm).flatMap((site) => {
    const development = (['culture', 'vitality'] as const).find((each) =>
      spendSpare(purse, priceToDevelop(realm, site, each)),
    );
    return development ? intent(develop, { region: site.region, development }) : [];
  });
}

/** A unit of the best kind for each region, the emptiest first. Once food is short, it replaces an old one. */
function planGarrisons(realm: Realm, purse: FactionPurse): Intent[] {
  const [best] = realm
    .all(unitKinds)
    .filter(
      ({ service, technology }) => service === 'land' && technology <= realm.faction.militaryTech,
    )
    .sort((a, b) => b.strength - a.strength || b.technology - a.technology);
  if (!best) return [];
  const eaten = total(upkeep(realm).map(({ amount }) => amount.negated())).toNumber();
  let food = harvestOf(realm) * UPKEEP_SHARE - eaten;
  const reserves = groupBy(reservesOf(realm, 'land'), ({ region }) => region);
  const heads = ({ region }: MapRegion) => addUp(reserves.get(region) ?? [], ({ count }) => count);
  return basesOf(realm, 'land')
    .sort((a, b) => heads(a) - heads(b))
    .flatMap(({ region }) => {
      const isFed = food >= realm.rule(foodPerUnit);
      // In war the old ones may have been called up.
      const old =
        isFed || enemiesOf(realm).length > 0
          ? undefined
          : reserves.get(region)?.find(({ unit }) => unit !== best.unit);
      if (!(isFed || old) || !spendSpare(purse, priceToRecruit(best, 1))) return [];
      if (isFed) food -= realm.rule(foodPerUnit);
      return [
        ...(old ? [intent(disband, { count: 1, unit: old.unit, region })] : []),
        intent(recruit, { count: 1, unit: best.unit, region }),
      ];
    });
}

/** The poorest first, as room and development cost least there. */
function landOf(realm: Realm): Region[] {
  return realm
    .regions()
    .filter((region) => !isOccupied(region))
    .sort((a, b) => totalDevelopment(a) - totalDevelopment(b));
}

function spendSpare(purse: FactionPurse, due: Price): boolean {
  const kept = Object.entries({ ...KEPT, funds: RESERVE }) as [
    keyof typeof KEPT | 'funds',
    number,
  ][];
  const leavesEnough = kept.every(([stock, least]) => {
    const cost = due.reduce((all, { target, value }) => all + (target === stock ? value : 0), 0);
    return cost === 0 || purse.holds(stock) - cost >= least;
  });
  return leavesEnough && purse.spend(due);
}
