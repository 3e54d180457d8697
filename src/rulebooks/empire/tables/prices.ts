import { effectOf, houseRule, joined, phrase, reject, sum, tryToPay } from '../../../engine';
import type { Bonus, Cause, Effect, HouseRule, Purse } from '../../../engine';
import type { Rejection, Text, Turn, Words } from '../../../engine';
import { cost } from './columns';
import { factions, type Faction } from './factions';
import { RESOURCES, type Resource } from './stocks';

/** Whole amounts of resources. */
export type Price = Effect;

export type FactionPurse = Purse<Resource>;

export function price(amounts: Partial<Record<Resource, number>>): Price {
  return effectOf<Resource>(amounts);
}

export function priceRule(
  id: string,
  amounts: Partial<Record<Resource, number>>,
  source: HouseRule['source'],
  meaning: Words,
): HouseRule<Price> {
  return houseRule({ id, kind: cost(), default: price(amounts), source, meaning });
}

/** With a discount or a surcharge, rounded down. */
export function adjusted(due: Price, bonus: Bonus): Price {
  return due.map((part) => ({ ...part, value: Math.max(0, bonus.on(part.value).floor()) }));
}

export function inWords(due: Price): Text {
  return joined(
    due.map(({ target, value, name }) =>
      sum('{item} {value}', { item: name ?? RESOURCES[target as Resource], value }),
    ),
  );
}

const cannotPay = phrase('Not enough: it costs {due}, and you have {held}.');

/** Takes the whole price through the ledger, or nothing. */
export function pay(turn: Turn, faction: Faction, due: Price, cause: Cause): Rejection | undefined {
  if (tryToPay(turn, factions, faction, due, cause)) return undefined;
  const held = due.map((part) => ({ ...part, value: faction[part.target as Resource] }));
  return reject(cannotPay({ due: inWords(due), held: inWords(held) }));
}
