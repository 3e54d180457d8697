import {
  addUp,
  inEveryLanguage,
  name,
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

export const hexHeader = term('Hex', 'Гекс', '헥스', 'Hexagone');

const resourceFigure = phrase(
  '{resource} {figure}',
  '{resource}: {figure}',
  '{resource} {figure}',
  '{figure} {resource}',
);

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
    header: headerOf(resource, words('potential', 'потенциал', '잠재력', 'Potentiel')),
    alsoHeaded: inShort(resource, 'Potentiel'),
    note: words(
      'Each point employs 100 families. Leave it blank to have it rolled, or type any.',
      'Каждая единица даёт работу 100 семьям. Оставьте пустым для броска или впишите любое число.',
      '1점마다 100가구가 일할 수 있습니다. 비워 두면 굴려서 정하고, 직접 적어도 됩니다.',
      'Chaque point occupe 100 familles. Laissez vide pour le tirer, ou saisissez-le.',
    ),
    audience: 'public',
    role: 'state',
  }) as const;

const familiesOf = (resource: Resource) =>
  ({
    kind: orElse(whole({ least: 0 }), 0),
    header: headerOf(resource, words('families', 'семьи', '가구', 'Familles')),
    alsoHeaded: inShort(resource, 'Familles'),
    note: words(
      'The families assigned here. They stay until they are moved.',
      'Назначенные сюда семьи. Остаются, пока их не переведут.',
      '여기에 배치된 가구. 옮길 때까지 그대로 있습니다.',
      'Les familles affectées ici. Elles y restent jusqu’à nouvel ordre.',
    ),
    audience: 'owner',
    role: 'state',
  }) as const;

const qualityOf = (resource: Resource) =>
  ({
    kind: optional(number({ least: 0 })),
    header: headerOf(resource, words('quality', 'качество', '품질', 'Qualité')),
    alsoHeaded: inShort(resource, 'Qualité'),
    note: words(
      'Of the last harvest, which modifies the next. Blank counts as 1.',
      'Качество прошлого урожая; влияет на следующий. Пусто — как 1.',
      '지난 수확의 품질로, 다음 수확에 영향을 줍니다. 비어 있으면 1로 봅니다.',
      'Celle de la dernière récolte, qui modifie la suivante. Vide compte pour 1.',
    ),
    audience: 'public',
    role: 'state',
  }) as const;

export const hexes = table({
  id: 'kiero.hexes',
  name: term('Hexes', 'Гексы', '헥스', 'Hexagones'),
  about: words(
    'The land: who holds each hex, what it can give, and who works it.',
    'Земля: чей гекс, что он может дать и кто на нём работает.',
    '땅. 헥스마다의 주인, 잠재력, 일하는 가구.',
    'La terre : qui tient chaque hexagone, ce qu’il peut donner et qui y travaille.',
  ),
  key: ['hex'],
  owner: 'domain',
  nicknames: 'nicknames',
  columns: {
    hex: {
      kind: name(),
      header: hexHeader,
      note: words(
        'Its name on your map, such as A1.',
        'Обозначение на вашей карте, например A1.',
        '지도에서 쓰는 이름. 예: A1.',
        'Son nom sur votre carte, comme A1.',
      ),
      audience: 'public',
    },
    domain: {
      kind: optional(reference(domains)),
      header: domainHeader,
      note: words(
        'Who holds it. Blank: nobody.',
        'Чей он. Пусто — ничей.',
        '이 헥스를 가진 장원. 비우면 주인이 없습니다.',
        'Qui le tient. Vide : personne.',
      ),
      audience: 'public',
    },
    terrain: {
      kind: reference(terrains),
      header: terrainHeader,
      alsoHeaded: ['Type de terrain'],
      note: words(
        'It decides the dice of the survey.',
        'От неё зависят кубики разведки.',
        '조사할 때 굴릴 주사위를 정합니다.',
        'Il fixe les dés de la prospection.',
      ),
      audience: 'public',
    },
    water: {
      kind: water(),
      header: term('Water', 'Вода', '물', 'Eau'),
      note: words(
        'Tick it if half the hex or more is water, or give the share. The survey then rolls one more die for food.',
        'Отметьте, если вода занимает половину гекса или больше, либо впишите долю. Тогда разведка бросает на пищу лишний кубик.',
        '절반 이상이 물이면 체크하거나 비율을 적으세요. 식량을 조사할 때 주사위를 하나 더 굴립니다.',
        'Cochez si l’eau en couvre la moitié ou plus, ou donnez sa part. La prospection lance alors un dé de plus pour la nourriture.',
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
