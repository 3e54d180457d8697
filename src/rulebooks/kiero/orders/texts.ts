import { phrase, words } from '../../../engine';

export const notYours = phrase('{hex} is not yours. You hold {held}.');
export const landless = words('You hold no hexes. Ask the GM for land.');
export const tooFewFamilies = phrase(
  'It needs {families} {families|family|families}, and you have {free} for it. Assign fewer, or first lower another hex.',
);
export const noneFree = words('No family is free. First lower another hex.');
export const barren = words('The potential there employs nobody. Choose another hex or resource.');
export const badWeights = words('No weight can be below 0, and one at least must be above it.');
export const atWork = phrase('{n} at work, with room for {room}.');
export const crowded = phrase('there is room for {room}, so {n} {n|stands|stand} idle.');
export const vacated = words('nobody works there now.');
export const recalled = phrase('{n} {n|family|families} freed.');
