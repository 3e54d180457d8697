import { choice, listOf, name, nicknamesColumn, optional, orElse, percent } from '../../../engine';
import { prose, reference, selfReferring, table, term, whole, words } from '../../../engine';
import type { Column, Holdings, Kind, RowOf, Term, Words } from '../../../engine';
import { GIVEN_NAMES } from './character-names';
import { factionHeader } from './columns';
import { factions } from './factions';
import { officeHeader, offices } from './offices';
import { tactics } from './tactics';

/** A title is read as the role that it plays. */
export const ROLES = {
  ruler: term('ruler', {
    also: 'monarch, sovereign, emperor, empress, king, queen, sultan, khan, doge',
  }),
  heir: term('heir', { also: 'heiress, crown prince, crown princess' }),
  commander: term('commander', { also: 'general, admiral, marshal, captain, knight' }),
  courtier: term('courtier', {
    also: 'minister, chancellor, adviser, advisor, consort, queen consort, prince, princess',
  }),
  child: term('child'),
  dead: term('dead'),
};

const SEXES = {
  male: term('male', { also: 'man, m' }),
  female: term('female', { also: 'woman, f' }),
};

export const MOST_TACTICS = 4;

/** The first three have the ids of the monarch points that they bring in. */
export const STATS = {
  military: term('Military'),
  administrative: term('Administration'),
  diplomatic: term('Diplomacy'),
  martial: term('Martial'),
  magic: term('Magic'),
  mage: term('Mage level'),
};
export type Stat = keyof typeof STATS;

/** Martial and magic grow no further by themselves. The GM may type more. */
export const USUAL_POWER = { least: 1, most: 100 };

function stat(header: Term, note: Words, kind = orElse(whole({ least: 0 }), 1)) {
  return { kind, header, note, audience: 'owner', role: 'stock' } as const satisfies Column;
}

const oneToSix = words('Usually from 1 to 6. You may type more, or 0.');
const oneToHundred = words('Usually from 1 to 100. You may type more, or 0.');

/** Unlike prose it is not trimmed: text art is drawn with its spaces. */
const textArt: Kind<string> = { ...prose(), read: ({ value }) => String(value) };

const tabName = term('Characters');

export const characters = selfReferring(tabName, (self) =>
  table({
    id: 'empire.characters',
    name: tabName,
    about: words('Rulers, their families and their servants.'),
    key: ['character'],
    owner: 'faction',
    nicknames: 'nicknames',
    known: Object.values(GIVEN_NAMES).flat(),
    columns: {
      character: {
        kind: name(),
        header: term('Character'),
        note: words('Their name in the story.'),
        audience: 'owner',
      },
      faction: {
        kind: reference(factions),
        header: factionHeader,
        note: words('Whom they serve.'),
        audience: 'owner',
        role: 'state',
      },
      role: {
        kind: orElse(choice(ROLES), 'courtier'),
        header: term('Role'),
        note: words('A faction has one ruler, whose stats bring in its monarch points.'),
        audience: 'owner',
        role: 'state',
      },
      military: stat(STATS.military, oneToSix),
      administrative: stat(STATS.administrative, oneToSix),
      diplomatic: stat(STATS.diplomatic, oneToSix),
      martial: stat(STATS.martial, oneToHundred),
      magic: stat(STATS.magic, oneToHundred),
      mage: stat(STATS.mage, words('From 0 to 3.'), orElse(whole({ least: 0, most: 3 }), 0)),
      tactics: {
        kind: listOf(reference(tactics)),
        header: tactics.name,
        note: words('Up to 4, separated by commas.'),
        audience: 'owner',
        role: 'state',
        width: 200,
      },
      office: {
        kind: optional(reference(offices)),
        header: officeHeader,
        note: words('The office that they hold as an adviser.'),
        audience: 'owner',
        role: 'state',
        width: 130,
      },
      sex: {
        kind: optional(choice(SEXES)),
        header: term('Sex'),
        note: words('Needed only to have children.'),
        audience: 'owner',
      },
      partner: {
        kind: optional(reference(self)),
        header: term('Spouse or lover'),
        note: words('It is enough that one of the two names the other.'),
        audience: 'owner',
      },
      fertility: {
        kind: orElse(percent({ least: -1, most: 1 }), 0),
        header: term('Fertility'),
        note: words('Added to the chance of conceiving, such as 10%.'),
        audience: 'owner',
      },
      portrait: {
        kind: textArt,
        header: term('Portrait'),
        note: words(
          'The picture or text art (AA) that stands for them. It is no part of their name.',
        ),
        audience: 'owner',
        dispensable: true,
      },
      nicknames: { ...nicknamesColumn, audience: 'owner' },
    },
  }),
);

export type Character = RowOf<typeof characters>;

export function rulerOf(holdings: Holdings): Character | undefined {
  return holdings.own(characters).find(({ role }) => role === 'ruler');
}

export function isAlive({ role }: Character): boolean {
  return role !== 'dead';
}

/** A ruler does not advise, nor do children or the dead. */
export function canAdvise({ role }: Character): boolean {
  return role !== 'ruler' && role !== 'child' && role !== 'dead';
}
