import { term, words } from '../../../engine';

export const RESOURCES = ['food', 'goods', 'materials'] as const;
export type Resource = (typeof RESOURCES)[number];

export function perResource<T>(make: (resource: Resource) => T): Record<Resource, T> {
  return { food: make('food'), goods: make('goods'), materials: make('materials') };
}

export const resourceNames = {
  food: term('food'),
  goods: term('goods'),
  materials: term('materials'),
};

export const resourceHeaders = {
  food: term('Food'),
  goods: term('Goods'),
  materials: term('Materials'),
};

export const resourceLabel = words('RESOURCE');
