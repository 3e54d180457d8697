/** A region changes hands with its buildings, fort and control. Troops and merchants leave it. */
import { phrase } from '../../../engine';
import type { Turn } from '../../../engine';
import { addReserves, nearestHome } from '../forces/muster';
import { hasLand } from '../shared/fallen';
import { ceded, yielded } from '../siege/cede';
import { SIEGE } from '../siege/fort';
import { armies } from '../tables/armies';
import { battles } from '../tables/battles';
import { isOccupied, regions, type Region } from '../tables/regions';
import { unitKinds, units } from '../tables/units';
import { atWar, WAR } from '../tables/wars';
import { bringMerchantsHome } from '../trade/postings';
import { callOff, evacuate, sendHome } from './ceasefire';
import { fall } from './fall';

const lapses = phrase('{occupier} leaves {region}, as it is not at war with its owner.');

/** It leaves the owner's fall to the caller, since an exchange may give it other land. */
export function transfer(turn: Turn, region: Region, to: string): void {
  const { region: name, faction: from } = region;
  const cause = { rule: WAR, working: ceded({ region: name, to }) };
  turn.set(regions, region, { faction: to, occupier: null });
  for (const battle of turn.where(battles, 'region', name)) {
    if (battle.kind === 'siege') callOff(turn, battle);
  }
  for (const reserve of turn.where(units, 'region', name)) {
    if (reserve.faction !== from) continue;
    const { faction, unit, count } = reserve;
    const home = nearestHome(turn, faction, name, turn.get(unitKinds, unit).service);
    turn.remove(units, reserve, cause);
    if (home && count > 0) addReserves(turn, { faction, unit, count, region: home }, cause);
  }
  for (const army of turn.where(armies, 'region', name)) sendHome(turn, army);
  bringMerchantsHome(turn);
  turn.tell(WAR, cause.working, 'public');
}

function cede(turn: Turn, region: Region, to: string): void {
  const from = region.faction;
  transfer(turn, region, to);
  if (from !== null && region.kind === 'land' && !hasLand(turn, from)) fall(turn, from);
}

/** Carries out the orders to cede, and follows the GM's changes to Regions and Wars. */
export function settleOccupations(turn: Turn): void {
  for (const region of turn.notes(yielded)) {
    if (region.occupier !== null) cede(turn, region, region.occupier);
  }
  // A colony may break away under siege, and is then nobody's enemy.
  for (const battle of turn.rulesVersion < 2 ? [] : turn.where(battles, 'kind', 'siege')) {
    const { kind, faction } = turn.get(regions, battle.region);
    if (kind === 'newWorld' && faction === null) callOff(turn, battle);
  }
  for (const region of turn.rows(regions)) {
    const { faction: owner, occupier } = region;
    if (occupier === null || owner === null || atWar(turn, owner, occupier)) continue;
    if (isOccupied(region)) turn.tell(SIEGE, lapses({ ...region, occupier }), 'public');
    evacuate(turn, region);
  }
}
