import { groupBy, holdingsOf, only, phrase, type Turn } from '../../../engine';
import { armies, type Army } from '../tables/armies';
import { battleOf, battles, engage } from '../tables/battles';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { atWar } from '../tables/wars';
import { carrierOf, halt, hasRoomFor, hasTransport, isAboard, passengerOf } from './aboard';
import { relocate, TRANSPORT } from './aboard';
import { fieldArmies } from './army-limit';
import { atlasFor, depotsOf, holderOf, isHostile, isOpen, nearest, waysOf } from './ground';
import { seasOff, type MapRegion } from './ground';
import { ARMIES, dissolve } from './muster';
import { nextSteps, type Step } from './next-step';
import { nameOf, ranksOf, totalOf } from './strength';

const moved = phrase('{name}: now in {region}.');
const boards = phrase('{name}: goes aboard {fleet}, in {region}.');
const lands = phrase('{name}: lands in {region}.');
const relieved = phrase('{region}: {besieger} breaks off the siege to face {relief}.');
const fellBack = phrase('{name}: falls back to {region}.');
const scattered = phrase('{name}: with nowhere to fall back to, it scatters.');

function strengthOf(turn: Turn, army: Army): number {
  return totalOf(ranksOf(holdingsOf(turn, army.faction), army), 'strength');
}

/** The strongest first. Factions come sorted by name, which settles ties. */
function byStrength(turn: Turn): Army[] {
  return turn
    .rows(factions)
    .flatMap(({ faction }) => fieldArmies(holdingsOf(turn, faction)))
    .filter((army) => strengthOf(turn, army) > 0)
    .sort((a, b) => strengthOf(turn, b) - strengthOf(turn, a));
}

/** Those that can fight, the strongest first. An army aboard leaves that to its fleet. */
export function inTheField(turn: Turn): Army[] {
  return byStrength(turn).filter((army) => !isAboard(holdingsOf(turn, army.faction), army));
}

function areFoes(turn: Turn, one: Army, other: Army): boolean {
  return one.service === other.service && atWar(turn, one.faction, other.faction);
}

/** Everyone at once. Where foes cross, the strongest advances and those against it stay to meet it. */
export function moveArmies(turn: Turn): void {
  const steps = byStrength(turn)
    .flatMap((army) => nextSteps(turn, army))
    // A fleet's step may have come with its army's.
    .sort((a, b) => strengthOf(turn, b.army) - strengthOf(turn, a.army));
  const taken: Step[] = [];
  for (const step of steps) {
    const crosses = ({ army, from, to }: Step) =>
      from === step.to && to === step.from && areFoes(turn, army, step.army);
    if (!taken.some(crosses)) taken.push(step);
  }
  for (const { army, to } of taken) move(turn, army, to);
  meetArmies(turn);
}

function move(turn: Turn, army: Army, region: string): void {
  const [holdings, audience] = [holdingsOf(turn, army.faction), only(army.faction)];
  const [name, fleet, wasAboard] = [
    nameOf(army),
    carrierOf(holdings, army),
    isAboard(holdings, army),
  ];
  relocate(turn, army, region);
  if (wasAboard) turn.tell(TRANSPORT, lands({ name, region }), audience);
  else if (fleet?.region === region) {
    turn.tell(TRANSPORT, boards({ name, fleet: nameOf(fleet), region }), audience);
  } else turn.tell(ARMIES, moved({ name, region }), audience);
}

/** A besieger turns to face a foe that comes upon it. The garrison waits behind its walls. */
function breakOffSiege(turn: Turn, besieger: Army, relief: Army): void {
  const siege = battleOf(turn, besieger);
  if (!siege) return;
  turn.remove(battles, siege);
  const names = { besieger: nameOf(besieger), relief: nameOf(relief), region: siege.region };
  turn.tell(ARMIES, relieved(names), 'public');
}

/** A place has one open battle at a time, between its two strongest foes. The rest wait. */
export function meetArmies(turn: Turn): void {
  for (const [region, present] of groupBy(inTheField(turn), (army) => army.region)) {
    const kinds = present.map((army) => battleOf(turn, army)?.kind);
    if (kinds.some((kind) => kind !== undefined && kind !== 'siege')) continue;
    const free = present.filter((army) => {
      const siege = battleOf(turn, army);
      return !siege || (siege.attacker === army.faction && siege.region === region);
    });
    const [pair] = free.flatMap((one) =>
      free.filter((other) => areFoes(turn, one, other)).map((other) => [one, other] as const),
    );
    if (!pair) continue;
    const [stronger, weaker] = pair;
    breakOffSiege(turn, stronger, weaker);
    breakOffSiege(turn, weaker, stronger);
    const kind = stronger.service === 'naval' ? 'naval' : 'field';
    const atHome = holderOf(turn.get(regions, region)) === stronger.faction;
    if (atHome) engage(turn, weaker, stronger, region, kind);
    else engage(turn, stronger, weaker, region, kind);
  }
}

/** An open neighbour with no foe in it: off enemy land if it can be, and towards home. */
function refugeOf(turn: Turn, army: Army): MapRegion | undefined {
  const holdings = holdingsOf(turn, army.faction);
  const foes = inTheField(turn).filter((other) => areFoes(turn, army, other));
  const depots = depotsOf(holdings, army.service);
  const stepsHome = ({ region }: MapRegion) => {
    const ways = waysOf(holdings, { ...army, region });
    return ways.get(nearest(ways, depots)?.region ?? '')?.length ?? turn.rows(regions).length;
  };
  const danger = (place: MapRegion) => Number(isHostile(holdings, place));
  return atlasFor(holdings)
    .neighbours(army.region)
    .filter((place) => isOpen(holdings, army.service, place))
    .filter((place) => !foes.some(({ region }) => region === place.region))
    .sort((a, b) => danger(a) - danger(b) || stepsHome(a) - stepsHome(b))[0];
}

/** A fleet of its own off this coast, with no battle, no other army, and room. */
function rescuerOf(turn: Turn, army: Army): Army | undefined {
  const holdings = holdingsOf(turn, army.faction);
  if (army.service === 'naval' || army.garrison || !hasTransport(holdings)) return undefined;
  const seas = seasOff(holdings, army.region).map(({ region }) => region);
  return holdings
    .own(armies)
    .filter(({ service, region }) => service === 'naval' && seas.includes(region))
    .filter((fleet) => !battleOf(turn, fleet) && (passengerOf(holdings, fleet) ?? army) === army)
    .find((fleet) => hasRoomFor(holdings, fleet, army));
}

/** A beaten or retreating army leaves the place, or is dissolved if it cannot. */
export function fallBack(turn: Turn, army: Army): void {
  const name = nameOf(army);
  const refuge = army.garrison ? undefined : refugeOf(turn, army);
  const isSafe = refuge !== undefined && !isHostile(holdingsOf(turn, army.faction), refuge);
  const rescuer = isSafe ? undefined : rescuerOf(turn, army);
  halt(turn, army);
  if (rescuer) {
    turn.set(armies, army, { fleet: rescuer.army });
    move(turn, army, rescuer.region);
    halt(turn, army);
    return;
  }
  const told = refuge ? fellBack({ name, region: refuge.region }) : scattered({ name });
  if (refuge) relocate(turn, army, refuge.region);
  else dissolve(turn, army, { rule: ARMIES, working: told });
  turn.tell(ARMIES, told, only(army.faction));
}
