import { armies, troops } from '../../../src/rulebooks/empire/tables/armies';
import { unitKinds } from '../../../src/rulebooks/empire/tables/units';
import { wars } from '../../../src/rulebooks/empire/tables/wars';
import { twoRealms } from './realm';

const plain = (strength) => ({
  strength,
  fire: strength,
  shock: strength,
  mobility: strength,
  defence: strength,
});

/** Arden and Brenn at war. A Company or a Hulk is worth 10 in every phase. */
export function atWar(arden = {}, brenn = {}) {
  return twoRealms(arden, brenn)
    .with(wars, { attacker: 'Arden', defender: 'Brenn' })
    .with(
      unitKinds,
      { unit: 'Company', ...plain(10) },
      { unit: 'Hulk', service: 'naval', wealth: 2, ...plain(10) },
    );
}

/** Adds a well-fed army of Companies, or with `service: 'naval'` a fleet of Hulks. */
export function withArmy(start, faction, region, count, cells = {}) {
  const row = { faction, army: 1, region, food: 1000, manpower: 1000, ...cells };
  const unit = row.service === 'naval' ? 'Hulk' : 'Company';
  return start.with(armies, row).with(troops, { faction, army: row.army, unit, count });
}
