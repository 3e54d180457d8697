import { diaspora } from '../../../src/rulebooks/diaspora';
import { diasporas, influence, patrons } from '../../../src/rulebooks/diaspora/tables';
import { game } from '../../support/game';

/** The rulebook's own example: the six printed races, and Vasya and Petya with 50,000 each. */
export function city(...others) {
  return game(diaspora, ...others).with(
    patrons,
    { patron: 'Vasya', money: 50_000 },
    { patron: 'Petya', money: 50_000 },
  );
}

/** The city with shares already held, each as `[race, patron, share]`. */
export function cityWith(...shares) {
  return city().with(
    influence,
    ...shares.map(([race, patron, share]) => ({ race, patron, share })),
  );
}

export const money = (played, patron) => played.get(patrons, patron).money;
export const population = (played, race) => played.get(diasporas, race).population;
export const share = (played, race, patron) => played.find(influence, race, patron)?.share ?? 0;
