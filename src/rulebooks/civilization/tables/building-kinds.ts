import {
  effectHeader,
  effectKind,
  flag,
  name,
  number,
  optional,
  reference,
  table,
  term,
} from '../../../engine';
import { words, type RowOf } from '../../../engine';
import { costHeader, effectOf, modifiers, needsHeader } from './modifiers';
import type { Modifier, Terms } from './modifiers';
import { technologies, TECHNOLOGIES, type TechnologyId } from './technologies';

export const BUILDINGS = {
  road: term('Road', 'Дорога', '도로', 'Route'),
  fortress: term('Fortress', 'Крепость', '요새', 'Forteresse'),
  farm: term('Farm', 'Ферма', '농장', 'Ferme'),
  workshop: term('Workshop', 'Мастерская', '공방', 'Atelier'),
  market: term('Market', 'Рынок', '시장', 'Marché'),
  library: term('Library', 'Библиотека', '도서관', 'Bibliothèque'),
  barracks: term('Barracks', 'Казармы', '병영', 'Caserne'),
  temple: term('Temple', 'Храм', '신전', 'Temple'),
  aqueduct: term('Aqueduct', 'Акведук', '수도교', 'Aqueduc'),
};
export type BuildingId = keyof typeof BUILDINGS;

const STARTER: readonly (readonly [BuildingId, number, TechnologyId | null, Terms<Modifier>])[] = [
  ['road', 4, null, {}],
  ['fortress', 40, 'masonry', { defence: '50%' }],
  ['farm', 16, null, { housing: 40 }],
  ['workshop', 20, null, { tax: 2 }],
  ['market', 40, 'currency', { trade: '10%' }],
  ['library', 40, 'writing', { science: '10%', tax: -1 }],
  ['barracks', 50, 'bronze', { strength: '5%', tax: -2 }],
  ['temple', 60, 'laws', { calm: 1, tax: -3 }],
  ['aqueduct', 80, 'engineering', { housing: 150, tax: -2 }],
];

export const buildingHeader = term('Building', 'Здание', '건물', 'Bâtiment');

export const buildingKinds = table({
  id: 'civilization.building-kinds',
  name: term('Building catalogue', 'Каталог зданий', '건물 목록', 'Catalogue des bâtiments'),
  about: words(
    'What nations can build. These rows are Turnwright’s own: change them freely.',
    'Что могут строить страны. Строки придуманы для Turnwright: меняйте их как угодно.',
    '국가가 지을 수 있는 건물. Turnwright가 만든 내용이니 자유롭게 고치세요.',
    'Ce que les nations peuvent bâtir. Ces lignes sont de Turnwright : modifiez-les à votre gré.',
  ),
  key: ['building'],
  known: Object.values(BUILDINGS),
  printed: (language) =>
    STARTER.map(([id, cost, needs, terms]) => ({
      building: BUILDINGS[id][language],
      cost,
      needs: needs && TECHNOLOGIES[needs][language],
      effect: effectOf(terms),
      road: id === 'road',
      sturdy: id === 'road' || id === 'fortress',
    })),
  columns: {
    building: {
      kind: name(),
      header: buildingHeader,
      note: words('Its name.', 'Название.', '건물 이름.', 'Son nom.'),
      audience: 'public',
    },
    cost: {
      kind: number({ least: 0 }),
      header: costHeader,
      note: words('In resource.', 'В единицах ресурса.', '자원으로 적습니다.', 'En ressource.'),
      audience: 'public',
    },
    needs: {
      kind: optional(reference(technologies)),
      header: needsHeader,
      note: words(
        'The technology that it takes, if any.',
        'Нужная технология, если есть.',
        '필요한 기술이 있으면 적습니다.',
        'La technologie requise, s’il y en a une.',
      ),
      audience: 'public',
    },
    effect: {
      kind: effectKind(modifiers),
      header: effectHeader,
      note: words(
        'Such as “tax +2”. Defence acts on its own cell, the rest on the whole nation.',
        'Например, «налоги +2». Оборона действует на своей клетке, остальное — на всю страну.',
        '예: “세금 +2”. 방어는 그 칸에만, 나머지는 국가 전체에 적용됩니다.',
        'Par exemple « impôt +2 ». La défense agit sur sa case, le reste sur toute la nation.',
      ),
      audience: 'public',
    },
    road: {
      kind: flag(),
      header: BUILDINGS.road,
      note: words(
        'Tick the one row that is the road.',
        'Отметьте ту единственную строку, которая означает дорогу.',
        '도로에 해당하는 한 행에만 표시하세요.',
        'Cochez la seule ligne qui est la route.',
      ),
      audience: 'public',
    },
    sturdy: {
      kind: flag(),
      header: term('Sturdy', 'Прочное', '견고함', 'Solide'),
      note: words(
        'It never breaks when its cell is captured.',
        'Не ломается при захвате клетки.',
        '칸이 점령되어도 부서지지 않습니다.',
        'Il ne casse jamais quand sa case est prise.',
      ),
      audience: 'public',
    },
  },
});
export type BuildingKind = RowOf<typeof buildingKinds>;
