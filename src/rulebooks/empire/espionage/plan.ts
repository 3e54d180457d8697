/** On autopilot a faction spies on any but its allies, and now and then strikes. */
import { intent, type Intent, type Random } from '../../../engine';
import { activeAgents, freeAgents, headcount } from '../shared/agents';
import type { Realm } from '../shared/realm';
import { factions } from '../tables/factions';
import type { FactionPurse } from '../tables/prices';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { treatyWith } from '../tables/treaties';
import { ODDS } from './kinds';
import { networks } from './networks';
import { hatchPlot } from './plots';
import { sendSpy, spies } from './spies';

const CHANCE_TO_MOVE = 0.08;
const CHANCE_TO_STRIKE = 0.3;

export function plan(realm: Realm, _purse: FactionPurse, random: Random): Intent[] {
  if (!realm.rule(SYSTEMS.espionage)) return [];
  const rivals = realm
    .all(factions)
    .map(({ faction }) => faction)
    .filter((other) => other !== realm.side && treatyWith(realm, other) !== 'alliance');
  return [
    ...posting(realm, rivals, random),
    ...rivals.flatMap((rival) => plotting(realm, rival, random)),
  ];
}

function posting(realm: Realm, rivals: readonly string[], random: Random): Intent[] {
  // A lone spy goes abroad: at home they would cancel a rival's, and nothing would ever happen.
  const posts = headcount(realm, spies) > 1 ? [realm.side, ...rivals] : rivals;
  const hosts = activeAgents(realm, spies).flatMap(({ host }) => host ?? []);
  const vacant = posts.filter((host) => !hosts.includes(host));
  if (vacant.length === 0) return [];
  const host = random.pick(vacant);
  if (freeAgents(realm, spies) > 0) return [intent(sendSpy, { host, from: null })];
  const from = hosts.find((each) => !posts.includes(each) || random.chance(CHANCE_TO_MOVE));
  return from === undefined ? [] : [intent(sendSpy, { host, from })];
}

/** Never an assault: what happens to someone's character is for a person to choose. */
function plotting(realm: Realm, victim: string, random: Random): Intent[] {
  const network = realm.own(networks).find(({ host }) => host === victim)?.network ?? 0;
  const affordable = (['rumours', 'sabotage'] as const).filter(
    (kind) => realm.rule(ODDS[kind].cost) <= network,
  );
  const theirs = realm
    .all(regions)
    .filter(({ faction, kind }) => faction === victim && kind === 'land');
  if (affordable.length === 0 || theirs.length === 0 || !random.chance(CHANCE_TO_STRIKE)) return [];
  return [
    intent(hatchPlot, {
      kind: random.pick(affordable),
      victim,
      target: random.pick(theirs).region,
    }),
  ];
}
