import { intent, type Intent, type Random } from '../../../engine';
import { freeAgents } from '../shared/agents';
import { merchants, multiplierIn, specialtyIn, yieldOf } from '../shared/merchants';
import { producing } from '../shared/production';
import type { Realm } from '../shared/realm';
import { hasSurplus } from '../shared/riches';
import type { FactionPurse } from '../tables/prices';
import { mercantilismPrice, raiseMercantilism } from './mercantilism';
import { isTaken, sendMerchant } from './postings';
import { powerIn, tradePower } from './power';

/** What the autopilot takes a specialty's effect to be worth, in funds a turn. */
const EFFECT_WORTH = 8;

/** Free merchants take the vacant posts that pay best. A rich realm wants only the specialties' effects. */
export function planMerchants(realm: Realm): Intent[] {
  const free = freeAgents(realm, merchants);
  if (free === 0) return [];
  const rate = realm.rate('mercantilism').plus(realm.faction.mercantilism);
  const posts = producing(realm).flatMap((land) => {
    const [{ region }, good] = [land, specialtyIn(realm, land)];
    const gain = powerIn(realm, land).amount.times(multiplierIn(realm, land).amount.minus(1));
    const trade = { region, specialty: null, worth: gain.times(rate) };
    if (!good) return [trade];
    const worth = yieldOf(realm, land, good).amount.plus(EFFECT_WORTH);
    return [trade, { region, specialty: good.specialty, worth }];
  });
  return posts
    .filter(({ specialty }) => specialty !== null || !hasSurplus(realm))
    .filter(({ region, specialty }) => !isTaken(realm, { region, onSpecialty: specialty !== null }))
    .filter(({ worth }) => worth.above(0))
    .sort((a, b) => b.worth.compare(a.worth))
    .slice(0, free)
    .map(({ region, specialty }) =>
      intent(sendMerchant, { region, specialty, fromRegion: null, fromSpecialty: null }),
    );
}

/** Below this much trade power, the autopilot has better uses for its points. */
const WORTH_IT = 100;

export function planMercantilism(realm: Realm, purse: FactionPurse, random: Random): Intent[] {
  const keen =
    !hasSurplus(realm) && random.chance(0.1) && !tradePower(realm).amount.below(WORTH_IT);
  return keen && purse.spend(realm.rule(mercantilismPrice)) ? [intent(raiseMercantilism, {})] : [];
}
