import { formula, Halt, number, orElse, percent, whole, words } from '../../engine';
import * as sums from './shared/sums';
import { HIGHEST } from './tables/creatures';

const amount = (about: string) => ({ kind: number({ least: 0, most: 1e9 }), about });
const orNone = (about: string) => ({ kind: orElse(number({ least: 0, most: 1e9 }), 0), about });
const step = (about: string) => ({ kind: whole({ least: 0, most: HIGHEST }), about });

const level = amount('The island’s level');
const magic = amount('The creature’s Magic');
const systemMagic = amount('Its skill in system magic');
const element = orNone('Its skill in the spell’s element');

const backwards = words('“to” cannot be below “from”.');

export const formulas = [
  formula({
    name: 'ISLAND_AP',
    about: 'An island’s action points for a turn.',
    parameters: { level },
    example: '4',
    calculate: (args, world) => sums.actionPoints(world, args.level),
  }),
  formula({
    name: 'ISLAND_DIAMETER',
    about: 'An island’s diameter, in km.',
    parameters: { level },
    example: '9',
    calculate: (args) => sums.diameter(args.level),
  }),
  formula({
    name: 'ISLAND_CAPACITY',
    about: 'How many creatures of its main race an island houses.',
    parameters: { level },
    example: '4',
    calculate: (args, world) => sums.capacity(world, args.level),
  }),
  formula({
    name: 'ISLAND_HP',
    about: 'A creature’s hit points.',
    parameters: { vitality: amount('The creature’s Vitality'), magic },
    example: '12; 8',
    calculate: (args, world) => sums.hitPoints(world, args),
  }),
  formula({
    name: 'ISLAND_RAISE_COST',
    about: 'The action points, or learning points, for all the steps from one value to another.',
    parameters: { from: step('The value now'), to: step('The value wanted') },
    example: '10; 20',
    calculate({ from, to }) {
      if (to < from) throw new Halt({ text: backwards });
      return sums.raiseCost(from, to);
    },
  }),
  formula({
    name: 'ISLAND_SECOND_ATTACK',
    about: 'The chance of a second attack. It is 0 unless the fighter is the faster.',
    parameters: {
      speed: amount('The fighter’s attack speed'),
      enemy_speed: amount('The opponent’s'),
    },
    example: '60; 40',
    calculate: (args, world) =>
      sums.secondAttackChance(world, args.speed, args.enemy_speed).toNumber(),
  }),
  formula({
    name: 'ISLAND_CONTROL_CHANCE',
    about: 'The chance to dominate, blind or transform.',
    parameters: {
      system_magic: systemMagic,
      magic,
      element,
      artifacts: orNone('The bonus of its artifacts, in points'),
      buff: {
        kind: orElse(percent({ least: 0, most: 1000 }), 0),
        about: 'Its spell bonus, such as 20%',
      },
      magic_defence: orNone('The target’s Magic defence'),
    },
    example: '10; 20; 8; 0; 20%; 0',
    calculate: (args, world) =>
      sums
        .controlChance(
          world,
          { ...args, systemMagic: args.system_magic },
          args.artifacts,
          args.buff,
          args.magic_defence,
        )
        .toNumber(),
  }),
  formula({
    name: 'ISLAND_SIGHT',
    about: 'The level of magic sight, or of a deception.',
    parameters: {
      magic,
      system_magic: systemMagic,
      sorcery: orNone('Its skill in sorcery'),
      element,
    },
    example: '20; 10; 4; 8',
    calculate: (args, world) =>
      sums.sightLevel(world, { ...args, systemMagic: args.system_magic }, args.sorcery).toNumber(),
  }),
  formula({
    name: 'ISLAND_DECEIVE_CHANCE',
    about: 'The chance that a deception fools an observer.',
    parameters: {
      sight: amount('The observer’s level of magic sight'),
      deception: amount('The level of the deception'),
    },
    example: '20; 25',
    calculate: (args) => sums.deceiveChance(args.sight, args.deception).toNumber(),
  }),
];
