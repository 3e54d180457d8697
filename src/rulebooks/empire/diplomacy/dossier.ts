/** What can be found out about a faction. A diplomat hears the talk of the court; a spy, any of it. */
import { joined, phrase, sum, term, words } from '../../../engine';
import type { Text, World } from '../../../engine';
import { postInWords } from '../shared/agents';
import { realmNow, type Realm } from '../shared/realm';
import { AGENTS, agents } from '../tables/agents';
import { characters, ROLES, rulerOf, STATS, type Character } from '../tables/characters';
import { factions } from '../tables/factions';
import { RESOURCES, type Resource } from '../tables/stocks';

export const COURT_TOPICS = {
  ruler: term('ruler'),
  technology: term('technology', { also: 'tech' }),
  stability: term('stability'),
};

export const TOPICS = {
  ...COURT_TOPICS,
  stocks: term('stocks', { also: 'treasury, funds' }),
  control: term('control'),
  characters: term('characters'),
  agents: term('agents', { also: 'spies' }),
};
export type Topic = keyof typeof TOPICS;

const item = (name: Text | string, value: Text | number) => sum('{name} {value}', { name, value });

function portrayed(character: Character): Text {
  const stats = Object.entries(STATS).map(([id, name]) =>
    item(name, character[id as keyof typeof STATS]),
  );
  return sum('{name} ({stats})', { name: character.character, stats: joined(stats) });
}

const FACTS: Record<Topic, (realm: Realm) => Text[]> = {
  ruler: (realm) => {
    const ruler = rulerOf(realm);
    return ruler ? [portrayed(ruler)] : [];
  },
  technology: ({ faction }) =>
    (['militaryTech', 'administrativeTech', 'diplomaticTech'] as const).map((column) =>
      item(factions.columns[column].header, faction[column]),
    ),
  stability: ({ stability }) => [sum('{stability:+}', { stability })],
  stocks: ({ faction }) =>
    Object.entries(RESOURCES).map(([id, name]) => item(name, faction[id as Resource])),
  control: (realm) => realm.regions().map((region) => item(region.region, realm.control(region))),
  characters: (realm) =>
    realm
      .own(characters)
      .filter(({ role }) => role !== 'dead')
      .map(({ character, role }) => sum('{character} ({role})', { character, role: ROLES[role] })),
  agents: (realm) =>
    realm
      .own(agents)
      .map((row) => sum('{agent} → {post}', { agent: AGENTS[row.agent], post: postInWords(row) })),
};

const entry = phrase('{faction}, {topic}: {facts}.');
const nothing = words('nothing to report');

/** One true fact, as things stand. The caller answers for who is told. */
export function dossier(world: World, faction: string, topic: Topic): Text {
  const facts = FACTS[topic](realmNow(world, faction));
  return entry({ faction, topic: TOPICS[topic], facts: facts.length ? joined(facts) : nothing });
}
