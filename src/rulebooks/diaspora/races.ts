import { term, type Language } from '../../engine';

const RACES = [
  // name, income, growth, attack, defence, turn order
  [term('Humans', 'Люди', '인간', 'Humains'), 1, 0.1, 1, 1, 4],
  [term('Elves', 'Эльфы', '엘프', 'Elfes', 'elf'), 1.25, 0.05, 1, 1.1, 6],
  [
    term('Dwarves', 'Гномы', '드워프', 'Nains', 'dwarf, dwarfs, дварфы, 난쟁이'),
    1.5,
    0.075,
    1.1,
    1.2,
    3,
  ],
  [term('Hobbits', 'Хоббиты', '호빗', 'Hobbits'), 1, 0.1, 0.8, 0.9, 5],
  [term('Orcs', 'Орки', '오크', 'Orques'), 0.75, 0.125, 1.2, 1.1, 1],
  [term('Goblins', 'Гоблины', '고블린', 'Gobelins'), 0.5, 0.15, 0.9, 0.8, 2],
] as const;

const STARTING_POPULATION = 100_000;

export const raceNames = RACES.map(([name]) => name);

export function printedRaces(language: Language) {
  return RACES.map(([name, income, growth, attack, defence, turnOrder]) => ({
    income,
    growth,
    attack,
    defence,
    turnOrder,
    race: name[language],
    population: STARTING_POPULATION,
    nicknames: [],
  }));
}

/** The patrons of the demo. */
export const patronNames = [
  term('Silk Guild', 'Шёлковая гильдия', '비단 길드', 'Guilde de la Soie'),
  term('Iron Bank', 'Железный банк', '강철 은행', 'Banque de Fer'),
  term('Night Market', 'Ночной рынок', '야시장', 'Marché de Nuit'),
  term('Salt League', 'Соляная лига', '소금 동맹', 'Ligue du Sel'),
  term('Grey Abbey', 'Серое аббатство', '회색 수도원', 'Abbaye Grise'),
  term('River Company', 'Речная компания', '강변 상회', 'Compagnie du Fleuve'),
  term('Old Mint', 'Старый монетный двор', '옛 조폐국', 'Vieille Monnaie'),
  term('Lantern Club', 'Клуб фонарщиков', '등불 클럽', 'Club des Lanternes'),
];
