import { term, words } from '../../../engine';

export const RESOURCES = ['food', 'goods', 'materials'] as const;
export type Resource = (typeof RESOURCES)[number];

export function perResource<T>(make: (resource: Resource) => T): Record<Resource, T> {
  return { food: make('food'), goods: make('goods'), materials: make('materials') };
}

export const resourceNames = {
  food: term('food', 'пища', '식량', 'nourriture', 'еда, продовольствие, 음식, vivres'),
  goods: term('goods', 'товары', '물품', 'objets', 'изделия, предметы, 물자, 상품, objet, biens'),
  materials: term(
    'materials',
    'материалы',
    '자재',
    'construction',
    'стройматериалы, строительство, 건축 자재, 건자재, 재료, matériaux',
  ),
};

export const resourceHeaders = {
  food: term('Food', 'Пища', '식량', 'Nourriture', 'Еда'),
  goods: term('Goods', 'Товары', '물품', 'Objets', 'Objet'),
  materials: term('Materials', 'Материалы', '자재', 'Construction', 'Matériaux'),
};

export const resourceLabel = words('RESOURCE', 'РЕСУРС', '자원', 'RESSOURCE');
