import { exact, houseRule, order, percent, phrase } from '../../../engine';
import { reject, Rejection, term, whole, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { realmNow, type Realm } from '../shared/realm';
import { armies, type Army } from '../tables/armies';
import { pay, price } from '../tables/prices';
import { RESOURCES } from '../tables/stocks';
import { armyAtDepot, stockSlot } from './order-parts';
import { armySlot } from './slots';
import { nameOf } from './strength';

const SUPPLY_LIMIT = 'empire/supply-limit';

export function supplyLimit(realm: Realm): number {
  const limit = realm.bonus('supplyLimit').on(realm.rule(baseSupplyLimit));
  return limit.times(realm.rate('supplyEfficiency').plus(1)).atLeast(0).floor();
}

export const supplySlots = () => ({
  food: stockSlot(RESOURCES.food),
  manpower: stockSlot(RESOURCES.manpower),
});

export type Supplies = Readonly<Record<'food' | 'manpower', number | null>>;

/** An amount that is not named is as much as fits and the faction has. */
export function load(turn: Turn, realm: Realm, army: Army, asked: Supplies): Rejection | undefined {
  const limit = supplyLimit(realm);
  const room = limit - army.food - army.manpower;
  const upTo = (...bounds: number[]) => Math.max(0, Math.min(...bounds));
  const share = exact(limit).times(turn.rule(manpowerShare)).floor();
  const manpower =
    asked.manpower ?? upTo(share - army.manpower, room - (asked.food ?? 0), realm.faction.manpower);
  const food = asked.food ?? upTo(room - manpower, realm.faction.food);
  if (food + manpower > upTo(room)) {
    return reject(overloaded({ limit, load: limit - room + food + manpower }));
  }
  const cause = { rule: SUPPLY_LIMIT, working: loaded({ name: nameOf(army) }) };
  const refusal = pay(turn, realm.faction, price({ food, manpower }), cause);
  if (refusal) return refusal;
  turn.add(armies, army, 'food', food, cause);
  turn.add(armies, army, 'manpower', manpower, cause);
  return undefined;
}

export const resupply = order({
  rule: SUPPLY_LIMIT,
  verb: term('resupply', { also: 'supply' }),
  help: words(
    'Loads food and manpower onto an army on friendly land. Without amounts, it fills up.',
  ),
  example: words('resupply army 1 food 500'),
  slots: { army: armySlot(), ...supplySlots() },
  apply(turn, { army: number, food, manpower }, { side }) {
    const army = armyAtDepot(turn, side, number);
    if (army instanceof Rejection) return army;
    const named = food !== null || manpower !== null;
    const asked = named ? { food: food ?? 0, manpower: manpower ?? 0 } : { food, manpower };
    return (
      load(turn, realmNow(turn, side), army, asked) ?? carries({ ...army, name: nameOf(army) })
    );
  },
});

export const baseSupplyLimit = houseRule({
  id: `${SUPPLY_LIMIT}.base`,
  kind: whole({ least: 0 }),
  default: 2000,
  source: 'rulebook',
  meaning: words('The food and manpower that an army can carry in all, before bonuses.'),
});

export const manpowerShare = houseRule({
  id: `${SUPPLY_LIMIT}.manpower-share`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.25,
  source: 'turnwright',
  meaning: words(
    'The share of the supply limit that is filled with manpower when an order names no amounts.',
  ),
});

const loaded = phrase('Supplies for {name}');
const overloaded = phrase(
  'An army carries at most {limit} food and manpower in all, and this would make {load}.',
);
const carries = phrase('{name}: it now carries {food} food and {manpower} manpower.');
