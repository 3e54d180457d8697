/** The orders that put an army on a fleet. */
import { glossary, holdingsOf, joined, order, phrase, reject, Rejection } from '../../../engine';
import { slot, term, words } from '../../../engine';
import type { Given, Holdings, Slot, Text, Turn, World } from '../../../engine';
import { regionSlot } from '../shared/slots';
import { armies, type Army } from '../tables/armies';
import { battleOf } from '../tables/battles';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { berthsOf, carrierOf, halt, hasRoomFor, isAboard, passengerOf, TRANSPORT } from './aboard';
import { anchorageOf, boardingsOf, crossingOf, type Crossing } from './crossing';
import { holderOf, isGround, isOpen, type MapRegion } from './ground';
import { hungerOn } from './march-warning';
import { closed, fighting, N, noWay } from './order-parts';
import { armySlot, FORCES, ownArmy } from './slots';
import { headcount, nameOf, ranksOf } from './strength';

const fleetWord = glossary({ fleet: FORCES.naval });

/** Elsewhere `fleet 2` may stand for `army 2`. Here the two words are two slots. */
function partySlots() {
  const army = armySlot();
  const match: Slot<number | null>['match'] = (tokens, at, scope) =>
    fleetWord().matches(tokens, at).length ? [] : army.match(tokens, at, scope);
  const fleet = slot.maybe(slot.introduced(FORCES.naval, slot.count(N), () => '2'));
  return {
    army: { ...army, match },
    fleet: { ...fleet, after: ['with', 'aboard', 'avec', 'par'] },
  };
}

export const ferry = order({
  rule: TRANSPORT,
  since: 2,
  system: SYSTEMS.navy,
  verb: term('ferry', { also: 'transport, disembark' }),
  help: words(
    'Sends an army by sea, even if there is a way by land. Unless you name a fleet, the quickest one with room carries it.',
  ),
  example: words('ferry army 1 to Stonehaven'),
  slots: { ...partySlots(), region: regionSlot() },
  apply(turn, args, given) {
    const party = partyOf(turn, given.side, args);
    if (party instanceof Rejection) return party;
    return sendBySea(turn, party.army, turn.get(regions, args.region), given, party.fleet);
  },
});

export const embark = order({
  rule: TRANSPORT,
  since: 2,
  system: SYSTEMS.navy,
  verb: term('embark'),
  help: words('An army meets a fleet at the nearest coast, goes aboard and waits there.'),
  example: words('embark army 1 on fleet 2'),
  slots: partySlots(),
  apply(turn, args, given) {
    const party = partyOf(turn, given.side, args);
    if (party instanceof Rejection) return party;
    const [holdings, { army }] = [holdingsOf(turn, given.side), party];
    if (isAboard(holdings, army)) return reject(texts.isAboard({ name: nameOf(army) }));
    const fleets = fleetsFor(turn, army, party.fleet);
    if (fleets instanceof Rejection) return fleets;
    const [crossing] = turn
      .where(regions, 'kind', 'sea')
      .flatMap((sea) => crossingOf(holdings, army, fleets, sea) ?? [])
      .sort((a, b) => a.turns - b.turns);
    if (!crossing) return reject(texts.outOfReach({ name: nameOf(army) }));
    return setOut(turn, army, crossing, given);
  },
});

type Numbers = Readonly<Record<'army' | 'fleet', number | null>>;

function partyOf(world: World, side: string, numbers: Numbers) {
  const fleet =
    numbers.fleet === null
      ? undefined
      : ownArmy(world, side, numbers.fleet, ({ service }) => service === 'naval');
  if (fleet instanceof Rejection) return fleet;
  const number = numbers.army ?? (fleet && passengerOf(holdingsOf(world, side), fleet))?.army;
  const army = ownArmy(world, side, number ?? null, (it) => it.service === 'land' && !it.garrison);
  if (army instanceof Rejection) return army;
  return battleOf(world, army) ? reject(fighting({ name: nameOf(army) })) : { army, fleet };
}

function obstacleTo(world: World, fleet: Army, army: Army): Text | undefined {
  const [holdings, name] = [holdingsOf(world, army.faction), nameOf(fleet)];
  if (battleOf(world, fleet)) return fighting({ name });
  // Room is asked for only on going aboard.
  if (isAboard(holdings, army)) return undefined;
  const other = passengerOf(holdings, fleet);
  if (other && other !== army) return texts.taken({ name, other: nameOf(other) });
  return hasRoomFor(holdings, fleet, army) ? undefined : tooSmall(holdings, fleet, army);
}

export function tooSmall(holdings: Holdings, fleet: Army, army: Army): Text {
  const units = headcount(ranksOf(holdings, army));
  return texts.tooSmall({ name: nameOf(fleet), berths: berthsOf(holdings, fleet), units });
}

