import { reference, table, term, whole, words } from '../../../engine';
import { factionHeader } from '../tables/columns';
import { factions } from '../tables/factions';
import { SYSTEMS } from '../tables/systems';

export const expulsions = table({
  id: 'empire.expulsions',
  name: term('Expulsions'),
  about: words('Where a faction’s missionaries may not go.'),
  key: ['faction', 'host'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.religion,
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whose missionaries were expelled.'),
      audience: 'owner',
    },
    host: {
      kind: reference(factions),
      header: term('Expelled by'),
      note: words('The realm that is closed to them.'),
      audience: 'owner',
    },
    turns: {
      kind: whole({ least: 1 }),
      header: term('Turns left'),
      note: words('Counting the coming turn.'),
      audience: 'owner',
      role: 'state',
    },
  },
});
