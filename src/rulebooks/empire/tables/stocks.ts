import { term } from '../../../engine';

/** What a faction spends. */
export const RESOURCES = {
  food: term('Food', 'Еда', '식량', 'Vivres', 'продовольствие, nourriture'),
  manpower: term(
    'Manpower',
    'Людской резерв',
    '인력',
    'Réserve d’hommes',
    'резерв, рекруты, hommes',
  ),
  funds: term('Funds', 'Казна', '자금', 'Fonds', 'money, gold, деньги, золото, argent'),
  prosperity: term('Prosperity', 'Процветание', '번영', 'Prospérité', '번영도'),
  gems: term('Gems', 'Самоцветы', '젬', 'Gemmes'),
  faith: term('Faith', 'Вера', '신앙', 'Foi'),
  military: term('Military points', 'Военные очки', '군사력', 'Points militaires'),
  administrative: term(
    'Administrative points',
    'Административные очки',
    '행정력',
    'Points administratifs',
    'admin points',
  ),
  diplomatic: term('Diplomatic points', 'Дипломатические очки', '외교력', 'Points diplomatiques'),
};
export type Resource = keyof typeof RESOURCES;

/** Monarch points, technologies and idea groups each come in these three kinds. */
export const FIELDS = {
  military: term('military', 'военное дело', '군사', 'militaire', 'военная, военные'),
  administrative: term(
    'administrative',
    'управление',
    '행정',
    'administration',
    'admin, административная, administratif, administrative',
  ),
  diplomatic: term(
    'diplomatic',
    'дипломатия',
    '외교',
    'diplomatie',
    'diplomacy, дипломатическая, diplomatique',
  ),
};
export type Field = keyof typeof FIELDS;

export const DEVELOPMENTS = {
  vitality: term('Vitality', 'Жизненная сила', '활력', 'Vitalité'),
  wealth: term('Wealth', 'Богатство', '부유', 'Richesse'),
  culture: term('Culture', 'Культура', '문화', 'Culture'),
};
export type Development = keyof typeof DEVELOPMENTS;

export const unity = term(
  'Religious unity',
  'Религиозное единство',
  '종교통합도',
  'Unité religieuse',
  'unity, единство',
);
export const tickets = term('Reroll tickets', 'Билеты на переброс', '리롤권', 'Tickets de relance');
