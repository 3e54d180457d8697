/** Where merchants are sent, by a player or by the autopilot. */
import { joined, order, phrase, reject, Rejection, slot, term, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { fromSlot, toSlot } from '../shared/agent-slots';
import { activeAgents, isAt, post, postInWords, type AgentPost } from '../shared/agents';
import { merchants, MERCHANTS } from '../shared/merchants';
import { producing } from '../shared/production';
import { realmNow, realms, type Realm } from '../shared/realm';
import { ownRegion } from '../shared/slots';
import { agents } from '../tables/agents';
import { specialties } from '../tables/goods';
import { pay, priceRule } from '../tables/prices';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';

export const movePrice = priceRule(
  `${MERCHANTS}.move-price`,
  { diplomatic: 25 },
  'rulebook',
  words('The price of moving a merchant who has a post.'),
);

interface Named {
  readonly region: string | null;
  readonly specialty: string | null;
}

export function isTaken(realm: Realm, place: AgentPost): boolean {
  return activeAgents(realm, merchants).some((each) => isAt(each, place));
}

/** Those of the realm's regions that have it, the ones that produce first. */
function postsOn(realm: Realm, { region, specialty }: Named): AgentPost[] {
  return [...new Set([...producing(realm), ...realm.regions()])]
    .filter((each) => each.specialty === specialty && (region ?? each.region) === each.region)
    .map((each) => ({ region: each.region, onSpecialty: true }));
}

function destination(turn: Turn, realm: Realm, named: Named): AgentPost | Rejection {
  const { region, specialty } = named;
  const owned = region === null ? undefined : ownRegion(turn, realm.side, region);
  if (owned instanceof Rejection) return owned;
  if (specialty === null) {
    return region === null ? reject(whereTo) : vacant(realm, [{ region, onSpecialty: false }]);
  }
  const posts = postsOn(realm, named);
  if (posts.length > 0) return vacant(realm, posts);
  return reject(region === null ? notFound({ specialty }) : notFoundIn({ specialty, region }));
}

function vacant(realm: Realm, posts: readonly AgentPost[]): AgentPost | Rejection {
  const free = posts.find((each) => !isTaken(realm, each));
  return free ?? reject(taken({ place: joined(posts.map(postInWords)) }));
}

/** A region alone means the merchant on its trade, or else the one on its specialty. */
function origin(realm: Realm, named: Named): AgentPost | Rejection | undefined {
  const { region, specialty } = named;
  if (specialty !== null) {
    const held = postsOn(realm, named)
      .reverse()
      .find((each) => isTaken(realm, each));
    return held ?? reject(notWorked({ specialty }));
  }
  if (region === null) return undefined;
  return {
    region,
    onSpecialty:
      !isTaken(realm, { region, onSpecialty: false }) &&
      isTaken(realm, { region, onSpecialty: true }),
  };
}

const regionLabel = words('REGION');
const specialtyLabel = words('SPECIALTY');

export const sendMerchant = order({
  rule: MERCHANTS,
  system: SYSTEMS.trade,
  verb: term('merchant', {
    context: 'verb',
    also: 'send merchant, send a merchant, move merchant',
  }),
  help: words(
    'Posts a merchant in one of your regions, or on one of your specialties. Moving one costs diplomatic points.',
  ),
  example: words('merchant to Stonehaven'),
  slots: {
    specialty: slot.maybe(toSlot(specialties, specialtyLabel)),
    region: slot.maybe(toSlot(regions, regionLabel)),
    fromSpecialty: fromSlot(specialties, specialtyLabel),
    fromRegion: fromSlot(regions, regionLabel),
  },
  apply(turn, args, { side }) {
    const realm = realmNow(turn, side);
    const to = destination(turn, realm, args);
    if (to instanceof Rejection) return to;
    const from = origin(realm, { region: args.fromRegion, specialty: args.fromSpecialty });
    if (from instanceof Rejection) return from;
    const posted = post(turn, realm, merchants, to, from);
    if (posted instanceof Rejection) return posted;

    const working = setsUp({ place: postInWords(to) });
    if (!posted.moved) return working;
    return pay(turn, realm.faction, turn.rule(movePrice), { rule: MERCHANTS, working }) ?? working;
  },
});

/** One whose region or specialty is gone is free again, so the next post costs nothing. */
export function bringMerchantsHome(turn: Turn): void {
  if (!turn.rule(SYSTEMS.trade)) return;
  for (const realm of realms(turn)) {
    for (const agent of realm.own(agents).filter((each) => each.agent === 'merchant')) {
      const region = realm.regions().find((each) => each.region === agent.region);
      if (region && (!agent.onSpecialty || region.specialty !== null)) continue;
      turn.remove(agents, agent);
      const told = comesHome({ faction: realm.side, place: postInWords(agent) });
      turn.tell(MERCHANTS, told, realm.audience);
    }
  }
}

const whereTo = words('Name the region or the specialty that the merchant is to work.');
const notFoundIn = phrase('{specialty} is not the specialty of {region}.');
const notFound = phrase('None of your regions has the specialty {specialty}.');
const taken = phrase('There is room for one merchant only, and yours is there: {place}.');
const notWorked = phrase('No merchant of yours works {specialty}.');
const setsUp = phrase('A merchant sets up in {place}.');
const comesHome = phrase(
  'A merchant of {faction} has lost their post and returns to court: {place}.',
);
