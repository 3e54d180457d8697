import { formula, Halt, number, percent, reference, whole, words } from '../../engine';
import { lossOf } from './battle';
import { newShare } from './influence';
import { grown, incomeOf } from './population';
import { diasporas } from './tables';

const race = { kind: reference(diasporas), about: 'The name of a race, in any language' };
const population = { kind: whole({ least: 0 }), about: 'Its population' };

const totalTooSmall = words('total_invested must include investment, so it cannot be smaller.');

export const formulas = [
  formula({
    name: 'DIASPORA_INCOME',
    about: 'The income of a race, before it is shared out.',
    parameters: { race, population },
    example: '"Goblins"; 115000',
    calculate: (args, world) =>
      incomeOf(world.get(diasporas, args.race), args.population).toNumber(),
  }),
  formula({
    name: 'DIASPORA_GROWTH',
    about: 'The population of a race after one turn of growth.',
    parameters: { race, population },
    example: '"Goblins"; 100000',
    exampleResult: 115_000,
    calculate: (args, world) => grown(world.get(diasporas, args.race), args.population),
  }),
  formula({
    name: 'DIASPORA_INFLUENCE',
    about: 'A patron’s new share in a race.',
    parameters: {
      share: { kind: percent({ least: 0, most: 1 }), about: 'The share held now, such as 30%' },
      investment: { kind: number({ least: 0 }), about: 'What the patron invests' },
      total_invested: {
        kind: number({ least: 0 }),
        about: 'All investments in the race, with the patron’s and the elders’',
      },
    },
    example: '0%; 30000; 50000',
    calculate: ({ share, investment, total_invested }, world) => {
      if (total_invested < investment) throw new Halt({ text: totalTooSmall });
      return newShare(world, share, investment, total_invested).toNumber();
    },
  }),
  formula({
    name: 'DIASPORA_BATTLE',
    about: 'The attacker’s losses and the defender’s losses, side by side.',
    parameters: {
      attacker: { ...race, about: 'The attacking race' },
      attackers: population,
      defender: { ...race, about: 'The defending race' },
      defenders: population,
    },
    example: '"Orcs"; 100000; "Goblins"; 100000',
    calculate: ({ attacker, attackers, defender, defenders }, world) => {
      const attack = { heads: attackers, coefficient: world.get(diasporas, attacker).attack };
      const defence = { heads: defenders, coefficient: world.get(diasporas, defender).defence };
      return [lossOf(world, attack, defence).heads, lossOf(world, defence, attack).heads];
    },
  }),
];
