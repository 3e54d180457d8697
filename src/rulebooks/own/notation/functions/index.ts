import { byName } from '../check/context';
import type { ArityOf } from '../syntax/commas';
import { CHANCES } from './chance';
import type { NotationFunction } from './declare';
import { LOGIC } from './logic';
import { NUMBERS } from './numbers';
import { ROWS } from './rows';

export const FUNCTIONS: readonly NotationFunction[] = [...NUMBERS, ...LOGIC, ...ROWS, ...CHANCES];

export function functionNamed(name: string): NotationFunction | undefined {
  return byName(FUNCTIONS).named(name)[0];
}

export const arityOf: ArityOf = (name) => {
  const takes = functionNamed(name)?.takes;
  return takes && { least: takes[0], most: takes[1] };
};
