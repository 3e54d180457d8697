import { holdingsOf, joined, order, phrase, reject, Rejection } from '../../../engine';
import { scaled, slot, sum, term, total, words } from '../../../engine';
import type { Cause, RowOf, Text, Turn } from '../../../engine';
import { seasOff } from '../forces/ground';
import type { Worked } from '../shared/merchants';
import { realms, type Realm } from '../shared/realm';
import { ownRegion, regionSlot } from '../shared/slots';
import { factions } from '../tables/factions';
import { isBlockaded, tradeShips } from '../tables/navy';
import { inWords, pay, priceRule } from '../tables/prices';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { unitKinds, units } from '../tables/units';

export const TRADE_SHIPS = 'empire/trade-ships';

type Ships = RowOf<typeof units>;
type Berth = typeof units;

interface Stationing extends Pick<Ships, 'unit' | 'region'> {
  readonly count: number | null;
}

const slots = {
  count: slot.maybe(slot.count(words('COUNT'), { units: ['척', 'x'] })),
  unit: slot.named(unitKinds, words('SHIP')),
  region: regionSlot(),
};

export function shift(
  turn: Turn,
  from: Berth,
  ships: Ships,
  count: number,
  to: Berth,
  region: string,
): void {
  const { faction, unit } = ships;
  const cause = causeOf(from, to);
  const berth = turn.find(to, faction, unit, region) ?? turn.insert(to, { faction, unit, region });
  turn.add(to, berth, 'count', count, cause);
  if (count < ships.count) turn.add(from, ships, 'count', -count, cause);
  else turn.remove(from, ships, cause);
}

function causeOf(from: Berth, to: Berth): Cause {
  return { rule: TRADE_SHIPS, working: sum('{from} → {to}', { from: from.name, to: to.name }) };
}

export const patrol = order({
  rule: TRADE_SHIPS,
  system: SYSTEMS.navy,
  verb: term('patrol'),
  help: words(
    'Puts ships from the reserve on the trade route of one of your coasts. Without a count, one.',
  ),
  example: words('patrol 2 Cog Stonehaven'),
  slots,
  apply: (turn, args, { side }) => station(turn, side, args),
});

export function station(
  turn: Turn,
  side: string,
  { count: asked, unit, region: name }: Stationing,
): Text | Rejection {
  const count = asked ?? 1;
  const region = ownRegion(turn, side, name);
  if (region instanceof Rejection) return region;
  const { route } = region;
  if (
    route === null ||
    !turn.rule(SYSTEMS.trade) ||
    seasOff(holdingsOf(turn, side), name).length === 0
  ) {
    return reject(texts.noPort({ region: name }));
  }
  if (turn.get(unitKinds, unit).service !== 'naval') return reject(texts.notAShip({ unit }));
  const reserve = turn
    .where(units, 'faction', side)
    .filter((each) => each.unit === unit && each.count > 0);
  const held = total(reserve.map((each) => each.count)).toNumber();
  if (count === 0 || count > held) return reject(texts.tooFew({ held, unit }));

  const price = scaled(turn.rule(pricePerShip), count);
  const cause = {
    rule: TRADE_SHIPS,
    working: sum('{count} x {unit} → {route}', { count, unit, route }),
  };
  const refusal = pay(turn, turn.get(factions, side), price, cause);
  if (refusal) return refusal;
  let wanted = count;
  for (const ships of reserve.sort(
    (a, b) => Number(b.region === name) - Number(a.region === name),
  )) {
    const taken = Math.min(wanted, ships.count);
    if (taken > 0) shift(turn, units, ships, taken, tradeShips, name);
    wanted -= taken;
  }
  return texts.joins({ count, unit, route, region: name, price: inWords(price) });
}

export const dock = order({
  rule: TRADE_SHIPS,
  system: SYSTEMS.navy,
  verb: term('dock'),
  help: words(
    'Takes ships off a trade route, for nothing. Without a count, all of that kind there.',
  ),
  example: words('dock Cog Stonehaven'),
  slots,
  apply(turn, { count: asked, unit, region }, { side }) {
    const ships = turn.find(tradeShips, side, unit, region);
    const held = ships?.count ?? 0;
    const count = asked ?? held;
    if (!ships || count === 0 || count > held) return reject(texts.tooFew({ held, unit }));
    shift(turn, tradeShips, ships, count, units, region);
    return texts.leaves({ count, unit, region });
  },
});

/** Ships off a port that is occupied or blockaded add nothing meanwhile. */
export function shipsOn(realm: Realm, route: string): Worked {
  const ports = realm
    .regions()
    .filter(
      (region) =>
        region.route === route && region.occupier === null && !isBlockaded(realm, region.region),
    )
    .map(({ region }) => region);
  const working = (realm.rule(SYSTEMS.navy) ? realm.own(tradeShips) : [])
    .filter(({ region }) => ports.includes(region))
    .map(({ unit, count }) => ({
      unit,
      count,
      wealth: realm.all(unitKinds).find((kind) => kind.unit === unit)?.wealth ?? 0,
    }));
  return {
    amount: total(working.map(({ count, wealth }) => count * wealth)),
    working: joined(
      working.map((ships) => sum('{count} [{unit}] x {wealth}', ships)),
      ' + ',
    ),
  };
}

/** Ships whose port has changed hands go to another of their owner's. */
export function bringShipsHome(turn: Turn): void {
  if (!turn.rule(SYSTEMS.navy)) return;
  for (const realm of realms(turn)) {
    for (const ships of realm.own(tradeShips)) {
      if (turn.get(regions, ships.region).faction === realm.side) continue;
      const port = realm
        .regions()
        .find((region) => seasOff(realm, region.region).length > 0)?.region;
      const told =
        port === undefined ? texts.lost({ ...ships }) : texts.leaves({ ...ships, region: port });
      if (port === undefined) turn.remove(tradeShips, ships, { rule: TRADE_SHIPS, working: told });
      else shift(turn, tradeShips, ships, ships.count, units, port);
      turn.tell(TRADE_SHIPS, told, realm.audience);
    }
  }
}

export const pricePerShip = priceRule(
  `${TRADE_SHIPS}.price`,
  { diplomatic: 10 },
  'rulebook',
  words('The price of putting one ship on a trade route.'),
);

export const texts = {
  noPort: phrase('{region} must have a coast and lie on a trade route.'),
  notAShip: phrase('{unit} is not a ship.'),
  tooFew: phrase('You have {held} of {unit} for this.'),
  joins: phrase('{count} x {unit} now on {route}, off {region}, for {price}.'),
  leaves: phrase('{count} x {unit} back in port at {region}.'),
  lost: phrase('{count} x {unit} off {region} had no port left, and are lost.'),
};
