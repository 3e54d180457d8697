import { between, clamp, houseRule, only, order, percent } from '../../../engine';
import { phrase, reject, Rejection, term, whole, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { hostSlots } from '../diplomacy/diplomats';
import { activeAgents, corps, post } from '../shared/agents';
import { realmNow, realms } from '../shared/realm';
import { factions, type Faction } from '../tables/factions';
import { SYSTEMS } from '../tables/systems';
import { expulsions } from './expulsion-table';

const RULE = 'empire/missionaries';
const MOST_UNITY = 100;

export const missionaries = corps('missionary', RULE);

export const sendMissionary = order({
  rule: RULE,
  system: SYSTEMS.religion,
  verb: term('missionary', { context: 'verb', also: 'send missionary, send a missionary, preach' }),
  help: words(
    'Posts a missionary, at home or abroad. Unity rises among your own faith, and falls in another.',
  ),
  example: words('missionary to Anatolin'),
  slots: hostSlots(),
  apply(turn, { host, from }, { side }) {
    const ban = turn.find(expulsions, side, host);
    if (ban) return reject(barred({ host, turn: turn.turn + ban.turns }));
    const left = from === null ? undefined : { host: from };
    const posted = post(turn, realmNow(turn, side), missionaries, { host }, left);
    if (posted instanceof Rejection) return posted;
    const news = arrives({ faction: side, host });
    if (host !== side) turn.tell(RULE, news, only(host));
    return news;
  },
});

type Believer = Pick<Faction, 'religion'>;

export function shareFaith(one: Believer, other: Believer): boolean {
  const creed = ({ religion }: Believer) => religion.trim().toLowerCase();
  return creed(one) === creed(other);
}

/** Each has a chance to move unity by 0..strength: up among its own faith, down in another. */
export function preach(turn: Turn): void {
  const chance = turn.rule(preachingChance);
  if (!turn.rule(SYSTEMS.religion) || chance === 0) return;
  for (const realm of realms(turn)) {
    const { side, audience } = realm;
    const strength = realm.bonus('missionaryStrength').on(turn.rule(missionaryStrength)).floor();
    if (strength <= 0) continue;
    for (const { host, number } of activeAgents(realm, missionaries)) {
      if (host === null || turn.find(expulsions, side, host)) continue;
      const occasion = (...more: string[]) => ({
        rule: RULE,
        subject: [side, number, ...more],
        audience,
      });
      if (!turn.dice.chance(chance, occasion())) continue;
      const { total } = turn.dice.roll(between(0, strength), occasion('unity'));
      if (total === 0) continue;

      const flock = turn.get(factions, host);
      const change = shareFaith(realm.faction, flock) ? total : -total;
      // The roll is told whole: a change cut short would give away the host's unity.
      const working = preaches({ faction: side, host, change });
      turn.add(factions, flock, 'unity', change, { rule: RULE, working });
      turn.tell(RULE, working, host === side ? audience : only(side, host));
    }
  }
  limitUnity(turn);
}

/** Once all have preached, so that it does not matter who was heard first. */
function limitUnity(turn: Turn): void {
  for (const flock of turn.rows(factions)) {
    const limit = clamp(flock.unity, -MOST_UNITY, MOST_UNITY);
    const cause = { rule: RULE, working: stopsAt({ limit }) };
    turn.add(factions, flock, 'unity', limit - flock.unity, cause);
  }
}

export const missionaryStrength = houseRule({
  id: `${RULE}.strength`,
  kind: whole({ least: 0 }),
  default: 5,
  source: 'rulebook',
  meaning: words('The most by which a missionary moves unity at once, before bonuses.'),
});
export const preachingChance = houseRule({
  id: `${RULE}.chance`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.25,
  source: 'rulebook',
  meaning: words('Each missionary’s chance of preaching in a turn.'),
});

const barred = phrase('{host} has expelled your missionaries. They may return in turn {turn}.');
const arrives = phrase('A missionary of {faction} begins work in {host}.');
const preaches = phrase('A missionary of {faction} preaches in {host}: unity {change:+}.');
const stopsAt = phrase('unity stops at {limit}');
