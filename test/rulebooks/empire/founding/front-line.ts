import { landName, PLACES } from '../../../../src/rulebooks/empire/founding/homeland';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { colonies } from '../../../../src/rulebooks/empire/tables/colonies';
import { nthName, seaNames } from '../../../../src/rulebooks/empire/tables/names';
import { blockades } from '../../../../src/rulebooks/empire/tables/navy';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { newGame } from './new-game';

/** Arden besieges one of Brenn's regions, occupies another and blockades a third. */
export function frontLine() {
  const [besieged, occupied, port] = [PLACES.westMarch, PLACES.eastMarch, PLACES.harbour].map(
    (place) => landName(1, place, 'en'),
  );
  const start = newGame('Arden', 'Brenn');
  const colony = start.where(regions, 'kind', 'newWorld')[0].region;
  const game = start
    .with(wars, { attacker: 'Arden', defender: 'Brenn' })
    .edit(regions, occupied, { occupier: 'Arden' })
    .edit(regions, colony, { faction: 'Brenn' })
    .with(colonies, { region: colony, faction: 'Brenn', food: 30 })
    .with(
      armies,
      { faction: 'Arden', army: 1, region: besieged },
      { faction: 'Arden', army: 2, service: 'naval', region: nthName(seaNames, 1, 'en') },
      { faction: 'Brenn', army: 1, region: besieged, garrison: true },
    )
    .with(
      troops,
      { faction: 'Arden', army: 1, unit: 'Archers', count: 4 },
      { faction: 'Arden', army: 2, unit: 'Galley', count: 2 },
      { faction: 'Brenn', army: 1, unit: 'Militia', count: 2 },
    )
    .with(battles, { attacker: 'Arden', defender: 'Brenn', region: besieged, kind: 'siege' })
    .with(blockades, { faction: 'Arden', army: 2, region: port });
  return { game, besieged, occupied, colony };
}