/** The one that is named, or that the army has already, or else all that could take it. */
function fleetsFor(world: World, army: Army, named: Army | undefined): Army[] | Rejection {
  const holdings = holdingsOf(world, army.faction);
  const carrier = carrierOf(holdings, army);
  if (named && named !== carrier && isAboard(holdings, army)) {
    return reject(texts.isAboard({ name: nameOf(army) }));
  }
  const chosen = named ?? carrier;
  const all = chosen ? [chosen] : holdings.own(armies).filter((it) => it.service === 'naval');
  const able = all.filter((fleet) => !obstacleTo(world, fleet, army));
  if (able.length > 0) return able;
  const obstacles = all.flatMap((fleet) => obstacleTo(world, fleet, army) ?? []);
  return reject(all.length ? joined(obstacles, ' ') : texts.noFleet);
}

export function sendBySea(
  turn: Turn,
  army: Army,
  goal: MapRegion,
  given: Given,
  named?: Army,
): Text | Rejection {
  const [holdings, { region }] = [holdingsOf(turn, army.faction), goal];
  if (region === army.region) return stay(turn, army);
  const barred = goal.kind === 'sea' ? undefined : barredFrom(holdings, goal);
  if (barred) return barred;
  if (boardingsOf(holdings, army, goal).length === 0) {
    return reject(noWay({ from: army.region, region }));
  }
  const fleets = fleetsFor(turn, army, named);
  if (fleets instanceof Rejection) return fleets;
  const crossing = crossingOf(holdings, army, fleets, goal);
  if (!crossing) return reject(texts.outOfReach({ name: nameOf(army) }));
  return setOut(turn, army, crossing, given);
}

export function stay(turn: Turn, army: Army): Text {
  halt(turn, army);
  return texts.holds({ name: nameOf(army), region: army.region });
}

/** Why an army may not enter a place that is no sea zone. */
export function barredFrom(holdings: Holdings, goal: MapRegion): Rejection | undefined {
  const { region } = goal;
  if (!isGround(holdings, goal)) return reject(texts.noColony({ region }));
  if (isOpen(holdings, 'land', goal)) return undefined;
  return reject(closed({ region, holder: holderOf(goal) ?? '' }));
}

function setOut(turn: Turn, army: Army, crossing: Crossing, { warn }: Given): Text {
  const { fleet, walk, sea, onward, turns } = crossing;
  const way = [...walk, ...(sea.region === army.region ? [] : [sea]), ...onward];
  const [destination, anchorage] = [
    (onward[onward.length - 1] ?? sea).region,
    anchorageOf(crossing),
  ];
  halt(turn, army);
  turn.set(armies, army, { destination, fleet: fleet.army });
  turn.set(armies, fleet, { destination: anchorage === fleet.region ? null : anchorage });
  warn(() => (army.destination === destination ? dangerOn(turn, army, crossing) : undefined));
  return texts.setsOut({
    name: nameOf(army),
    fleet: nameOf(fleet),
    way: way.map(({ region }) => region).join(' → '),
    turn: turn.turn + Math.max(turns, 1) - 1,
  });
}

function dangerOn(world: World, army: Army, { fleet, onward, turns }: Crossing): Text | undefined {
  const holdings = holdingsOf(world, army.faction);
  if (carrierOf(holdings, army) !== fleet) return undefined;
  // A later order may have reinforced the army.
  const isTooLarge = !isAboard(holdings, army) && !hasRoomFor(holdings, fleet, army);
  const inland = onward.filter(({ kind }) => kind !== 'sea').slice(1).length;
  const dangers = [
    isTooLarge ? tooSmall(holdings, fleet, army) : undefined,
    hungerOn(world, army, turns),
    hungerOn(world, fleet, turns - inland, 'carrier'),
  ].filter((danger) => danger !== undefined);
  return dangers.length ? joined(dangers, ' ') : undefined;
}

const texts = {
  setsOut: phrase('{name}: goes by sea, on {fleet}: {way}. It is due on turn {turn}.'),
  holds: phrase('{name}: stays in {region}.'),
  noFleet: words('An army needs a fleet to cross the sea, and you have none. Muster one first.'),
  tooSmall: phrase('{name}: its ships can carry {berths} units, and the army has {units}.'),
  taken: phrase('{name}: a fleet carries one army at a time, and this one has {other}.'),
  isAboard: phrase('{name}: it is aboard already, and must land before it takes another fleet.'),
  outOfReach: phrase('{name}: the fleet cannot reach a coast from which to carry it.'),
  noColony: phrase('{region} is no colony. In the new world, an army can enter only a colony.'),
};
