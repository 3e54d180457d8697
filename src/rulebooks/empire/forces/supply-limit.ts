import { exact, houseRule, order, percent, phrase, reject, Rejection } from '../../../engine';
import { term, whole, words, type Turn } from '../../../engine';
import { realmNow, type Realm } from '../shared/realm';
import { armies, type Army } from '../tables/armies';
import { pay, price } from '../tables/prices';
import { RESOURCES } from '../tables/stocks';
import { armyAtDepot, stockSlot } from './order-parts';
import { armySlot } from './slots';
import { nameOf } from './strength';

const SUPPLY_LIMIT = 'empire/supply-limit';

export const baseSupplyLimit = houseRule({
  id: `${SUPPLY_LIMIT}.base`,
  kind: whole({ least: 0 }),
  default: 2000,
  source: 'rulebook',
  meaning: words(
    'The food and manpower that an army can carry in all, before bonuses.',
    'Сколько еды и людского резерва вместе несёт армия, без бонусов.',
    '군세가 실을 수 있는 식량과 인력의 합(보너스 제외).',
    'Les vivres et les hommes qu’une armée peut emporter en tout, avant les bonus.',
  ),
});

export const manpowerShare = houseRule({
  id: `${SUPPLY_LIMIT}.manpower-share`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.25,
  source: 'turnwright',
  meaning: words(
    'The share of the supply limit that is filled with manpower when an order names no amounts.',
    'Какую долю обоза занимает людской резерв, если в приказе нет чисел.',
    '명령에 수량이 없을 때 보급한계 중 인력으로 채우는 비율.',
    'La part de la limite remplie d’hommes quand l’ordre ne donne pas de quantités.',
  ),
});

const loaded = phrase(
  'Supplies for {name}',
  'Обоз: {name}',
  '{name} 보급',
  'Ravitaillement : {name}',
);
const overloaded = phrase(
  'An army carries at most {limit} food and manpower in all, and this would make {load}.',
  'Армия несёт не больше {limit} еды и людского резерва вместе, а вышло бы {load}.',
  '식량과 인력은 합쳐서 {limit}까지만 실을 수 있습니다. 명령대로라면 {load}입니다.',
  'Une armée emporte au plus {limit} vivres et hommes en tout, et cela ferait {load}.',
);
const carries = phrase(
  '{name}: it now carries {food} food and {manpower} manpower.',
  '{name}: теперь в обозе еды — {food}, людского резерва — {manpower}.',
  '{name}: 현재 식량 {food}, 인력 {manpower}.',
  '{name} : elle emporte désormais {food} vivres et {manpower} hommes.',
);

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
  verb: term('resupply', 'снабдить', '보급', 'ravitailler', 'supply, снабжаю, 재보급, ravitaille'),
  help: words(
    'Loads food and manpower onto an army on friendly land. Without amounts, it fills up.',
    'Грузит еду и людской резерв в обоз армии на дружественной земле. Без чисел — до предела.',
    '우호 지역에 있는 군세에 식량과 인력을 싣습니다. 수량을 적지 않으면 가득 채웁니다.',
    'Charge des vivres et des hommes sur une armée en terre amie. Sans quantités, elle fait le plein.',
  ),
  example: words(
    'resupply army 1 food 500',
    'снабдить армия 1 еда 500',
    '군세 1 식량 500 보급',
    'ravitailler armée 1 vivres 500',
  ),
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
