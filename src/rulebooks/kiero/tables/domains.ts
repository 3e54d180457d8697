import {
  choice,
  nameColumn,
  nicknamesColumn,
  number,
  optional,
  orElse,
  table,
  term,
  whole,
  words,
  type RowOf,
} from '../../../engine';
import { perResource, resourceHeaders } from './resources';

const RAIDS = {
  none: term('none', { also: 'no, -' }),
  small: term('small', { also: 'small raid' }),
  large: term('large', { also: 'large raid' }),
  invasion: term('invasion'),
};
export type Raid = keyof typeof RAIDS;
export const raidKind = orElse(choice(RAIDS), 'none');

const GODS = {
  none: RAIDS.none,
  blessed: term('blessed', { also: 'blessing' }),
  cursed: term('cursed', { also: 'curse' }),
};
export type Gods = keyof typeof GODS;
export const godsKind = orElse(choice(GODS), 'none');

/** The domains of the demo. */
export const domainNames = [
  term('Highmeadow'),
  term('Ashford'),
  term('Goldcrag'),
  term('Reedmere'),
  term('Oakhold'),
  term('Wolfdale'),
  term('Clearwell'),
  term('Thornwick'),
  term('Larkfield'),
  term('Coldharbour'),
];

export const domainHeader = term('Domain');

export const domains = table({
  id: 'kiero.domains',
  name: term('Domains'),
  about: words('Each domain’s people, fortunes and stores. Each is a side.'),
  key: ['domain'],
  owner: 'domain',
  nicknames: 'nicknames',
  known: domainNames,
  columns: {
    domain: nameColumn(domainHeader, words('Its name.', { context: 'domain' })),
    families: {
      kind: optional(whole({ least: 0 })),
      header: term('Families'),
      alsoHeaded: ['Nombre de familles'],
      note: words('How many it can assign to its hexes. Blank: no limit.'),
      audience: 'owner',
    },
    stewardship: {
      kind: optional(whole()),
      header: term('Stewardship'),
      note: words(
        'The steward’s skill. Less a roll of 3d6, it modifies every harvest of the turn. Blank: no roll.',
      ),
      audience: 'owner',
      role: 'linked',
    },
    margin: {
      kind: optional(whole()),
      header: term('Margin'),
      note: words('A margin of success to use in place of the steward’s roll. The turn clears it.'),
      audience: 'owner',
      role: 'state',
    },
    raid: {
      kind: raidKind,
      header: term('Raid'),
      alsoHeaded: ['Raids', 'Invasion', 'Invasions', 'Raids ou Invasions'],
      note: words('A raid or an invasion spoils the coming harvest. The turn clears it.'),
      audience: 'public',
      role: 'state',
    },
    gods: {
      kind: godsKind,
      header: term('Gods'),
      note: words('A blessing or a curse lasts until you change it.'),
      audience: 'public',
    },
    ...perResource((resource) => ({
      kind: orElse(number({ least: 0 }), 0),
      header: resourceHeaders[resource],
      note: words('In store.'),
      audience: 'owner' as const,
      role: 'stock' as const,
    })),
    nicknames: nicknamesColumn,
  },
});

export type Domain = RowOf<typeof domains>;
