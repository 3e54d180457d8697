import {
  choice,
  flag,
  listOf,
  optional,
  orElse,
  outOfMaximum,
  percent,
  reference,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { Column, RowOf, Term, Words } from '../../../engine';
import { characters } from './characters';
import { factionHeader, regionHeader } from './columns';
import { factions } from './factions';
import { MODIFIERS } from './modifiers';
import { regions } from './regions';
import { standingCommands } from './standing-commands';
import { RESOURCES } from './stocks';
import { SERVICES, unitKinds, units } from './units';

export const armyHeader = term('Army', { also: 'fleet' });
const moraleHeader = term('Morale');

const faction = {
  kind: reference(factions),
  header: factionHeader,
  note: words('Whose it is.', { context: 'army' }),
  audience: 'owner',
} as const satisfies Column;

const army = {
  kind: whole({ least: 1 }),
  header: armyHeader,
  note: words('Its number among the faction’s armies and fleets.'),
  audience: 'owner',
} as const satisfies Column;

function stock(header: Term, note: Words, blank = 0) {
  const kind = orElse(whole({ least: 0 }), blank);
  return { kind, header, note, audience: 'owner', role: 'stock' } as const satisfies Column;
}

const carried = words('Carried as supplies.');

export const armies = table({
  id: 'empire.armies',
  name: term('Armies'),
  about: words('The armies and fleets in the field. Their units are in Troops.'),
  key: ['faction', 'army'],
  owner: 'faction',
  columns: {
    faction,
    army,
    service: {
      ...unitKinds.columns.service,
      kind: orElse(choice(SERVICES), 'land'),
      audience: 'owner',
    },
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where it is.'),
      audience: 'owner',
      role: 'state',
    },
    destination: {
      kind: optional(reference(regions)),
      header: term('Bound for'),
      note: words('It moves one step a turn.'),
      audience: 'owner',
      role: 'state',
    },
    fleet: {
      kind: optional(whole({ least: 1 })),
      header: term('Carried by'),
      note: words(
        'The number of the fleet that carries this army, or is coming to fetch it. In the fleet’s sea zone, the army is aboard.',
      ),
      audience: 'owner',
      role: 'state',
      dispensable: true,
    },
    commander: {
      kind: optional(reference(characters)),
      header: term('Commander'),
      note: words('Tactics and feats are theirs.'),
      audience: 'owner',
      role: 'state',
    },
    mages: {
      kind: listOf(reference(characters)),
      header: term('Mages'),
      note: words(
        'Those who go with it besides its commander, separated by commas. Any of them may cast its spell.',
      ),
      audience: 'owner',
      role: 'state',
      dispensable: true,
    },
    morale: {
      ...stock(moraleHeader, words('At 0 it loses a battle. Blank is 100.'), 100),
      kind: outOfMaximum(orElse(whole({ least: 0 }), 100)),
    },
    food: stock(RESOURCES.food, carried),
    manpower: stock(RESOURCES.manpower, carried),
    discipline: {
      kind: orElse(percent({ least: 0 }), 0),
      header: MODIFIERS.discipline,
      note: words('Its own, before the realm’s bonuses.'),
      audience: 'owner',
      role: 'stock',
    },
    ...standingCommands,
    retreatUnder: {
      kind: optional(whole({ least: 1 })),
      header: term('Retreat under'),
      note: words('With less morale than this it tries to retreat. Blank: never.'),
      audience: 'owner',
      role: 'state',
    },
    fed: {
      kind: optional(whole({ least: 0 })),
      header: term('Last ate on turn'),
      note: words('An army that has eaten in a battle does not eat again at the end of that turn.'),
      audience: 'owner',
      role: 'state',
    },
    garrison: {
      kind: flag(),
      header: term('Garrison'),
      note: words('Raised for a siege. It eats no supplies, and is outside the army limit.'),
      audience: 'owner',
    },
  },
});

export type Army = RowOf<typeof armies>;

export const troops = table({
  id: 'empire.troops',
  name: term('Troops'),
  about: words('The units that are in an army or fleet. The others are in Units.'),
  key: ['faction', 'army', 'unit'],
  owner: 'faction',
  columns: { faction, army, unit: units.columns.unit, count: units.columns.count },
});

export type Troop = RowOf<typeof troops>;
