import { exact, houseRule, joined, phrase, reject, sum } from '../../../engine';
import type {
  Bonus,
  Cause,
  Effect,
  HouseRule,
  Rejection,
  Text,
  Turn,
  Words,
} from '../../../engine';
import { cost } from './columns';
import { effect } from './effect';
import { factions, type Faction } from './factions';
import { RESOURCES, type Resource } from './stocks';

/** Whole amounts of resources. */
export type Price = Effect;

export function price(amounts: Partial<Record<Resource, number>>): Price {
  return effect<Resource>(amounts);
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
    due.map(({ target, value }) =>
      sum('{item} {value}', { item: RESOURCES[target as Resource], value }),
    ),
  );
}

const cannotPay = phrase('Not enough: it costs {due}, and you have {held}.');

/** Takes the whole price through the ledger, or nothing. */
export function pay(turn: Turn, faction: Faction, due: Price, cause: Cause): Rejection | undefined {
  const purse = new Purse(faction);
  if (!purse.spend(due)) {
    const held = due.map((part) => ({ ...part, value: faction[part.target as Resource] }));
    return reject(cannotPay({ due: inWords(due), held: inWords(held) }));
  }
  for (const { target, value } of due) {
    turn.add(factions, faction, target as Resource, exact(value).negated(), cause);
  }
  return undefined;
}

/** What is left to spend as an autopilot makes its plans. */
export class Purse {
  private left: Record<Resource, number>;

  constructor(faction: Readonly<Record<Resource, number>>) {
    this.left = { ...faction };
  }

  holds(resource: Resource): number {
    return this.left[resource];
  }

  /** Sets the price aside, if it can be paid. */
  spend(due: Price): boolean {
    const after = { ...this.left };
    for (const { target, value } of due) after[target as Resource] -= value;
    if (due.some(({ target }) => after[target as Resource] < 0)) return false;
    this.left = after;
    return true;
  }
}
