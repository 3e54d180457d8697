import {
  name,
  nicknamesColumn,
  optional,
  orElse,
  outOfMaximum,
  percent,
  prose,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { Column, RowOf, Term, Words } from '../../../engine';
import { factionHeader } from './columns';
import { MODIFIERS } from './modifiers';
import { factionNames } from './names';
import { RESOURCES, tickets, unity, type Field } from './stocks';

function stock(header: Term, note: Words, least = 0, most?: number) {
  const kind = orElse(whole({ least, most }), 0);
  return { kind, header, note, audience: 'owner', role: 'stock' } as const satisfies Column;
}

const monarchPoints = words('Monarch points, which the ruler’s stats bring in.');
const level = words('Its level, from 0.');

export const factions = table({
  id: 'empire.factions',
  name: term('Factions'),
  about: words('The realms and their stocks. A faction of the GM’s needs no more than a name.'),
  key: ['faction'],
  owner: 'faction',
  nicknames: 'nicknames',
  known: factionNames,
  columns: {
    faction: {
      kind: name(),
      header: factionHeader,
      alsoHeaded: ['국가'],
      note: words('Its name.', { context: 'faction' }),
      audience: 'public',
    },
    food: stock(RESOURCES.food, words('Feeds the troops, and makes room to build.')),
    manpower: {
      ...stock(RESOURCES.manpower, words('People fit to serve. Vitality sets the maximum.')),
      kind: outOfMaximum(orElse(whole({ least: 0 }), 0)),
    },
    funds: stock(RESOURCES.funds, words('Money.')),
    prosperity: stock(RESOURCES.prosperity, words('Buys research, ideas and characters’ growth.')),
    gems: stock(RESOURCES.gems, words('Spent on spells.')),
    faith: stock(RESOURCES.faith, words('Spent on religious acts.')),
    military: stock(RESOURCES.military, monarchPoints),
    administrative: stock(RESOURCES.administrative, monarchPoints),
    diplomatic: stock(RESOURCES.diplomatic, monarchPoints),
    stability: stock(MODIFIERS.stability, words('From -3 to +3, before bonuses.'), -3, 3),
    mercantilism: {
      kind: orElse(percent({ least: 0 }), 0.2),
      header: MODIFIERS.mercantilism,
      note: words(
        'The share of trade power that becomes funds each turn, before bonuses. Blank is 20%.',
      ),
      audience: 'owner',
      role: 'stock',
    },
    militaryTech: stock(term('Military technology'), level),
    administrativeTech: stock(term('Administrative technology'), level),
    diplomaticTech: stock(term('Diplomatic technology'), level),
    religion: {
      kind: prose(),
      header: term('Religion'),
      note: words('Any name. Factions with the same one share a faith.'),
      audience: 'public',
      width: 130,
    },
    unity: stock(unity, words('From -100 to 100. It brings faith, or revolts.'), -100, 100),
    tickets: stock(tickets, words('Each rerolls one roll.')),
    fell: {
      kind: optional(whole({ least: 0 })),
      header: term('Fell in turn'),
      note: words('When it lost its last region. It is out of play until it has one again.'),
      audience: 'public',
      role: 'state',
    },
    nicknames: nicknamesColumn,
  },
});

export type Faction = RowOf<typeof factions>;

export const techColumn = <F extends Field>(field: F) => `${field}Tech` as const;
