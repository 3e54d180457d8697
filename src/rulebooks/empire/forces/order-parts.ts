/** The slots and refusals that the orders of this chapter share. */
import { glossary, phrase, reject, Rejection, slot, words } from '../../../engine';
import type { Slot, Term, World } from '../../../engine';
import type { Army } from '../tables/armies';
import { battleOf } from '../tables/battles';
import { holdingsOf } from '../tables/holdings';
import { SYSTEMS } from '../tables/systems';
import { unitKinds } from '../tables/units';
import type { Call } from './call-up';
import { isAtDepot } from './ground';
import { ownArmy } from './slots';
import { nameOf } from './strength';

export const N = words('N', 'N', 'N', 'N');

export const countSlot = () => slot.maybe(slot.count(N));
export const unitSlot = () => slot.named(unitKinds, words('UNIT', 'ОТРЯД', '유닛', 'UNITÉ'));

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
    label: words('UNITS', 'ОТРЯДЫ', '유닛', 'UNITÉS'),
    family: 'units',
    field: {
      type: 'text',
      example: words(
        '2 Spearmen + 1 Archers',
        '2 Копейщики + 1 Лучники',
        '2 창병 + 1 궁병',
        '2 Lanciers + 1 Archers',
      ),
    },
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

export const noNavy = words(
  'This campaign is played without the navy.',
  'В этой кампании играют без флота.',
  '이 캠페인은 해군 규칙을 쓰지 않습니다.',
  'Cette campagne se joue sans marine.',
);
const fighting = phrase(
  '{name}: it is in a battle, which it must first win or retreat from.',
  '{name}: идёт бой. Сначала нужно победить или отступить.',
  '{name}: 전투 중입니다. 먼저 이기거나 퇴각해야 합니다.',
  '{name} : elle est en bataille, et doit d’abord vaincre ou battre en retraite.',
);
const abroad = phrase(
  '{name}: this needs land that you or an ally hold, or for a fleet the sea off your coast.',
  '{name}: это возможно только на земле, которую держите вы или союзник, а флоту — у своего берега.',
  '{name}: 자세력이나 동맹이 차지한 지역에서만 가능합니다. 함대는 자세력 해안 앞 해역이어야 합니다.',
  '{name} : il faut une terre tenue par vous ou un allié, ou, pour une flotte, la mer devant vos côtes.',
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
