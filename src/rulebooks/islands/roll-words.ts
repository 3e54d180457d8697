import { words } from '../../engine';

export const rollWords = {
  'islands/annex': words('Annexation'),
  'islands/asteroids': words('Asteroid'),
  'islands/control': words('Control'),
  'islands/damage': words('Blow'),
  'islands/deception': words('Deception'),
  'islands/fight': words('Fight'),
  'islands/second-attack': words('Second attack'),
  'islands/sight': words('Sight'),
};
