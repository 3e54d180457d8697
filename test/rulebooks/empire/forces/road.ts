import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { atWar } from '../field';

/** Fenwick (Brenn) - Oakvale - Ash - Birch - Cedar - Dale (Arden), with Bay and Deep off Oakvale. */
export function road(arden = {}, brenn = {}) {
  const land = (region, neighbour) => ({ region, faction: 'Arden', neighbours: [neighbour] });
  return atWar(arden, brenn).with(
    regions,
    land('Ash', 'Oakvale'),
    land('Birch', 'Ash'),
    land('Cedar', 'Birch'),
    land('Dale', 'Cedar'),
    { region: 'Bay', kind: 'sea', neighbours: ['Oakvale'] },
    { region: 'Deep', kind: 'sea', neighbours: ['Bay'] },
  );
}
