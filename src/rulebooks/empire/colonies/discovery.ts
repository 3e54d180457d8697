import { houseRule, order, phrase, reject, sum, term, whole, words } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { atlasOf } from '../forces/map';
import { realmIn, realmNow, type Realm } from '../shared/realm';
import { expeditions } from '../tables/colonies';
import { inWords, pay, priceRule, type Price } from '../tables/prices';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { arrivesAt, DISCOVERY, fateAt, sail } from './voyage';

export const expeditionPrice = priceRule(
  `${DISCOVERY}.price`,
  { funds: 250 },
  'rulebook',
  words('The price of an expedition, before distance.'),
);

export const freeDistance = houseRule({
  id: `${DISCOVERY}.free-distance`,
  kind: whole({ least: 0 }),
  default: 3,
  source: 'turnwright',
  meaning: words('The steps on the map to the new world that an expedition’s price covers.'),
});

export const fundsPerStep = houseRule({
  id: `${DISCOVERY}.per-step`,
  kind: whole({ least: 0 }),
  default: 50,
  source: 'turnwright',
  meaning: words('The funds that each further step adds to an expedition’s price.'),
});

/** From the realm's nearest region. A map that shows no way there adds nothing to the price. */
function stepsToNewWorld(realm: Realm): number {
  const atlas = atlasOf(realm.all(regions));
  const steps = new Map(realm.regions().map(({ region }) => [region, 0]));
  for (const [at, far] of steps) {
    for (const { region, kind } of atlas.neighbours(at)) {
      if (kind === 'newWorld') return far + 1;
      if (!steps.has(region)) steps.set(region, far + 1);
    }
  }
  return 0;
}

export function priceToExplore(realm: Realm): { due: Price; working: Text } {
  const [base, rate] = [realm.rule(expeditionPrice), realm.rule(fundsPerStep)];
  const steps = stepsToNewWorld(realm) - realm.rule(freeDistance);
  if (steps <= 0 || rate === 0) return { due: base, working: inWords(base) };
  const funds = base.find(({ target }) => target === 'funds');
  const dearer = { target: 'funds', value: (funds?.value ?? 0) + steps * rate, percent: false };
  const terms = { base: inWords(base), steps, beyond, rate };
  return {
    due: [dearer, ...base.filter((part) => part !== funds)],
    working: sum('{base} + {steps} [{beyond}] x {rate}', terms),
  };
}

export const explore = order({
  rule: DISCOVERY,
  system: SYSTEMS.colonies,
  verb: term('explore', { also: 'expedition' }),
  help: words('Sends an expedition to find the new world. It costs more the further away you are.'),
  example: words('explore'),
  slots: {},
  apply(turn, _, { side }) {
    const sent = turn.find(expeditions, side);
    if (sent) return reject(sent.discovered ? alreadyFound : alreadyAtSea);
    const realm = realmNow(turn, side);
    if (realm.regions().length === 0) return reject(noHome);
    const { due, working } = priceToExplore(realm);
    const refusal = pay(turn, realm.faction, due, { rule: DISCOVERY, working });
    if (refusal) return refusal;
    turn.insert(expeditions, { faction: side });
    return setsSail({ price: inWords(due) });
  },
});

export function sailExpeditions(turn: Turn): void {
  for (const expedition of turn.rows(expeditions).filter(({ discovered }) => !discovered)) {
    const realm = realmIn(turn, expedition.faction);
    const { gain, cause } = sail(turn, realm, DISCOVERY);
    turn.add(expeditions, expedition, 'progress', gain, cause);
    const { faction: side, progress } = expedition;
    const fate = fateAt(turn, progress);
    const news = { side, gain, progress, goal: turn.rule(arrivesAt) };
    turn.tell(DISCOVERY, TIDINGS[fate](news), realm.audience);
    if (fate === 'arrived') turn.set(expeditions, expedition, { discovered: true });
    if (fate === 'lost') {
      turn.remove(expeditions, expedition, { rule: DISCOVERY, working: TIDINGS.lost(news) });
    }
  }
}

const setsSail = phrase('An expedition sets sail, for {price}.');
const alreadyFound = words('You have already found the new world. Send settlers.');
const alreadyAtSea = words('Your expedition is already at sea.');
const noHome = words('You have no region to set out from.');
const beyond = words('steps further');
const TIDINGS = {
  'at sea': phrase('{side}: the expedition’s progress is {gain:+}, now {progress} of {goal}.'),
  arrived: phrase('{side}: the expedition finds the new world.'),
  lost: phrase('{side}: the expedition is lost.'),
};
