/** At home a spy builds counter-intelligence; abroad, a network, and may bring back news. */
import { addUp, exact, groupBy, houseRule, only, order } from '../../../engine';
import { phrase, Rejection, sum, term, whole, words } from '../../../engine';
import type { Occasion, Turn } from '../../../engine';
import { hostSlots } from '../diplomacy/diplomats';
import { dossier, TOPICS, type Topic } from '../diplomacy/dossier';
import { activeAgents, corps, post } from '../shared/agents';
import { realmNow, realms, type Realm } from '../shared/realm';
import { AGENTS } from '../tables/agents';
import { SYSTEMS } from '../tables/systems';
import { networkOf, networks } from './networks';

export const SPIES = 'empire/spies';

export const spies = corps('spy', SPIES);

export function spiesWork(turn: Turn): void {
  const intrusions: Intrusion[] = [];
  for (const realm of realms(turn)) {
    for (const [host, posted] of groupBy(activeAgents(realm, spies), (spy) => spy.host)) {
      if (host === null) continue;
      const built = build(turn, realm, host, posted.length);
      if (host === realm.side) continue;
      intrusions.push({ intruder: realm.side, host, built });
      for (let tries = posted.length; tries > 0; tries--) listen(turn, realm, host);
    }
  }
  for (const realm of realms(turn)) {
    obstruct(
      turn,
      realm,
      intrusions.filter(({ host }) => host === realm.side),
    );
  }
}

export const sendSpy = order({
  rule: SPIES,
  system: SYSTEMS.espionage,
  verb: term('spy', { context: 'verb', also: 'send spy, send a spy' }),
  help: words('Posts a spy to a faction, free of charge. Name your own for counter-intelligence.'),
  example: words('spy on Anatolin'),
  slots: hostSlots(),
  apply(turn, { host, from }, { side }) {
    const left = from === null ? undefined : { host: from };
    const result = post(turn, realmNow(turn, side), spies, { host }, left);
    if (result instanceof Rejection) return result;
    return host === side ? atHome : abroad({ host });
  },
});

function skillOf(realm: Realm): number {
  return Math.max(0, realm.bonus('spySkill').on(realm.rule(baseSkill)).floor());
}

function triesSkill(turn: Turn, realm: Realm, occasion: Occasion): boolean {
  const skill = skillOf(realm);
  return skill > 0 && turn.dice.chance(exact(skill).over(100), occasion);
}

/** Returns what a realm's spies there have added. */
function build(turn: Turn, realm: Realm, host: string, count: number): number {
  const base = sum('{base}', { base: realm.rule(baseSkill) });
  const each = realm.bonus('spySkill').working(base);
  const working = sum('{count} [{agent}] x ({each})', { count, agent: AGENTS.spy, each });
  const built = count * skillOf(realm);
  turn.add(networks, networkOf(turn, realm.side, host), 'network', built, { rule: SPIES, working });
  return built;
}

interface Intrusion {
  readonly intruder: string;
  readonly host: string;
  readonly built: number;
}

/** Intruders share what there is in proportion, rounded down, so that none is met first. */
function obstruct(turn: Turn, realm: Realm, intrusions: readonly Intrusion[]): void {
  const { side: host } = realm;
  const guard = turn.find(networks, host, host);
  const all = addUp(intrusions, ({ built }) => built);
  if (!guard || all === 0) return;
  const available = Math.min(guard.network, all);
  let spent = 0;
  for (const { intruder, built } of intrusions) {
    const points = exact(available).times(built).over(all).floor();
    if (points === 0) continue;
    spent += points;
    const cause = { rule: SPIES, working: obstructed({ points }) };
    turn.add(networks, networkOf(turn, intruder, host), 'network', -points, cause);
    // The label names the intruder, so the roll is the GM's alone.
    if (
      triesSkill(turn, realm, {
        rule: SPIES,
        subject: [host, 'expose', { side: intruder }],
        audience: 'gm',
      })
    ) {
      turn.tell(SPIES, exposed({ host, intruder }), realm.audience);
    }
  }
  // In one sum, which does not say how many intruders there were.
  turn.add(networks, guard, 'network', -spent, {
    rule: SPIES,
    working: obstructing({ points: spent }),
  });
}

export function drawTopic(turn: Turn, rule: string, side: string, host: string): Topic {
  const occasion = { rule, subject: [side, 'topic', { side: host }], audience: only(side) };
  return turn.dice.draw(Object.keys(TOPICS) as Topic[], occasion);
}

function listen(turn: Turn, realm: Realm, host: string): void {
  const { side, audience } = realm;
  if (!triesSkill(turn, realm, { rule: SPIES, subject: [side, 'news', { side: host }], audience }))
    return;
  turn.tell(
    SPIES,
    news({ fact: dossier(turn, host, drawTopic(turn, SPIES, side, host)) }),
    audience,
  );
}

export const baseSkill = houseRule({
  id: `${SPIES}.skill`,
  kind: whole({ least: 0 }),
  default: 15,
  source: 'rulebook',
  meaning: words('A spy’s skill, before bonuses.'),
});

const abroad = phrase('Your spy is posted to {host}.');
const atHome = words('Your spy keeps watch at home.');
const obstructed = phrase('-{points} [counter-intelligence]');
const obstructing = phrase('-{points} [foreign spying obstructed]');
const exposed = phrase('The counter-intelligence of {host} uncovers a spy of {intruder}.');
const news = phrase('News from your spy. {fact}');
