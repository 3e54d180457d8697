/** The names that the start, the demo and the autopilot give. */
import { term } from '../../../engine';

export const ISLAND_NAMES = [
  term('Skyhold'),
  term('Cinder Rock'),
  term('Mistwood'),
  term('Stormreach'),
  term('Glass Atoll'),
  term('Ravenspire'),
  term('Amber Shoal'),
  term('Frostcrown'),
  term('Dawnstone'),
  term('Last Lantern'),
] as const;

export const CHAMPION_NAMES = [
  term('Aria'),
  term('Grom'),
  term('Selene'),
  term('Torvald'),
  term('Mirabel'),
  term('Kazimir'),
] as const;

export const KIND_NAMES = [
  term('Islander'),
  term('Wolf', { also: 'wolves' }),
  term('Golem'),
  term('Griffin'),
  term('Harpy'),
  term('Troll'),
  term('Dryad'),
  term('Wyvern'),
  term('Gnome'),
  term('Sylph'),
  term('Basilisk'),
  term('Centaur'),
  term('Gargoyle'),
  term('Imp'),
  term('Minotaur'),
  term('Naga'),
  term('Ogre'),
  term('Pegasus'),
  term('Sphinx'),
  term('Salamander'),
] as const;

export const ITEM_NAMES = {
  blade: term('Blade'),
  amulet: term('Amulet'),
  mail: term('Mail'),
};
