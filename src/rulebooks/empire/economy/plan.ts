/** The autopilot's housekeeping. It has first call on the purse, so it often leaves it alone. */
import { groupBy, intent, type Intent, type Random } from '../../../engine';
import { isIdle } from '../shared/production';
import type { Realm } from '../shared/realm';
import { hasSurplus } from '../shared/riches';
import { buildingKinds, buildings } from '../tables/buildings';
import type { FactionPurse } from '../tables/prices';
import { totalDevelopment } from '../tables/regions';
import { DEVELOPMENTS, type Development } from '../tables/stocks';
import { build, priceToBuild } from './build';
import { capacityOf, expand, priceToExpand } from './capacity';
import { FULL_CONTROL } from './control';
import { develop, priceToDevelop } from './develop';
import { pacify, pacifyPrice } from './pacify';
import { priceToStabilise, stabilise } from './stabilise';

type Plan = (realm: Realm, purse: FactionPurse, random: Random) => Intent[];

const keepOrder: Plan = (realm, purse) => {
  const [nearest] = realm
    .regions()
    .filter((region) => region.control < FULL_CONTROL && isIdle(realm, realm.control(region)))
    .sort((a, b) => realm.control(b) - realm.control(a));
  return nearest && purse.spend(realm.rule(pacifyPrice))
    ? [intent(pacify, { region: nearest.region })]
    : [];
};

const steady: Plan = (realm, purse, random) => {
  const price = priceToStabilise(realm, realm.faction.stability);
  const wanted = realm.stability < 0 || (realm.stability < 2 && random.chance(0.25));
  return price && wanted && purse.spend(price) ? [intent(stabilise, {})] : [];
};

const construct: Plan = (realm, purse, random) => {
  if (hasSurplus(realm)) return [];
  const [land, kinds] = [realm.regions(), realm.all(buildingKinds)];
  if (land.length === 0 || kinds.length === 0 || !random.chance(0.6)) return [];
  const standing = groupBy(realm.all(buildings), ({ region }) => region);
  const roomy = land.filter((at) => (standing.get(at.region)?.length ?? 0) < capacityOf(realm, at));
  if (roomy.length === 0) {
    const site = random.pick(land);
    const paid = purse.spend(priceToExpand(realm, site).due);
    return paid ? [intent(expand, { region: site.region })] : [];
  }
  const [{ region }, kind] = [random.pick(roomy), random.pick(kinds)];
  const { building } = kind;
  const isNew = !standing.get(region)?.some((row) => row.building === building);
  return isNew && purse.spend(priceToBuild(realm, kind))
    ? [intent(build, { region, building })]
    : [];
};

const grow: Plan = (realm, purse, random) => {
  const [poorest] = [...realm.regions()].sort((a, b) => totalDevelopment(a) - totalDevelopment(b));
  if (!poorest || hasSurplus(realm) || !random.chance(0.3)) return [];
  const development = random.pick(Object.keys(DEVELOPMENTS) as Development[]);
  return purse.spend(priceToDevelop(realm, poorest, development))
    ? [intent(develop, { region: poorest.region, development })]
    : [];
};

export const plan: Plan = (realm, purse, random) =>
  [keepOrder, steady, construct, grow].flatMap((each) => each(realm, purse, random));
