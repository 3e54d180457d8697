import { term } from '../../engine';

const RACES = [
  // name, income, growth, attack, defence, turn order
  [term('Humans'), 1, 0.1, 1, 1, 4],
  [term('Elves', { also: 'elf' }), 1.25, 0.05, 1, 1.1, 6],
  [term('Dwarves', { also: 'dwarf, dwarfs' }), 1.5, 0.075, 1.1, 1.2, 3],
  [term('Hobbits'), 1, 0.1, 0.8, 0.9, 5],
  [term('Orcs'), 0.75, 0.125, 1.2, 1.1, 1],
  [term('Goblins'), 0.5, 0.15, 0.9, 0.8, 2],
] as const;

const STARTING_POPULATION = 100_000;

export const raceNames = RACES.map(([name]) => name);

export const STARTER_RACES = RACES.map(([race, income, growth, attack, defence, turnOrder]) => ({
  income,
  growth,
  attack,
  defence,
  turnOrder,
  race,
  population: STARTING_POPULATION,
  nicknames: [],
}));

/** The patrons of the demo. */
export const patronNames = [
  term('Silk Guild'),
  term('Iron Bank'),
  term('Night Market'),
  term('Salt League'),
  term('Grey Abbey'),
  term('River Company'),
  term('Old Mint'),
  term('Lantern Club'),
];
