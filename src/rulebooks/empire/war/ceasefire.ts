/** What stops when a war does. */
import { only, phrase, type Turn } from '../../../engine';
import { halt } from '../forces/aboard';
import { nearestHome } from '../forces/muster';
import { nameOf } from '../forces/strength';
import { standDown } from '../siege/siege';
import { armies, type Army } from '../tables/armies';
import { battleOf, battles, type Battle } from '../tables/battles';
import { regions, type Region } from '../tables/regions';
import { treatyBetween } from '../tables/treaties';
import { atWar, WAR, wars } from '../tables/wars';

const goesHome = phrase('{army} leaves foreign land, and is now in {region}.');

/** Nobody wins it. */
export function callOff(turn: Turn, battle: Battle): void {
  const sides = [
    turn.find(armies, battle.attacker, battle.attackingArmy),
    turn.find(armies, battle.defender, battle.defendingArmy),
  ];
  turn.remove(battles, battle);
  for (const army of sides) if (army) standDown(turn, army);
}

/** The occupier leaves, and so a siege of its garrison has no object. */
export function evacuate(turn: Turn, region: Region): void {
  for (const battle of turn.where(battles, 'region', region.region)) {
    if (battle.kind === 'siege' && battle.defender !== region.faction) callOff(turn, battle);
  }
  turn.set(regions, region, { occupier: null });
}

/** An army stays only with its own people, its allies, or its enemies. */
export function sendHome(turn: Turn, army: Army): void {
  const { faction, service } = army;
  const { faction: owner, occupier } = turn.get(regions, army.region);
  const mayStay = (host: string | null) =>
    host !== null &&
    (host === faction ||
      atWar(turn, faction, host) ||
      treatyBetween(turn, faction, host)?.treaty === 'alliance');
  if (owner === null || mayStay(owner) || mayStay(occupier) || battleOf(turn, army)) return;
  const region = nearestHome(turn, faction, army.region, service);
  if (region === undefined) return;
  halt(turn, army);
  turn.set(armies, army, { region, fleet: null });
  turn.tell(WAR, goesHome({ army: nameOf(army), region }), only(faction));
}

/** Ends the war between two factions, with its battles and occupations. */
export function ceaseFire(turn: Turn, one: string, other: string): void {
  const between = (a: string | null, b: string | null) =>
    (a === one && b === other) || (a === other && b === one);
  for (const war of turn.rows(wars)) {
    if (between(war.attacker, war.defender)) turn.remove(wars, war);
  }
  for (const region of turn.rows(regions)) {
    if (between(region.faction, region.occupier)) evacuate(turn, region);
  }
  for (const battle of turn.rows(battles)) {
    if (between(battle.attacker, battle.defender)) callOff(turn, battle);
  }
  for (const army of turn.rows(armies)) {
    const { faction: owner, occupier } = turn.get(regions, army.region);
    if (between(army.faction, occupier ?? owner)) sendHome(turn, army);
    else if (army.destination && between(army.faction, turn.get(regions, army.destination).faction))
      halt(turn, army);
  }
}
