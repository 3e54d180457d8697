/** The slots and refusals that the orders of this chapter share. */
import { glossary, holdingsOf, phrase, reject, Rejection, slot, words } from '../../../engine';
import type { Slot, Term, World } from '../../../engine';
import type { Army } from '../tables/armies';
import { battleOf } from '../tables/battles';
import { SYSTEMS } from '../tables/systems';
import { unitKinds } from '../tables/units';
import type { Call } from './call-up';
import { isAtDepot } from './ground';
import { ownArmy } from './slots';
import { nameOf } from './strength';

export const N = words('N');

export const countSlot = () => slot.maybe(slot.count(N));
export const unitSlot = () => slot.named(unitKinds, words('UNIT'));

/** `2 Spearmen + Archers`: two kinds or more, each with its figure or with none. */
export function callsSlot(): Slot<readonly Call[]> {
  const [figure, kind] = [slot.count(N), unitSlot()];
  const from: Slot<readonly Call[]>['match'] = (tokens, at, scope) =>
    [...figure.match(tokens, at, scope), { value: null, end: at }].flatMap(
      ({ value: count, end }) =>
        kind.match(tokens, end, scope).flatMap((unit) => {
          const call = { unit: unit.value, count };
          const more = tokens[unit.end]?.word === '+' ? from(tokens, unit.end + 1, scope) : [];
          return [
            { ...unit, value: [call] },
            ...more.map((rest) => ({ ...rest, value: [call, ...rest.value] })),
          ];
        }),
    );
  return {
    label: words('UNITS'),
    family: 'units',
    field: { type: 'text', example: words('2 Spearmen + 1 Archers') },
    match: (tokens, at, scope) => from(tokens, at, scope).filter(({ value }) => value.length > 1),
    write: (calls) =>
      calls.map(({ unit, count }) => [count ?? [], unit ?? []].flat().join(' ')).join(' + '),
  };
}

/** `food 500`, or `500 food`. */
export function stockSlot(stock: Term): Slot<number | null> {
  const [figure, name] = [slot.count(N), glossary({ stock })];
  const led = slot.introduced(stock, figure, () => '500');
  return slot.maybe({
    ...led,
    after: ['with', 'avec'],
    match: (tokens, at, scope) => [
      // The longest figure only, or `food 1 500` would also read as food 1 and a count of 500.
      ...led.match(tokens, at, scope).slice(-1),
      ...figure.match(tokens, at, scope).flatMap(({ value, end }) =>
        name()
          .matches(tokens, end)
          .map((match) => ({ ...match, value })),
      ),
    ],
  });
}

export const noNavy = words('This campaign is played without the navy.');
export const closed = phrase(
  '{region} is held by {holder}. You may enter only at war with it, or as its ally.',
);
export const noWay = phrase('No open way leads from {from} to {region}.');
export const fighting = phrase(
  '{name}: it is in a battle, which it must first win or retreat from.',
);
const abroad = phrase(
  '{name}: this needs land that you or an ally hold, or for a fleet the sea off your coast.',
);

/** A side's own army that is in no battle. */
export function freeArmy(world: World, side: string, number: number | null): Army | Rejection {
  const army = ownArmy(world, side, number);
  if (army instanceof Rejection) return army;
  if (army.service === 'naval' && !world.rule(SYSTEMS.navy)) return reject(noNavy);
  return battleOf(world, army) ? reject(fighting({ name: nameOf(army) })) : army;
}

/** A free army that stores can reach. */
export function armyAtDepot(world: World, side: string, number: number | null): Army | Rejection {
  const army = freeArmy(world, side, number);
  if (army instanceof Rejection || isAtDepot(holdingsOf(world, side), army)) return army;
  return reject(abroad({ name: nameOf(army) }));
}
