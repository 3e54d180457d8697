import { flag, number, optional, orElse, reference, table, term, whole } from '../../../engine';
import { words, type Column, type RowOf, type Term } from '../../../engine';
import { factionHeader, regionHeader } from './columns';
import { factions } from './factions';
import { regions } from './regions';
import { RESOURCES } from './stocks';
import { SYSTEMS } from './systems';

const sender = {
  kind: reference(factions),
  header: factionHeader,
  note: words('Who sent it.'),
  audience: 'owner',
} as const satisfies Column;

const progress = {
  kind: orElse(whole(), 0),
  header: term('Progress'),
  note: words('It arrives at 100, and is lost at -50.'),
  audience: 'owner',
  role: 'stock',
} as const satisfies Column;

export const expeditions = table({
  id: 'empire.expeditions',
  name: term('Expeditions'),
  about: words('Who is looking for the new world, and who has found it.'),
  key: ['faction'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.colonies,
  columns: {
    faction: sender,
    progress,
    discovered: {
      kind: flag(),
      header: term('Discovered'),
      note: words('Once this is ticked, the faction may send settlers.'),
      audience: 'owner',
      role: 'state',
    },
  },
});

export const settlers = table({
  id: 'empire.settlers',
  name: term('Settlers'),
  about: words('The parties on their way to found a colony.'),
  key: ['faction', 'region'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.colonies,
  columns: {
    faction: sender,
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where it is bound.'),
      audience: 'owner',
    },
    progress,
  },
});

function store(header: Term) {
  const note = words('What is stored in the colony.');
  const kind = orElse(whole({ least: 0 }), 0);
  return { kind, header, note, audience: 'owner', role: 'stock' } as const satisfies Column;
}

export const colonies = table({
  id: 'empire.colonies',
  name: term('Colonies'),
  about: words(
    'What each colony has stored. Its owner, development and control are in the Regions tab.',
  ),
  key: ['region'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.colonies,
  columns: {
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('A region of the new world.'),
      audience: 'public',
    },
    faction: {
      kind: optional(reference(factions)),
      header: factionHeader,
      note: words('A copy. Change the owner in the Regions tab.'),
      audience: 'public',
      role: 'state',
    },
    food: { ...store(RESOURCES.food), alsoHeaded: ['식민지 식량'] },
    funds: { ...store(RESOURCES.funds), alsoHeaded: ['식민지 자금'] },
    prosperity: { ...store(RESOURCES.prosperity), alsoHeaded: ['식민지 번영'] },
    addedValue: {
      kind: orElse(number({ least: 0 }), 0),
      header: term('Added value'),
      note: words('What its specialty has gained in value, here alone.'),
      audience: 'owner',
      role: 'stock',
    },
    independent: {
      kind: flag(),
      header: term('Independent'),
      note: words('It has broken away, and nobody may settle it.'),
      audience: 'public',
      role: 'state',
    },
  },
});

export type Party = RowOf<typeof settlers>;
export type ColonyStore = RowOf<typeof colonies>;
