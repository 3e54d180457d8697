import { orElse, table, term, whole, words, type RowOf, type Turn } from '../../../engine';
import { parties } from '../tables/relations';
import { SYSTEMS } from '../tables/systems';

export const networks = table({
  id: 'empire.networks',
  name: term('Spy networks'),
  about: words('What spies have built. A faction’s network at home is its counter-intelligence.'),
  key: ['faction', 'host'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.espionage,
  columns: {
    faction: parties.faction,
    host: {
      ...parties.other,
      header: term('Built in'),
      note: words('Another faction; or, for counter-intelligence, the same one.'),
    },
    network: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Network'),
      alsoHeaded: ['방첩망'],
      note: words('Abroad it pays for plots. At home it is spent on obstructing foreign spies.'),
      audience: 'owner',
      role: 'stock',
    },
  },
});

export function networkOf(turn: Turn, faction: string, host: string): RowOf<typeof networks> {
  return turn.find(networks, faction, host) ?? turn.insert(networks, { faction, host });
}
