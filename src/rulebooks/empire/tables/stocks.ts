import { term } from '../../../engine';

/** What a faction spends. */
export const RESOURCES = {
  food: term('Food'),
  manpower: term('Manpower'),
  funds: term('Funds', { also: 'money, gold' }),
  prosperity: term('Prosperity'),
  gems: term('Gems'),
  faith: term('Faith'),
  military: term('Military points'),
  administrative: term('Administrative points', { also: 'admin points' }),
  diplomatic: term('Diplomatic points'),
};
export type Resource = keyof typeof RESOURCES;

/** Monarch points, technologies and idea groups each come in these three kinds. */
export const FIELDS = {
  military: term('military'),
  administrative: term('administrative', { also: 'admin' }),
  diplomatic: term('diplomatic', { also: 'diplomacy' }),
};
export type Field = keyof typeof FIELDS;

export const DEVELOPMENTS = {
  vitality: term('Vitality'),
  wealth: term('Wealth'),
  culture: term('Culture'),
};
export type Development = keyof typeof DEVELOPMENTS;

export const unity = term('Religious unity', { also: 'unity' });
export const tickets = term('Reroll tickets');
