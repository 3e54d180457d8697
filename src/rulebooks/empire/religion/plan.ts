import { intent, type Intent, type Random } from '../../../engine';
import { activeAgents, freeAgents } from '../shared/agents';
import type { Realm } from '../shared/realm';
import { factions } from '../tables/factions';
import { expulsions } from './expulsion-table';
import { missionaries, sendMissionary, shareFaith } from './missionaries';

/** The autopilot preaches abroad only from this much unity at home. */
const SECURE = 30;
const ZEAL = 0.1;

export function planMissions(realm: Realm, random: Random): Intent[] {
  const { side, faction } = realm;
  const send = (host: string, from: string | null) => [intent(sendMissionary, { host, from })];
  if (freeAgents(realm, missionaries) > 0) return send(side, null);

  const posted = activeAgents(realm, missionaries);
  const abroad = posted.find(({ host }) => host !== side);
  if (abroad) return faction.unity < 0 ? send(side, abroad.host) : [];

  const closed = realm.own(expulsions).map(({ host }) => host);
  const heathen = realm
    .all(factions)
    .filter((other) => !shareFaith(faction, other) && !closed.includes(other.faction));
  const zealous = posted.length > 0 && heathen.length > 0 && faction.unity >= SECURE;
  return zealous && random.chance(ZEAL) ? send(random.pick(heathen).faction, side) : [];
}
