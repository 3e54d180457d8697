import { term, type Term, type Terms } from '../../../engine';
import type { Modifier } from '../tables/modifiers';

type Target = Modifier | 'population' | 'unrest' | 'resource' | 'points' | 'soldiers';

export const REVOLUTION = term('Revolution');

/** Name, weight, effect, and the turns for which its modifiers last. */
export const STARTER_EVENTS: readonly (readonly [Term, number, Terms<Target>, number?])[] = [
  [REVOLUTION, 0, { population: '-10%', soldiers: '-25%', unrest: -5, tax: '-50%' }, 1],
  [term('Rich harvest'), 3, { tax: '25%' }, 1],
  [term('Parched fields'), 2, { tax: '-20%' }, 2],
  [term('Pestilence'), 1, { population: '-15%' }],
  [term('Many births'), 2, { growth: '50%' }, 2],
  [term('Wandering tribe'), 2, { population: 25 }],
  [term('Gold in the river'), 2, { resource: 30 }],
  [term('Highway robbers'), 2, { trade: '-50%' }, 2],
  [term('Great fair'), 2, { trade: '50%' }, 2],
  [term('Travelling sage'), 2, { points: 25 }],
  [term('Age of wonder'), 1, { science: '50%' }, 3],
  [term('Burnt archives'), 1, { science: '-25%' }, 2],
  [term('Games and feasts'), 2, { unrest: -2 }],
  [term('False prophet'), 2, { unrest: 2 }],
  [term('Greedy governors'), 2, { tax: '-10%', unrest: 1 }, 3],
  [term('Spring flood'), 2, { population: '-5%', resource: -5 }],
  [term('Trembling earth'), 1, { population: '-5%', defence: '-25%' }, 2],
  [term('Camp fever'), 1, { soldiers: '-20%' }],
  [term('Eager volunteers'), 2, { recruiting: '-50%' }, 2],
  [term('Gifted general'), 1, { strength: '20%' }, 3],
  [term('Dry roads'), 1, { speed: 1 }, 1],
  [term('Bitter winter'), 2, { upkeep: '50%', growth: '-25%' }, 1],
];
