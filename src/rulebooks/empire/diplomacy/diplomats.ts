/** While posted, a diplomat lifts the host's opinion and earns relation points. */
import { houseRule, order, phrase, reject, Rejection, sum } from '../../../engine';
import { term, whole, words, type Turn } from '../../../engine';
import { fromSlot, toSlot } from '../shared/agent-slots';
import { activeAgents, corps, post } from '../shared/agents';
import { realmNow, realms, type Realm } from '../shared/realm';
import { AGENTS } from '../tables/agents';
import { factions } from '../tables/factions';
import { relationOf, relations } from '../tables/relations';
import { DIPLOMACY, notForeign } from './relations';

export const diplomats = corps('diplomat', DIPLOMACY);

export const baseInfluence = houseRule({
  id: `${DIPLOMACY}.influence`,
  kind: whole({ least: 0 }),
  default: 5,
  source: 'rulebook',
  meaning: words('A diplomat’s influence, before bonuses.'),
});

function influenceAt(realm: Realm, other: string) {
  const [bonus, base] = [realm.bonus('diplomatInfluence'), realm.rule(baseInfluence)];
  const count = activeAgents(realm, diplomats).filter(({ host }) => host === other).length;
  const each = bonus.working(sum('{base}', { base }));
  return {
    influence: count * Math.max(0, bonus.on(base).floor()),
    working: sum('{count} [{agent}] x ({each})', { count, agent: AGENTS.diplomat, each }),
  };
}

/** What `other` thinks of a realm, with its diplomats there. */
export function opinionOf(realm: Realm, other: string): number {
  const base = realm.own(relations).find((row) => row.other === other)?.opinion ?? 0;
  return base + influenceAt(realm, other).influence;
}

const factionLabel = words('FACTION');

/** The faction that an agent goes to, and the one that they leave. */
export const hostSlots = () => ({
  host: toSlot(factions, factionLabel),
  from: fromSlot(factions, factionLabel),
});

const posted = phrase('Your diplomat is posted to {host}.');

export const sendDiplomat = order({
  rule: DIPLOMACY,
  verb: term('diplomat', { context: 'verb', also: 'send diplomat, send a diplomat' }),
  help: words('Posts a diplomat to another faction, free of charge.'),
  example: words('diplomat Anatolin'),
  slots: hostSlots(),
  apply(turn, { host, from: former }, { side }) {
    if (host === side) return reject(notForeign);
    const left = former === null ? undefined : { host: former };
    const result = post(turn, realmNow(turn, side), diplomats, { host }, left);
    return result instanceof Rejection ? result : posted({ host });
  },
});

export function diplomatsWork(turn: Turn): void {
  for (const realm of realms(turn)) {
    for (const other of new Set(activeAgents(realm, diplomats).map(({ host }) => host))) {
      if (other === null || other === realm.side) continue;
      const { influence, working } = influenceAt(realm, other);
      const relation = relationOf(turn, realm.side, other);
      turn.add(relations, relation, 'points', influence, { rule: DIPLOMACY, working });
    }
  }
}

/** After everything that moves an opinion. */
export function showOpinions(turn: Turn): void {
  for (const realm of realms(turn)) {
    for (const row of turn.where(relations, 'faction', realm.side)) {
      turn.set(relations, row, { withDiplomats: opinionOf(realm, row.other) });
    }
  }
}
