import { intent, type Intent, type Random } from '../../../engine';
import { fieldArmies } from '../forces/army-limit';
import { isHostile } from '../forces/ground';
import { atlasOf } from '../forces/map';
import { headcount, ranksOf } from '../forces/strength';
import type { Realm } from '../shared/realm';
import { hasGlut } from '../shared/riches';
import { battles } from '../tables/battles';
import type { FactionPurse } from '../tables/prices';
import { regions } from '../tables/regions';
import { raid } from './raid';

const RAIDING = 0.15;

/** Now and then an army raids an unfortified neighbour instead of marching. */
export function plan(realm: Realm, _purse: FactionPurse, random: Random): Intent[] {
  if (hasGlut(realm)) return [];
  const fronts = realm.all(battles).map(({ region }) => region);
  return fieldArmies(realm)
    .filter(({ service, region }) => service === 'land' && !fronts.includes(region))
    .filter(({ fleet }) => fleet === null)
    .filter((army) => headcount(ranksOf(realm, army)) > 0)
    .flatMap(({ army, region }) => {
      const prey = atlasOf(realm.all(regions))
        .neighbours(region)
        .filter((place) => place.kind === 'land' && isHostile(realm, place) && place.fort === 0);
      if (prey.length === 0 || !random.chance(RAIDING)) return [];
      return intent(raid, { army, region: random.pick(prey).region });
    });
}
