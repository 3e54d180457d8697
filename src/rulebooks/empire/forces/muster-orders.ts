import { holdingsOf, joined, order, phrase, reject, Rejection } from '../../../engine';
import { slot, sum, term, words } from '../../../engine';
import type { Given, Holdings, Text, Turn } from '../../../engine';
import { characterSlot } from '../characters/slots';
import { realmNow, type Realm } from '../shared/realm';
import { regionSlot } from '../shared/slots';
import type { Army } from '../tables/armies';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { unitKinds } from '../tables/units';
import { armyAboard } from './aboard';
import { extraArmies, overTheLimit } from './army-limit';
import { bestCommander, callUp, giveCommand, type Call } from './call-up';
import { basesOf, depotsOf, seasOff, type Service } from './ground';
import { ARMIES, dissolve, found } from './muster';
import { armyAtDepot, callsSlot, countSlot, noNavy, unitSlot } from './order-parts';
import { mainBase } from './recruit';
import { armySlot, FORCES } from './slots';
import { nameOf, ranksOf } from './strength';
import { load, supplySlots, type Supplies } from './supply-limit';

const stands = phrase(
  '{name}, in {region}: {units}. Commander: {commander}. Food {food}, manpower {manpower}.',
);
const nobody = words('none');
const notHere = words(
  'An army musters in a region of yours that is not occupied or besieged; a fleet, in the sea off one.',
);
const stillAboard = phrase('{name}: it is aboard, and must land before its fleet stands down.');
const stoodDown = phrase(
  '{name}: stood down. Its units return to the reserves, and its supplies to your stocks.',
);

export function unitsIn(holdings: Holdings, army: Army): Text {
  return joined(ranksOf(holdings, army).map(({ troop }) => sum('{unit} x {count}', troop)));
}

function described(realm: Realm, army: Army): Text {
  const [name, units] = [nameOf(army), unitsIn(realm, army)];
  return stands({ ...army, name, units, commander: army.commander ?? nobody });
}

/** A fleet that is called to a port gathers in the sea off it. */
function rallyPoint(realm: Realm, service: Service, named: string | null): string | undefined {
  const region = named ?? mainBase(realm, service) ?? '';
  const isBase = basesOf(realm, service).some((base) => base.region === region);
  if (service === 'land') return isBase ? region : undefined;
  if (isBase) return seasOff(realm, region)[0]?.region;
  return depotsOf(realm, service).find((sea) => sea.region === region)?.region;
}

const callSlots = () => ({ count: countSlot(), unit: slot.maybe(unitSlot()) });
const commanderSlot = () =>
  slot.maybe({ ...characterSlot(), after: ['under', 'commander', 'с', 'sous', '지휘관'] });

export const muster = order({
  rule: ARMIES,
  verb: term('muster', { also: 'mobilise, mobilize' }),
  help: words(
    'Forms an army or fleet. Unless you say otherwise it takes all reserves within range, your best free commander and full supplies.',
  ),
  example: words('muster army in Stonehaven food 600'),
  slots: {
    service: slot.maybe(slot.keyword(FORCES, words('ARMY/FLEET'))),
    ...callSlots(),
    region: slot.maybe(regionSlot()),
    commander: commanderSlot(),
    ...supplySlots(),
  },
  inKorean: ['region', 'service', 'unit', 'count', 'commander', 'food', 'manpower'],
  apply: (turn, { unit, count, ...args }, given) => form(turn, args, [{ unit, count }], given),
});

export const musterSeveral = order({
  rule: ARMIES,
  since: 2,
  verb: muster.verb,
  help: words(
    'Forms an army or fleet from several kinds of unit. A kind with no figure gives all its reserves within range.',
  ),
  example: words('muster army 2 Spearmen + 1 Archers in Stonehaven'),
  slots: {
    service: muster.slots.service,
    units: callsSlot(),
    region: muster.slots.region,
    commander: muster.slots.commander,
    ...supplySlots(),
  },
  inKorean: ['region', 'service', 'units', 'commander', 'food', 'manpower'],
  apply: (turn, { units, ...args }, given) => form(turn, args, units, given),
});

interface Rally extends Supplies {
  readonly service: Service | null;
  readonly region: string | null;
  readonly commander: string | null;
}

function form(
  turn: Turn,
  args: Rally,
  calls: readonly Call[],
  { side, warn }: Given,
): Text | Rejection {
  const realm = realmNow(turn, side);
  const atSea = turn.find(regions, args.region ?? '')?.kind === 'sea';
  const service =
    args.service ??
    turn.find(unitKinds, calls[0]?.unit ?? '')?.service ??
    (atSea ? 'naval' : 'land');
  if (service === 'naval' && !turn.rule(SYSTEMS.navy)) return reject(noNavy);
  const region = rallyPoint(realm, service, args.region);
  if (region === undefined) return reject(notHere);

  const army = found(turn, { faction: side, service, region });
  const commander = args.commander ?? bestCommander(turn, realm);
  warn(() => (extraArmies(realmNow(turn, side)) ? overTheLimit : undefined));
  return (
    calls.reduce<Rejection | undefined>(
      (refused, call) => refused ?? callUp(turn, realm, army, call),
      undefined,
    ) ??
    (commander === null ? undefined : giveCommand(turn, army, commander)) ??
    load(turn, realm, army, args) ??
    described(realm, army)
  );
}

export const reinforce = order({
  rule: ARMIES,
  verb: term('reinforce'),
  help: words(
    'Adds reserves within range to an army on friendly land. With only a character’s name, it changes the commander.',
  ),
  example: words('reinforce army 1 Archers'),
  slots: { army: armySlot(), ...callSlots(), commander: commanderSlot() },
  inKorean: ['army', 'unit', 'count', 'commander'],
  apply(turn, { army: number, commander, unit, count }, { side }) {
    const army = armyAtDepot(turn, side, number);
    if (army instanceof Rejection) return army;
    const realm = realmNow(turn, side);
    const commanderAlone = commander !== null && unit === null && count === null;
    return (
      (commanderAlone ? undefined : callUp(turn, realm, army, { unit, count })) ??
      (commander === null ? undefined : giveCommand(turn, army, commander)) ??
      described(realm, army)
    );
  },
});

export const standDown = order({
  rule: ARMIES,
  verb: term('stand down', { also: 'demobilise, demobilize' }),
  help: words(
    'Ends an army on friendly land. Its units and supplies come home; its discipline is lost.',
  ),
  example: words('stand down army 1'),
  slots: { army: armySlot() },
  apply(turn, args, { side }) {
    const army = armyAtDepot(turn, side, args.army);
    if (army instanceof Rejection) return army;
    const passenger = armyAboard(holdingsOf(turn, side), army);
    if (passenger) return reject(stillAboard({ name: nameOf(passenger) }));
    const working = stoodDown({ name: nameOf(army) });
    dissolve(turn, army, { rule: ARMIES, working });
    return working;
  },
});
