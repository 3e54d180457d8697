import { kiero } from '../../../src/rulebooks/kiero';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import { game } from '../../support/game';

const BARREN = { foodPotential: 0, goodsPotential: 0, materialsPotential: 0 };

/** A surveyed plain of Valmont's that gives nothing but what is stated. */
export const hex = (name, cells = {}) => ({
  hex: name,
  domain: 'Valmont',
  terrain: 'Plain',
  ...BARREN,
  ...cells,
});

/** A hex with 1,000 families at work on food. */
export const farm = (name, cells = {}) =>
  hex(name, { foodPotential: 20, foodFamilies: 1000, ...cells });

export function valmont(cells, ...land) {
  return game(kiero)
    .with(domains, { domain: 'Valmont', ...cells })
    .with(hexes, ...land);
}
