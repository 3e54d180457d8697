import { term, type Term } from '../../../engine';

export const STATS = {
  vitality: term('Vitality', 'ЖС', '생명력', 'Vitalité', 'vit, strength, жизненная сила, сила'),
  agility: term('Agility', 'Ловкость', '민첩', 'Agilité', 'agi, ловк, 민첩성'),
  intellect: term('Intellect', 'Интеллект', '지능', 'Intellect', 'int, инт, intelligence'),
  magic: term('Magic', 'МС', '마력', 'Magie', 'mag, магическая сила'),
  physicalDefence: term(
    'Physical defence',
    'ФЗ',
    '물리 방어',
    'Défense physique',
    'physical defense, pd, физическая защита',
  ),
  magicDefence: term(
    'Magic defence',
    'МЗ',
    '마법 방어',
    'Défense magique',
    'magic defense, md, магическая защита',
  ),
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
  speed: term('speed', 'скорость', '속도', 'vitesse', 'attack speed, скорость атаки'),
  hit: term('accuracy', 'меткость', '명중', 'précision', 'hit, hitting, попадание'),
  dodge: term('dodge', 'уклонение', '회피', 'esquive', 'dodging'),
  damage: term('damage', 'урон', '피해', 'dégâts'),
  magicDamage: term('magic damage', 'магический урон', '마법 피해', 'dégâts magiques'),
  physicalDefence: STATS.physicalDefence,
  magicDefence: STATS.magicDefence,
  control: term('control', 'контроль', '제어', 'contrôle'),
  sight: term('sight', 'зрение', '마법 시야', 'vision', 'magic sight, магическое зрение, око'),
  deception: term('deception', 'обман', '기만', 'tromperie'),
};
export type Boost = keyof typeof BOOSTS;

export const RESOURCES = {
  ore: term('Ore', 'Руда', '광석', 'Minerai'),
  timber: term('Timber', 'Древесина', '목재', 'Bois', 'wood, дерево'),
  water: term('Water', 'Вода', '물', 'Eau'),
  crystals: term('Crystals', 'Кристаллы', '수정', 'Cristaux'),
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
