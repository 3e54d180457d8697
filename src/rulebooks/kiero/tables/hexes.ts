import {
  addUp,
  inEveryLanguage,
  nameColumn,
  nicknamesColumn,
  number,
  optional,
  orElse,
  phrase,
  reference,
  table,
  term,
  whole,
  words,
  type RowOf,
  type Term,
} from '../../../engine';
import { domainHeader, domains } from './domains';
import { water } from './kinds';
import { resourceHeaders, RESOURCES, type Resource } from './resources';
import { terrainHeader, terrains } from './terrains';

export const hexHeader = term('Hex');

const resourceFigure = phrase('{resource} {figure}');

/** `Food potential`, in each language's own word order. */
function headerOf(resource: Resource, what: Term): Term {
  const header = resourceHeaders[resource];
  return {
    ...inEveryLanguage(resourceFigure({ resource: header, figure: what })),
    also: [`${header.fr} ${what.fr}`, `${header.ru} ${what.ru}`],
  };
}

/** The rulebook also has `Objet` in the singular, and each resource by its initial. */
function inShort(resource: Resource, what: string): string[] {
  const { fr } = resourceHeaders[resource];
  return [fr.charAt(0), fr.replace(/s$/, '')].flatMap((it) => [`${what} ${it}`, `${it} ${what}`]);
}

const potentialOf = (resource: Resource) =>
  ({
    kind: optional(number({ least: 0 })),
    header: headerOf(resource, words('potential')),
    alsoHeaded: inShort(resource, 'Potentiel'),
    note: words('Each point employs 100 families. Leave it blank to have it rolled, or type any.'),
    audience: 'public',
    role: 'state',
  }) as const;

const familiesOf = (resource: Resource) =>
  ({
    kind: orElse(whole({ least: 0 }), 0),
    header: headerOf(resource, words('families')),
    alsoHeaded: inShort(resource, 'Familles'),
    note: words('The families assigned here. They stay until they are moved.'),
    audience: 'owner',
    role: 'state',
  }) as const;

const qualityOf = (resource: Resource) =>
  ({
    kind: optional(number({ least: 0 })),
    header: headerOf(resource, words('quality')),
    alsoHeaded: inShort(resource, 'Qualité'),
    note: words('Of the last harvest, which modifies the next. Blank counts as 1.'),
    audience: 'public',
    role: 'state',
  }) as const;

export const hexes = table({
  id: 'kiero.hexes',
  name: term('Hexes'),
  about: words('The land: who holds each hex, what it can give, and who works it.'),
  key: ['hex'],
  owner: 'domain',
  nicknames: 'nicknames',
  columns: {
    hex: nameColumn(hexHeader, words('Its name on your map, such as A1.')),
    domain: {
      kind: optional(reference(domains)),
      header: domainHeader,
      note: words('Who holds it. Blank: nobody.'),
      audience: 'public',
    },
    terrain: {
      kind: reference(terrains),
      header: terrainHeader,
      alsoHeaded: ['Type de terrain'],
      note: words('It decides the dice of the survey.'),
      audience: 'public',
    },
    water: {
      kind: water(),
      header: term('Water'),
      note: words(
        'Tick it if half the hex or more is water, or give the share. The survey then rolls one more die for food.',
      ),
      audience: 'public',
    },
    foodPotential: potentialOf('food'),
    foodFamilies: familiesOf('food'),
    foodQuality: qualityOf('food'),
    goodsPotential: potentialOf('goods'),
    goodsFamilies: familiesOf('goods'),
    goodsQuality: qualityOf('goods'),
    materialsPotential: potentialOf('materials'),
    materialsFamilies: familiesOf('materials'),
    materialsQuality: qualityOf('materials'),
    nicknames: nicknamesColumn,
  },
});

export type Hex = RowOf<typeof hexes>;

/** One resource of one hex, as it stood when it was read. */
export interface Plot {
  readonly hex: Hex;
  readonly resource: Resource;
  readonly potential: number | null;
  readonly families: number;
  readonly lastQuality: number | null;
}

export function plotOf(hex: Hex, resource: Resource): Plot {
  return {
    hex,
    resource,
    potential: hex[`${resource}Potential`],
    families: hex[`${resource}Families`],
    lastQuality: hex[`${resource}Quality`],
  };
}

export function plotsOf(land: readonly Hex[]): Plot[] {
  return land.flatMap((hex) => RESOURCES.map((resource) => plotOf(hex, resource)));
}

export function assignedTo(land: readonly Hex[]): number {
  return addUp(plotsOf(land), ({ families }) => families);
}
