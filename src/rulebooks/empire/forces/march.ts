import { holdingsOf, order, phrase, reject, Rejection, term, words } from '../../../engine';
import type { Text, World } from '../../../engine';
import { realmNow } from '../shared/realm';
import { regionSlot } from '../shared/slots';
import { armies, type Army } from '../tables/armies';
import { regions } from '../tables/regions';
import { holderOf, isOpen, TERRAIN, waysOf } from './ground';
import { ARMIES } from './muster';
import { freeArmy } from './order-parts';
import { armySlot } from './slots';
import { nameOf } from './strength';
import { rationOf } from './supply';

const setsOut = phrase('{name}: sets out, one step a turn: {way}.');
const holds = phrase('{name}: stays in {region}.');
const wrongTerrain = phrase(
  'It cannot go to {region}: armies keep to the old world’s land, and fleets to sea zones.',
);
const closed = phrase(
  '{region} is held by {holder}. You may enter only at war with it, or as its ally.',
);
const noWay = phrase('No open way leads from {from} to {region}.');
const willStarve = phrase(
  'This march will starve on turn {turn}: it needs {due} food, {ration} a turn, and the army carries {food}.',
);

/** It counts no battles, since foreign armies are secret. */
function hungerOn(world: World, army: Army): Text | undefined {
  const { faction, destination, food } = army;
  const realm = realmNow(world, faction);
  const steps = waysOf(realm, army).get(destination ?? '')?.length ?? 0;
  const ration = rationOf(realm, army);
  const due = ration * steps;
  if (due <= food) return undefined;
  return willStarve({ turn: world.turn + Math.floor(food / ration), due, ration, food });
}

export const march = order({
  rule: ARMIES,
  verb: term('march', { also: 'sail, move' }),
  help: words(
    'Sends an army or fleet by the shortest open way, one step a turn. Name the place where it is to halt it.',
  ),
  example: words('march army 1 to Stonehaven'),
  slots: { army: armySlot(), region: regionSlot() },
  apply(turn, { army: number, region }, { side, warn }) {
    const army = freeArmy(turn, side, number);
    if (army instanceof Rejection) return army;
    const [holdings, goal, name] = [
      holdingsOf(turn, side),
      turn.get(regions, region),
      nameOf(army),
    ];
    if (region === army.region) {
      turn.set(armies, army, { destination: null });
      return holds({ name, region });
    }
    if (goal.kind !== TERRAIN[army.service]) return reject(wrongTerrain({ region }));
    if (!isOpen(holdings, army.service, goal)) {
      return reject(closed({ region, holder: holderOf(goal) ?? '' }));
    }
    const way = waysOf(holdings, army).get(region);
    if (!way) return reject(noWay({ from: army.region, region }));
    turn.set(armies, army, { destination: region });
    warn(() => (army.destination === region ? hungerOn(turn, army) : undefined));
    return setsOut({ name, way: way.map((step) => step.region).join(' → ') });
  },
});
