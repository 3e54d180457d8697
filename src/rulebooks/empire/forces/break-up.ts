/** An army at 0 morale is no army. */
import { only, phrase, type Turn } from '../../../engine';
import { realms } from '../shared/realm';
import { armies, type Army } from '../tables/armies';
import { halt } from './aboard';
import { fieldArmies } from './army-limit';
import { isAtDepot, isEngaged } from './ground';
import { dissolve } from './muster';
import { nameOf } from './strength';
import { rationOf, starvedArmies } from './supply';

const BREAK_UP = 'empire/break-up';

const breaksUp = phrase(
  '{name}: with no morale left, it breaks up. Its units return to the reserves.',
);
const rallies = phrase('{name}: with no morale left, it stays in {region} to rally.');

/** Before anything raids or moves. One that is beaten has the next turn to rally. */
export function rallyOrBreakUp(turn: Turn): void {
  if (turn.rulesVersion < 2) return;
  for (const realm of realms(turn)) {
    for (const army of fieldArmies(realm)) {
      if (army.morale > 0 || isEngaged(realm, army)) continue;
      const isJustBeaten = army.fed === turn.turn;
      if (isJustBeaten || (isAtDepot(realm, army) && army.food >= rationOf(realm, army))) {
        halt(turn, army);
        turn.tell(BREAK_UP, rallies({ name: nameOf(army), region: army.region }), realm.audience);
      } else {
        breakUp(turn, army);
      }
    }
  }
}

/** After supply. One that is still in a battle loses that first, in its next round. */
export function breakUpStarved(turn: Turn): void {
  if (turn.rulesVersion < 2) return;
  for (const army of turn.notes(starvedArmies)) if (army.morale <= 0) breakUp(turn, army);
}

function breakUp(turn: Turn, army: Army): void {
  // It may have gone already, with the fleet that carried it.
  if (turn.find(armies, army.faction, army.army) !== army) return;
  const working = breaksUp({ name: nameOf(army) });
  turn.tell(BREAK_UP, working, only(army.faction));
  dissolve(turn, army, { rule: BREAK_UP, working });
}
