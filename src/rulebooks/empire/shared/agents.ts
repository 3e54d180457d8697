/** How many agents a realm has, and how one is given a post. */
import { houseRule, inEveryLanguage, joined, phrase, range } from '../../../engine';
import { reject, Rejection, whole } from '../../../engine';
import type { HouseRule, Text, Turn } from '../../../engine';
import { AGENTS, agents, type Agent, type AgentKind } from '../tables/agents';
import type { Modifier } from '../tables/modifiers';
import type { Realm } from './realm';

/** The agents of one kind. */
export interface Corps {
  readonly kind: AgentKind;
  readonly modifier: Modifier;
  /** To be listed among its chapter's house rules. */
  readonly atStart: HouseRule<number>;
}

/** Where an agent works. */
export type AgentPost =
  { readonly host: string } | { readonly region: string; readonly onSpecialty: boolean };

const MODIFIER_OF = {
  missionary: 'missionaries',
  merchant: 'merchants',
  diplomat: 'diplomats',
  spy: 'spies',
} as const satisfies Record<AgentKind, Modifier>;

/** Markers for the slot that names the post which an agent leaves. */
export const FROM = {
  after: ['from', 'из', 'от', '기존', 'depuis'],
  endings: ['에서', '에게서', '부터', '로부터', '으로부터'],
};

export function corps(kind: AgentKind, rule: string): Corps {
  const atStart = houseRule({
    id: `${rule}.at-start`,
    kind: whole({ least: 0 }),
    default: 1,
    source: 'rulebook',
    meaning: inEveryLanguage(howMany({ agent: AGENTS[kind] })),
  });
  return { kind, modifier: MODIFIER_OF[kind], atStart };
}

/** Posted or not. */
export function headcount(realm: Realm, { modifier, atStart }: Corps): number {
  return Math.max(0, realm.bonus(modifier).on(realm.rule(atStart)).floor());
}

/** Those with a post and within the realm's limit, by number. */
export function activeAgents(realm: Realm, of: Corps): Agent[] {
  const limit = headcount(realm, of);
  return realm
    .own(agents)
    .filter(({ agent, number }) => agent === of.kind && number <= limit)
    .filter(({ host, region }) => (of.kind === 'merchant' ? region : host) !== null)
    .sort((a, b) => a.number - b.number);
}

/** How many wait at court. */
export function freeAgents(realm: Realm, of: Corps): number {
  return headcount(realm, of) - activeAgents(realm, of).length;
}

export function isAt(agent: Agent, place: AgentPost): boolean {
  return 'host' in place
    ? agent.host === place.host
    : agent.region === place.region && agent.onSpecialty === place.onSpecialty;
}

export function postInWords(place: AgentPost | Agent): Text {
  if (!('region' in place) || place.region === null) {
    return () => ('host' in place ? (place.host ?? '') : '');
  }
  const { region } = place;
  return place.onSpecialty ? specialtyOf({ region }) : () => region;
}

/**
 * Gives an agent a post: the one at `from`; or else a free one; or else a posted one, if there is
 * no doubt from where. Whether several may share a post is for the caller to check.
 */
export function post(
  turn: Turn,
  realm: Realm,
  of: Corps,
  to: AgentPost,
  from?: AgentPost,
): { readonly moved: boolean } | Rejection {
  const cells = { host: null, region: null, onSpecialty: false, ...to };
  const active = activeAgents(realm, of);
  if (!from && freeAgents(realm, of) > 0) {
    const taken = new Set(active.map(({ number }) => number));
    const number = range(1, active.length).find((each) => !taken.has(each)) ?? active.length + 1;
    const idle = realm.own(agents).find((row) => row.agent === of.kind && row.number === number);
    if (idle) turn.set(agents, idle, cells);
    else turn.insert(agents, { faction: realm.side, agent: of.kind, number, ...cells });
    return { moved: false };
  }
  const mover = whoMoves(active, of, to, from);
  if (mover instanceof Rejection) return mover;
  turn.set(agents, mover, cells);
  return { moved: true };
}

function whoMoves(active: readonly Agent[], { kind }: Corps, to: AgentPost, from?: AgentPost) {
  const agent = AGENTS[kind];
  const named = from ? active.filter((each) => isAt(each, from)) : active;
  if (named.length === 0) {
    return reject(from ? noneThere({ agent, place: postInWords(from) }) : hasNone({ agent }));
  }
  const elsewhere = named.filter((each) => !isAt(each, to));
  const last = elsewhere[elsewhere.length - 1];
  if (!last) return reject(alreadyThere({ agent, place: postInWords(to) }));
  const apart = elsewhere.filter((each, at) => elsewhere.findIndex(sharesWith(each)) === at);
  if (apart.length > 1) return reject(whichOne({ agent, places: joined(apart.map(postInWords)) }));
  return last;
}

function sharesWith({ host, region, onSpecialty }: Agent) {
  return (other: Agent) =>
    other.host === host && other.region === region && other.onSpecialty === onSpecialty;
}

const howMany = phrase('Agents of this kind that a faction has before bonuses: {agent}.');
const hasNone = phrase('You have no {agent} to send.');
const noneThere = phrase('You have no {agent} there: {place}.');
const alreadyThere = phrase('Your {agent} is already there: {place}.');
const whichOne = phrase(
  'No {agent} is free. Add “from” and the post of the one to move: {places}.',
);
const specialtyOf = phrase('{region} (specialty)');
