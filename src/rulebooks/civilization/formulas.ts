import { choice, formula, number, orElse, percent, whole } from '../../engine';
import { survivorsOf } from './army/battle';
import { revolutionChance } from './economy/people';
import { giftCost } from './economy/research';
import { payOf, taxOn, tradeWith } from './shared/budget';
import { ARMS } from './tables/squads';

const arm = { kind: choice(ARMS), about: 'infantry, archers or cavalry' };
const soldiers = { kind: whole({ least: 0 }), about: 'The number of soldiers' };

export const formulas = [
  formula({
    name: 'CIV_INCOME',
    about: 'Tax plus trade for a turn, before technologies.',
    parameters: {
      population: { kind: number({ least: 0 }), about: 'The nation’s people' },
      partner_population: {
        kind: orElse(number({ least: 0 }), 0),
        about: 'The people of all its trading partners together',
      },
    },
    example: '500; 1000',
    calculate: (args, world) =>
      taxOn(world, args.population).plus(tradeWith(world, args.partner_population)).toNumber(),
  }),
  formula({
    name: 'CIV_UPKEEP',
    about: 'The upkeep of some soldiers for a turn.',
    parameters: { soldiers },
    example: '15',
    calculate: (args, world) => payOf(world, args.soldiers).toNumber(),
  }),
  formula({
    name: 'CIV_BATTLE',
    about: 'The survivors of each of two squads, before technologies and fortresses.',
    parameters: { type_a: arm, soldiers_a: soldiers, type_b: arm, soldiers_b: soldiers },
    example: '"infantry"; 20; "archers"; 20',
    calculate: (args, world) => {
      const a = { arm: args.type_a, soldiers: args.soldiers_a, bonus: 0 };
      const b = { arm: args.type_b, soldiers: args.soldiers_b, bonus: 0 };
      return [survivorsOf(world, a, b), survivorsOf(world, b, a)];
    },
  }),
  formula({
    name: 'CIV_GIFT_COST',
    about: 'The price of giving a technology.',
    parameters: {
      points: {
        kind: number({ least: 0 }),
        about: 'The research points that the giver spent on it',
      },
      science_bonus: {
        kind: percent({ least: -0.99 }),
        about: 'The receiver’s science bonus, such as 50%',
      },
    },
    example: '90; 50%',
    calculate: (args) => giftCost(args.points, args.science_bonus).toNumber(),
  }),
  formula({
    name: 'CIV_REVOLUTION_CHANCE',
    about: 'The chance of a revolution in a turn.',
    parameters: {
      unrest: { kind: number({ least: 0 }), about: 'The unrest, with 2 more if crowded' },
    },
    example: '3',
    calculate: ({ unrest }, world) => revolutionChance(world, unrest).toNumber(),
  }),
];
