/** Where each army and fleet means to be at the end of this turn. */
import { holdingsOf, joined, only, phrase, type Text, type Turn } from '../../../engine';
import { armies, type Army } from '../tables/armies';
import { battleOf } from '../tables/battles';
import { regions } from '../tables/regions';
import { carrierOf, halt, hasRoomFor, isAboard, passengerOf, TRANSPORT } from './aboard';
import { anchorageOf, crossingOf } from './crossing';
import { tooSmall } from './ferry';
import { isOpen, waysOf, type MapRegion } from './ground';
import { ARMIES } from './muster';
import { nameOf } from './strength';

export interface Step {
  readonly army: Army;
  readonly from: string;
  readonly to: string;
}

const halted = phrase('{name}: halted, as the way to {region} has closed.');

/** An army that goes by sea gives its fleet's step too. */
export function nextSteps(turn: Turn, army: Army): Step[] {
  const holdings = holdingsOf(turn, army.faction);
  const { destination } = army;
  const fleet = carrierOf(holdings, army);
  if (destination === null) {
    if (fleet && !isAboard(holdings, army)) halt(turn, army);
    return [];
  }
  if (battleOf(turn, army) || passengerOf(holdings, army)?.destination) return [];
  const goal = turn.get(regions, destination);
  if (fleet) return stepsBySea(turn, army, fleet, goal);
  const open = isOpen(holdings, army.service, goal);
  const [next] = open ? (waysOf(holdings, army).get(destination) ?? []) : [];
  return next ? stepTo(army, next) : stop(turn, army, goal);
}

function stepsBySea(turn: Turn, army: Army, fleet: Army, goal: MapRegion): Step[] {
  const holdings = holdingsOf(turn, army.faction);
  const open = goal.kind === 'sea' || isOpen(holdings, 'land', goal);
  const crossing = open ? crossingOf(holdings, army, [fleet], goal) : undefined;
  if (!crossing?.turns) return stop(turn, army, goal);
  const aboard = isAboard(holdings, army);
  if (!aboard && !hasRoomFor(holdings, fleet, army)) {
    return stop(turn, army, goal, tooSmall(holdings, fleet, army));
  }
  const anchorage = anchorageOf(crossing);
  turn.set(armies, fleet, { destination: anchorage === fleet.region ? null : anchorage });

  const { walk, approach, sea, onward } = crossing;
  const walking = stepTo(army, walk[0]);
  if (battleOf(turn, fleet)) return walking;
  if (aboard) return stepTo(onward[0]?.kind === 'sea' ? fleet : army, onward[0]);
  const meeting = [...walking, ...stepTo(fleet, approach[0])];
  return meeting.length ? meeting : stepTo(army, sea);
}

function stepTo(army: Army, next: MapRegion | undefined): Step[] {
  return next ? [{ army, from: army.region, to: next.region }] : [];
}

function stop(turn: Turn, army: Army, { region }: MapRegion, why?: Text): Step[] {
  const rule = army.fleet === null ? ARMIES : TRANSPORT;
  halt(turn, army);
  if (region === army.region) return [];
  const told = halted({ name: nameOf(army), region });
  turn.tell(rule, why ? joined([told, why], ' ') : told, only(army.faction));
  return [];
}
