import { holdingsOf, order, phrase, reject, Rejection, term, words } from '../../../engine';
import type { Given, Holdings, Text, Turn } from '../../../engine';
import { regionSlot } from '../shared/slots';
import { armies, type Army } from '../tables/armies';
import { battleOf } from '../tables/battles';
import { regions } from '../tables/regions';
import { halt, hasTransport, isAboard, passengerOf } from './aboard';
import { barredFrom, sendBySea, stay } from './ferry';
import { TERRAIN, waysOf, type MapRegion } from './ground';
import { hungerOn } from './march-warning';
import { ARMIES } from './muster';
import { fighting, freeArmy, noWay } from './order-parts';
import { armySlot } from './slots';
import { nameOf } from './strength';

export const march = order({
  rule: ARMIES,
  verb: term('march', { also: 'sail, move' }),
  help: words(
    'Sends an army or fleet by the shortest open way, one step a turn. Name the place where it is to halt it.',
  ),
  example: words('march army 1 to Stonehaven'),
  slots: { army: armySlot(), region: regionSlot() },
  apply(turn, { army: number, region }, given) {
    const army = freeArmy(turn, given.side, number);
    if (army instanceof Rejection) return army;
    const [holdings, goal] = [holdingsOf(turn, given.side), turn.get(regions, region)];
    // An order to a fleet is an order to the army that it carries.
    const passenger = passengerOf(holdings, army);
    if (passenger) {
      if (battleOf(turn, passenger)) return reject(fighting({ name: nameOf(passenger) }));
      return sendBySea(turn, passenger, goal, given, army);
    }
    if (region === army.region) return stay(turn, army);
    if (needsAFleet(holdings, army, goal)) return sendBySea(turn, army, goal, given);
    return obstacleTo(holdings, army, goal) ?? setOut(turn, army, region, given);
  },
});

function needsAFleet(holdings: Holdings, army: Army, { region }: MapRegion): boolean {
  if (army.service === 'naval' || !hasTransport(holdings)) return false;
  return isAboard(holdings, army) || !waysOf(holdings, army).has(region);
}

function obstacleTo(holdings: Holdings, { service }: Army, goal: MapRegion): Rejection | undefined {
  const { region, kind } = goal;
  if (holdings.rulesVersion < 2 && kind !== TERRAIN[service]) {
    return reject(keptToTheOldWorld({ region }));
  }
  if ((kind === 'sea') !== (service === 'naval')) return reject(wrongTerrain({ region }));
  return service === 'naval' ? undefined : barredFrom(holdings, goal);
}

function setOut(turn: Turn, army: Army, region: string, { side, warn }: Given): Text | Rejection {
  const wayThere = () => waysOf(holdingsOf(turn, side), army).get(region);
  const way = wayThere();
  if (!way) return reject(noWay({ from: army.region, region }));
  halt(turn, army);
  turn.set(armies, army, { destination: region });
  warn(() =>
    army.destination === region ? hungerOn(turn, army, wayThere()?.length ?? 0) : undefined,
  );
  return setsOut({ name: nameOf(army), way: way.map((step) => step.region).join(' → ') });
}

const setsOut = phrase('{name}: sets out, one step a turn: {way}.');
const wrongTerrain = phrase(
  'It cannot go to {region}: a fleet keeps to sea zones, and an army needs a fleet to leave the land.',
);
const keptToTheOldWorld = phrase(
  'It cannot go to {region}: armies keep to the old world’s land, and fleets to sea zones.',
);
