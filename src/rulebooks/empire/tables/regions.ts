import {
  choice,
  listOf,
  name,
  nicknamesColumn,
  optional,
  orElse,
  reference,
} from '../../../engine';
import { houseRule, selfReferring, table, term, whole, words } from '../../../engine';
import type { Column, RowOf, Term, Words } from '../../../engine';
import { factionHeader, regionHeader } from './columns';
import { factions } from './factions';
import { routeHeader, specialties, specialtyHeader, tradeRoutes } from './goods';
import { MODIFIERS } from './modifiers';
import { regionNames } from './names';
import { DEVELOPMENTS, type Development } from './stocks';

export const REGION_KINDS = {
  land: term('land', { context: 'region' }),
  sea: term('sea'),
  newWorld: term('new world'),
};

function development(header: Term, note: Words) {
  const kind = orElse(whole({ least: 0 }), 0);
  return { kind, header, note, audience: 'public', role: 'stock' } as const satisfies Column;
}

export const startingCapacity = houseRule({
  id: 'empire/capacity.start',
  kind: whole({ least: 1 }),
  default: 3,
  source: 'rulebook',
  meaning: words('The buildings that a region has room for at the start.'),
});

const tab = term('Regions');

export const regions = selfReferring(tab, (self) =>
  table({
    id: 'empire.regions',
    name: tab,
    about: words('The map: land and sea zones.'),
    key: ['region'],
    owner: 'faction',
    nicknames: 'nicknames',
    known: regionNames,
    columns: {
      region: {
        kind: name(),
        header: regionHeader,
        alsoHeaded: ['프로빈스'],
        note: words('Its name.', { context: 'region' }),
        audience: 'public',
      },
      faction: {
        kind: optional(reference(factions)),
        header: factionHeader,
        alsoHeaded: ['국가', '소유 세력'],
        note: words('Its owner, if it has one.'),
        audience: 'public',
        role: 'state',
      },
      vitality: development(DEVELOPMENTS.vitality, words('Brings food and manpower.')),
      wealth: development(DEVELOPMENTS.wealth, words('Brings funds and trade power.')),
      culture: development(DEVELOPMENTS.culture, words('Brings prosperity.')),
      control: {
        kind: orElse(whole({ least: -100, most: 100 }), 100),
        header: MODIFIERS.control,
        note: words(
          'From -100 to 100, before bonuses. At 50 or less nothing is produced. Blank is 100.',
        ),
        audience: 'owner',
        role: 'stock',
      },
      expansions: {
        kind: orElse(whole({ least: 0 }), 0),
        header: term('Added capacity'),
        asTotal: {
          header: term('Capacity'),
          note: words(
            'The buildings that it has room for, in all. Blank is what every region starts with.',
          ),
          base: startingCapacity,
        },
        note: words('Room for buildings, beyond what every region starts with.'),
        audience: 'public',
        role: 'stock',
      },
      fort: {
        kind: orElse(whole({ least: 0 }), 0),
        header: MODIFIERS.fort,
        alsoHeaded: ['요새 Lv', '요새 레벨'],
        note: words('The level of its fort, before walls and other bonuses.'),
        audience: 'public',
        role: 'stock',
      },
      occupier: {
        kind: optional(reference(factions)),
        header: term('Occupied by'),
        note: words('Who holds it after a siege. It yields nothing meanwhile.'),
        audience: 'public',
        role: 'state',
      },
      route: {
        kind: optional(reference(tradeRoutes)),
        header: routeHeader,
        alsoHeaded: ['무역권'],
        note: words('The one that it lies on.'),
        audience: 'public',
      },
      specialty: {
        kind: optional(reference(specialties)),
        header: specialtyHeader,
        note: words('If it has one.'),
        audience: 'public',
        role: 'state',
      },
      kind: {
        kind: orElse(choice(REGION_KINDS), 'land'),
        header: term('Kind'),
        note: words('Blank is land.'),
        audience: 'public',
      },
      neighbours: {
        kind: listOf(reference(self)),
        header: term('Neighbours'),
        note: words('Separated by commas. It is enough for one of the two to name the other.'),
        audience: 'public',
      },
      nicknames: nicknamesColumn,
    },
  }),
);

export type Region = RowOf<typeof regions>;

export function totalDevelopment({ vitality, wealth, culture }: Pick<Region, Development>): number {
  return vitality + wealth + culture;
}

/** A GM who gives a region to its occupier need not clear the other cell. */
export function isOccupied({ faction, occupier }: Pick<Region, 'faction' | 'occupier'>): boolean {
  return occupier !== null && occupier !== faction;
}
