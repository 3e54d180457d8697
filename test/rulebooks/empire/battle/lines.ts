import { battleRound } from '../../../../src/rulebooks/empire/battle/menu';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { atWar, withArmy } from '../field';

export const FED = { food: 50_000 };
/** Fire phases, and the least morale damage. */
export const STEADY = { 'empire/phase': 1, 'empire/clash': 25 };

/** Both armies in Fenwick, with somewhere for Brenn to fall back to. */
export function facing(arden, brenn, ardens = {}, brenns = {}, start = atWar()) {
  const map = start.with(regions, { region: 'Marsh', faction: 'Brenn', neighbours: ['Fenwick'] });
  const one = withArmy(map, 'Arden', 'Fenwick', arden, { ...FED, ...ardens });
  return withArmy(one, 'Brenn', 'Fenwick', brenn, { ...FED, ...brenns });
}

export function engaged(start, cells = {}) {
  return start.with(battles, { attacker: 'Arden', defender: 'Brenn', region: 'Fenwick', ...cells });
}

export const round = (start, script = {}) => start.run(battleRound.run, { ...STEADY, ...script });
export const armyOf = (world, faction) => world.find(armies, faction, 1);
export const countOf = (world, faction, unit = 'Company') =>
  world.find(troops, faction, 1, unit)?.count ?? 0;
