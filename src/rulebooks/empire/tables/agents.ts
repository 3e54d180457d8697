import { choice, flag, optional, reference, table, term, whole, words } from '../../../engine';
import type { RowOf } from '../../../engine';
import { factionHeader, regionHeader } from './columns';
import { factions } from './factions';
import { regions } from './regions';

export const AGENTS = {
  missionary: term('missionary'),
  merchant: term('merchant'),
  diplomat: term('diplomat'),
  spy: term('spy'),
};
export type AgentKind = keyof typeof AGENTS;

export const agents = table({
  id: 'empire.agents',
  name: term('Agents'),
  about: words('The agents who have a post. The others wait at court, and have no row.'),
  key: ['faction', 'agent', 'number'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whom they serve.'),
      audience: 'owner',
    },
    agent: {
      kind: choice(AGENTS),
      header: term('Agent'),
      note: words('Of what kind.', { context: 'agent' }),
      audience: 'owner',
    },
    number: {
      kind: whole({ least: 1 }),
      header: term('Number'),
      note: words('Among those of their kind. One past the faction’s limit does nothing.'),
      audience: 'owner',
    },
    host: {
      kind: optional(reference(factions)),
      header: term('Posted to'),
      note: words('For a missionary, a diplomat or a spy: a faction, perhaps their own.'),
      audience: 'owner',
      role: 'state',
    },
    region: {
      kind: optional(reference(regions)),
      header: regionHeader,
      note: words('For a merchant.'),
      audience: 'owner',
      role: 'state',
    },
    onSpecialty: {
      kind: flag(),
      header: term('On its specialty'),
      note: words('The merchant works the region’s specialty rather than its trade.'),
      audience: 'owner',
      role: 'state',
    },
  },
});

export type Agent = RowOf<typeof agents>;
