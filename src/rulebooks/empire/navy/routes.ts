/** The orders for trade ships that name a route, and leave the port to be found. */
import { addUp, holdingsOf, joined, order, phrase, reject, slot, words } from '../../../engine';
import type { Slot, World } from '../../../engine';
import { seasOff } from '../forces/ground';
import { regionSlot } from '../shared/slots';
import { tradeRoutes } from '../tables/goods';
import { isBlockaded, tradeShips } from '../tables/navy';
import { isOccupied, regions, type Region } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { units } from '../tables/units';
import { dock, patrol, shift, station, texts, TRADE_SHIPS } from './trade-ships';

const noCoast = phrase('You have no coast on {route}, so your ships cannot reach it.');

/** A name that a region has too means the region. */
function routeSlot(): Slot<string> {
  const region = regionSlot();
  const route = slot.named(tradeRoutes, words('ROUTE'));
  return {
    ...region,
    ...route,
    match: (tokens, at, scope) => {
      const ends = region.match(tokens, at, scope).map(({ end }) => end);
      return route.match(tokens, at, scope).filter(({ end }) => !ends.includes(end));
    },
  };
}

const slots = { count: patrol.slots.count, unit: patrol.slots.unit, route: routeSlot() };

/** Those where ships would earn nothing come last. */
function portsOn(world: World, side: string, route: string): Region[] {
  const holdings = holdingsOf(world, side);
  const isShut = (port: Region) => Number(isOccupied(port) || isBlockaded(holdings, port.region));
  return holdings
    .own(regions)
    .filter((port) => port.kind === 'land' && port.route === route)
    .filter(({ region }) => seasOff(holdings, region).length > 0)
    .sort((a, b) => isShut(a) - isShut(b));
}

export const patrolRoute = order({
  rule: TRADE_SHIPS,
  since: 2,
  system: SYSTEMS.navy,
  verb: patrol.verb,
  help: words('Puts ships on a trade route by its name, off one of your coasts there.'),
  example: words('patrol 2 Cog Amber Road'),
  slots,
  apply(turn, { route, ...ships }, { side }) {
    const [port] = portsOn(turn, side, route);
    return port
      ? station(turn, side, { ...ships, region: port.region })
      : reject(noCoast({ route }));
  },
});

export const dockRoute = order({
  rule: TRADE_SHIPS,
  since: 2,
  system: SYSTEMS.navy,
  verb: dock.verb,
  help: words(
    'Takes ships off a trade route by its name. Without a count, all of that kind on it.',
  ),
  example: words('dock Cog Amber Road'),
  slots,
  apply(turn, { count: asked, unit, route }, { side }) {
    const stationed = portsOn(turn, side, route)
      .reverse()
      .flatMap(({ region }) => turn.find(tradeShips, side, unit, region) ?? []);
    const held = addUp(stationed, ({ count }) => count);
    let wanted = asked ?? held;
    if (wanted === 0 || wanted > held) return reject(texts.tooFew({ held, unit }));
    const told = stationed.flatMap((ships) => {
      const [count, { region }] = [Math.min(wanted, ships.count), ships];
      if (count === 0) return [];
      wanted -= count;
      shift(turn, tradeShips, ships, count, units, region);
      return texts.leaves({ count, unit, region });
    });
    return joined(told, ' ');
  },
});
