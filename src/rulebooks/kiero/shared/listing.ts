import { joined, sum, type Amount, type Text } from '../../../engine';
import { resourceNames, type Resource } from '../tables/resources';
import * as texts from './texts';

/** A sentence names no more hexes than this. The tabs have them all. */
const MOST_NAMED = 5;

export function someOf(items: readonly (Text | string)[], separator = ', '): Text {
  const named = joined(items.slice(0, MOST_NAMED), separator);
  return items.length > MOST_NAMED ? texts.andMore({ named, n: items.length - MOST_NAMED }) : named;
}

/** `food 1,400, goods 210`. The name comes first so that it needs no case ending. */
export function byResource(amounts: readonly { resource: Resource; amount: Amount }[]): Text {
  return joined(
    amounts.map(({ resource, amount }) =>
      sum('{name} {amount}', { name: resourceNames[resource], amount }),
    ),
  );
}

/** `A1 (food)`. */
export function plotName({ hex, resource }: { hex: string; resource: Resource }): Text {
  return sum('{hex} ({name})', { hex, name: resourceNames[resource] });
}
