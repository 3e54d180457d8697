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
  meaning: words(
    'A diplomat’s influence, before bonuses.',
    'Влияние дипломата без бонусов.',
    '보너스를 뺀 외교관의 영향력.',
    'L’influence d’un diplomate, avant les bonus.',
  ),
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

const factionLabel = words('FACTION', 'ДЕРЖАВА', '세력', 'FACTION');

/** The faction that an agent goes to, and the one that they leave. */
export const hostSlots = () => ({
  host: toSlot(factions, factionLabel),
  from: fromSlot(factions, factionLabel),
});

const posted = phrase(
  'Your diplomat is posted to {host}.',
  'Ваш дипломат направлен в державу {host}.',
  '외교관을 {host}에 배치했습니다.',
  'Votre diplomate est en poste chez {host}.',
);

export const sendDiplomat = order({
  rule: DIPLOMACY,
  verb: term(
    'diplomat',
    'дипломат',
    '외교관',
    'diplomate',
    'send diplomat, send a diplomat, отправить дипломата, 외교관 배치, 외교관 파견, envoyer un diplomate',
  ),
  help: words(
    'Posts a diplomat to another faction, free of charge.',
    'Бесплатно направляет дипломата в другую державу.',
    '외교관을 타세력에 배치합니다. 비용은 없습니다.',
    'Envoie un diplomate chez une autre faction, sans frais.',
  ),
  example: words(
    'diplomat Anatolin',
    'дипломат в Анатолин',
    '아나톨린에 외교관',
    'diplomate chez Anatolin',
  ),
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
