import { battles } from '../../../../src/rulebooks/empire/battle/battles';
import { colonies } from '../../../../src/rulebooks/empire/colonies/tables';
import { armies, troops } from '../../../../src/rulebooks/empire/forces/armies';
import { landName, PLACES } from '../../../../src/rulebooks/empire/founding/homeland';
import { blockades } from '../../../../src/rulebooks/empire/navy/tables';
import { nthName, seaNames } from '../../../../src/rulebooks/empire/realm/names';
import { regions } from '../../../../src/rulebooks/empire/realm/regions';
import { wars } from '../../../../src/rulebooks/empire/war/wars';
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
