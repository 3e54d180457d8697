import { armies } from '../../../../src/rulebooks/empire/tables/armies';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { withArmy } from '../field';
import { CALM } from '../realm';
import { road } from './road';

export const FAIR = { ...CALM, 'empire/army-limit': 100, 'empire/colony-control': 100 };

/** Beyond Deep lie Brenn's Isle, with Peak inland, and the new world. */
export function strait(arden = {}) {
  const shore = (region, faction) => ({ region, faction, kind: 'newWorld', neighbours: ['Deep'] });
  return road(arden).with(
    regions,
    { region: 'Isle', faction: 'Brenn', neighbours: ['Deep'] },
    { region: 'Peak', faction: 'Brenn', neighbours: ['Isle'] },
    shore('Outpost', 'Arden'),
    shore('Cape', 'Brenn'),
    shore('Wilds', null),
  );
}

export const withFleet = (start, region, ships, cells = {}, faction = 'Arden') =>
  withArmy(start, faction, region, ships, { army: 2, service: 'naval', ...cells });

/** Army 1 has 4 Companies, and fleet 2 has 2 Hulks. */
export const expedition = (army = 'Oakvale', fleet = 'Bay', cells = {}) =>
  withFleet(withArmy(strait(), 'Arden', army, 4, cells), fleet, 2);

export const atSea = (sea = 'Deep', cells = {}) => expedition(sea, sea, { fleet: 2, ...cells });

export const armyIn = (game) => game.find(armies, 'Arden', 1);
export const fleetIn = (game) => game.find(armies, 'Arden', 2);

/** Where the army and the fleet are after each turn. */
export function voyage(start, turns) {
  let game = start;
  return Array.from({ length: turns }, () => {
    game = game.advance(FAIR);
    return `${armyIn(game).region}/${fleetIn(game).region}`;
  });
}
