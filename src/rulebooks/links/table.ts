import { choice, number, optional, percent, reference, stockName } from '../../engine';
import { table, term, words } from '../../engine';
import type { Column, Kind, RowOf, Term, Value, Words } from '../../engine';
import { characters } from '../empire/tables/characters';
import { estateKinds } from '../empire/tables/estates';
import { regions } from '../empire/tables/regions';
import { championHeader, creatures } from '../islands/tables/creatures';
import { domains } from '../kiero/tables/domains';

export const KINDS = {
  transfer: term('transfer'),
  land: term('land'),
  city: term('city'),
  steward: term('steward'),
  champion: term('champion'),
};
export type LinkKind = keyof typeof KINDS;

/** Each kind of link fills some columns, so a GM may delete those of the kinds not in use. */
function detail<T extends Value>(kind: Kind<T>, header: Term, note: Words) {
  return {
    kind: optional(kind),
    header,
    note,
    dispensable: true,
  } as const satisfies Column<T | null>;
}

const share = () => percent({ least: 0, most: 1 });

export const linksName = term('Links');

export const links = table({
  id: 'links',
  name: linksName,
  about: words('What joins the rulebooks into one world, a row for each link. Only you see it.'),
  key: [
    'link',
    'from',
    'gives',
    'to',
    'receives',
    'domain',
    'region',
    'estate',
    'character',
    'champion',
  ],
  hidden: 'when empty',
  dispensable: true,
  columns: {
    link: {
      kind: choice(KINDS),
      header: term('Link'),
      note: words(
        'Choose a kind, then fill its columns and leave the others blank.\ntransfer: From, Gives, an amount or a share, To, Receives.\nland: Domain, Region.\ncity: Region, and perhaps From, To, Estate.\nsteward: Domain, Character.\nchampion: From, Champion, Character.',
      ),
    },
    from: detail(
      reference('side'),
      term('From'),
      words('transfer: the side that gives. city: a patron. champion: the island.'),
    ),
    gives: detail(
      stockName('from'),
      term('Gives'),
      words('transfer: which of its stocks, by the heading in its own tab.'),
    ),
    amount: detail(
      number({ least: 0 }),
      term('Amount'),
      words('transfer: so much each turn. An amount and shares add up.'),
    ),
    ofStock: detail(
      share(),
      term('Share of stock'),
      words('transfer: this much of what the stock holds at the end of the turn.'),
    ),
    ofIncome: detail(
      share(),
      term('Share of income'),
      words('transfer: this much of the turn’s income or harvest, before upkeep.'),
    ),
    to: detail(
      reference('side'),
      term('To'),
      words('transfer: the side that receives. city: the faction whose patron it is.'),
    ),
    receives: detail(
      stockName('to'),
      term('Receives'),
      words('transfer: which of its stocks is filled.'),
    ),
    rate: detail(
      number(),
      term('Rate'),
      words('transfer: how much arrives for each 1 that is given, such as 100 or 0.1. Blank is 1.'),
    ),
    domain: detail(
      reference(domains),
      domains.columns.domain.header,
      words('land and steward: the domain.'),
    ),
    region: detail(
      reference(regions),
      regions.columns.region.header,
      words('land: where the domain lies. city: where the city lies.'),
    ),
    estate: detail(
      reference(estateKinds),
      estateKinds.columns.estate.header,
      words('city: whose support the faction gains while its patron holds a majority in a race.'),
    ),
    character: detail(
      reference(characters),
      characters.columns.character.header,
      words('steward: who runs the domain. champion: as whom the champion serves.'),
    ),
    champion: detail(
      reference(creatures),
      championHeader,
      words('champion: which of the island’s champions.'),
    ),
  },
});

export type Link = RowOf<typeof links>;
export type Detail = Exclude<keyof Link, 'link'>;
