/**
 * One setting. Anatolin's regions are farmed as domains, and its treasury backs the Silk Guild in
 * its capital. Velmark's horsemen raid the march where Ashford lies, whose tribute leaves it no
 * stores and whose people are already restless: a failed harvest there may end in a riot.
 */
import { filled, intent, type Demo, type Filled, type Founding, type Language } from '../../engine';
import type { Column, RowOf, Table } from '../../engine';
import { nationNames, nations } from '../civilization/tables/nations';
import { patronNames } from '../diaspora/races';
import { patrons } from '../diaspora/tables';
import { landName, PLACES } from '../empire/founding/homeland';
import { merged } from '../empire/founding/start';
import { raid } from '../empire/siege/raid';
import { armies, troops } from '../empire/tables/armies';
import { characters, type Character } from '../empire/tables/characters';
import { ESTATES } from '../empire/tables/estates';
import { factions } from '../empire/tables/factions';
import { factionNames, nthName } from '../empire/tables/names';
import { regions } from '../empire/tables/regions';
import { STARTER_UNITS } from '../empire/tables/starter-units';
import { wars } from '../empire/tables/wars';
import { islands } from '../islands/tables/islands';
import { CHAMPION_NAMES, ISLAND_NAMES } from '../islands/tables/names';
import { domainNames, domains } from '../kiero/tables/domains';
import { links, type Link } from './table';

const HORSEMEN = 4;
/** The Silk Guild counts in coins, and Anatolin in chests of them. */
const COINS_TO_A_CHEST = 400;

function castIn(language: Language) {
  return {
    anatolin: nthName(factionNames, 0, language),
    velmark: nthName(factionNames, 1, language),
    capital: landName(0, PLACES.capital, language),
    harbour: landName(0, PLACES.harbour, language),
    march: landName(0, PLACES.eastMarch, language),
    frontier: landName(1, PLACES.westMarch, language),
    highmeadow: nthName(domainNames, 0, language),
    ashford: nthName(domainNames, 1, language),
    goldcrag: nthName(domainNames, 2, language),
    guild: nthName(patronNames, 0, language),
    skyhold: nthName(ISLAND_NAMES, 0, language),
    aria: nthName(CHAMPION_NAMES, 0, language),
    rome: nthName(nationNames, 0, language),
  };
}

export function demo(apart: Demo, { language }: Founding): Demo {
  if (!holds(apart, patrons, domains, factions)) return apart;

  const { velmark, march, ashford } = castIn(language);
  const tables = apart.tables
    .map(edited(regions, march, { control: 0 }))
    // Here the raid is Velmark's to make.
    .map(edited(domains, ashford, { raid: 'none' }));
  return {
    ...apart,
    tables: merged([...tables, ...raiders(language), filled(links, linksIn(apart, language))]),
    orders: [...apart.orders, [velmark, intent(raid, { army: 1, region: march })]],
  };
}

function holds({ tables }: Demo, ...wanted: Table[]): boolean {
  return wanted.every((table) => tables.some((each) => each.table.id === table.id));
}

function edited(home: Table, name: string, cells: RowOf<Table>) {
  const edit = (row: RowOf<Table>) => (row[home.key.join()] === name ? { ...row, ...cells } : row);
  return ({ table, rows }: Filled) => ({
    table,
    rows: table.id === home.id ? rows.map(edit) : rows,
  });
}

function raiders(language: Language): Filled[] {
  const { anatolin, velmark: faction, frontier: region } = castIn(language);
  const horse = STARTER_UNITS.filter(({ name }) => name.en === 'Light cavalry');
  return [
    filled(wars, [{ attacker: faction, defender: anatolin, since: 0 }]),
    filled(armies, [{ faction, army: 1, region, morale: 100, food: 800, manpower: 200 }]),
    filled(
      troops,
      horse.map(({ name }) => ({ faction, army: 1, unit: name[language], count: HORSEMEN })),
    ),
  ];
}

function linksIn(apart: Demo, language: Language): Partial<Link>[] {
  const { anatolin, capital, harbour, march, guild, ...cast } = castIn(language);
  const { highmeadow, ashford, goldcrag, skyhold, aria, rome } = cast;
  const { food, goods } = domains.columns;
  const { food: granary, funds } = factions.columns;
  const flow = (from: string, gives: Column, to: string, receives: Column): Partial<Link> => ({
    link: 'transfer',
    from,
    to,
    gives: gives.header[language],
    receives: receives.header[language],
  });
  const court = apart.tables
    .flatMap(({ table, rows }) => (table.id === characters.id ? (rows as Character[]) : []))
    .filter(({ faction }) => faction === anatolin);
  const whoIs = (role: Character['role']) =>
    court.find((each) => each.role === role)?.character ?? null;
  const fromTheSky: Partial<Link>[] = [
    { ...flow(skyhold, islands.columns.ore, rome, nations.columns.resource), ofStock: 0.5 },
    { link: 'champion', from: skyhold, champion: aria, character: whoIs('commander') },
  ];
  return [
    { link: 'land', domain: highmeadow, region: capital },
    { link: 'land', domain: ashford, region: march },
    { link: 'land', domain: goldcrag, region: harbour },
    { link: 'steward', domain: ashford, character: whoIs('courtier') },
    { ...flow(highmeadow, food, anatolin, granary), ofIncome: 0.2, rate: 0.1 },
    { ...flow(ashford, food, anatolin, granary), ofStock: 1, rate: 0.1 },
    { ...flow(goldcrag, goods, anatolin, funds), ofIncome: 0.1, rate: 0.1 },
    { ...flow(anatolin, funds, guild, patrons.columns.money), amount: 50, rate: COINS_TO_A_CHEST },
    {
      link: 'city',
      region: capital,
      from: guild,
      to: anatolin,
      estate: ESTATES.merchants[language],
    },
    ...(holds(apart, islands, nations) ? fromTheSky : []),
  ];
}
