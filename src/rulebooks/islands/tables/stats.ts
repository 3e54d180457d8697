import { term, type Term } from '../../../engine';

export const STATS = {
  vitality: term('Vitality', { also: 'vit, strength' }),
  agility: term('Agility', { also: 'agi' }),
  intellect: term('Intellect', { also: 'int' }),
  magic: term('Magic', { also: 'mag' }),
  physicalDefence: term('Physical defence', { also: 'physical defense, pd' }),
  magicDefence: term('Magic defence', { also: 'magic defense, md' }),
};
export type Stat = keyof typeof STATS;
export const STAT_IDS = Object.keys(STATS) as Stat[];

/** The stats that a creature is born with, and that training can raise. */
export const BASE_STATS = {
  vitality: STATS.vitality,
  agility: STATS.agility,
  intellect: STATS.intellect,
  magic: STATS.magic,
};
export type BaseStat = keyof typeof BASE_STATS;
export const isBase = (stat: Stat): stat is BaseStat => stat in BASE_STATS;

/** What an item or a spell can add to. */
export const BOOSTS = {
  speed: term('speed', { also: 'attack speed' }),
  hit: term('accuracy', { also: 'hit, hitting' }),
  dodge: term('dodge', { also: 'dodging' }),
  damage: term('damage'),
  magicDamage: term('magic damage'),
  physicalDefence: STATS.physicalDefence,
  magicDefence: STATS.magicDefence,
  control: term('control', { context: 'boost' }),
  sight: term('sight', { also: 'magic sight' }),
  deception: term('deception'),
};
export type Boost = keyof typeof BOOSTS;

export const RESOURCES = {
  ore: term('Ore'),
  timber: term('Timber', { also: 'wood' }),
  water: term('Water'),
  crystals: term('Crystals'),
};
export type Resource = keyof typeof RESOURCES;
export const RESOURCE_IDS = Object.keys(RESOURCES) as Resource[];

/** A value for each of some terms, under the same ids. */
export function forEach<Id extends string, T>(
  terms: Readonly<Record<Id, Term>>,
  make: (name: Term, id: Id) => T,
): Record<Id, T> {
  const ids = Object.keys(terms) as Id[];
  return Object.fromEntries(ids.map((id) => [id, make(terms[id], id)])) as Record<Id, T>;
}
