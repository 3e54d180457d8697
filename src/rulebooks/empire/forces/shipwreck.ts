/** What a naval battle costs the army aboard. */
import { holdingsOf, joined, only, phrase, sum, type Turn } from '../../../engine';
import type { BattleResult } from '../shared/combat';
import { armies, troops, type Army } from '../tables/armies';
import { armyAboard, berthsOf } from './aboard';
import { loseCommander } from './commander';
import { dissolve } from './muster';
import { headcount, nameOf, ranksOf } from './strength';

export const SHIPWRECK = 'empire/shipwreck';

const drowned = phrase(
  '{name}: the ships that are left carry {berths} units. Lost at sea: {units}.',
);
const lost = phrase('{name}: it is lost at sea with its fleet.');

/** Once the battle is decided and the prizes are taken: the units with no ship, the weakest first. */
export function loseUnitsAboard(turn: Turn, { winner, loser }: BattleResult): void {
  countTheLost(turn, loser, winner);
  countTheLost(turn, winner, loser);
}

function countTheLost(turn: Turn, fleet: Army, foe: Army): void {
  const holdings = holdingsOf(turn, fleet.faction);
  const army = armyAboard(holdings, fleet);
  if (!army) return;
  const [ranks, berths, name] = [ranksOf(holdings, army), berthsOf(holdings, fleet), nameOf(army)];
  const held = headcount(ranks);
  const cause = { rule: SHIPWRECK, working: sum('{held} - {berths}', { held, berths }) };
  let left = held - berths;
  if (left <= 0) return;
  const units = ranks.flatMap(({ troop }) => {
    const count = Math.min(left, troop.count);
    if (count === 0) return [];
    left -= count;
    turn.add(troops, troop, 'count', -count, cause);
    if (troop.count === 0) turn.remove(troops, troop);
    return sum('{unit} x {count}', { unit: troop.unit, count });
  });
  const told = berths > 0 ? drowned({ name, berths, units: joined(units) }) : lost({ name });
  turn.tell(SHIPWRECK, told, only(army.faction));
  if (berths > 0) return;

  const sunk = { rule: SHIPWRECK, working: told };
  for (const stock of ['food', 'manpower'] as const)
    turn.add(armies, army, stock, -army[stock], sunk);
  loseCommander(turn, army, foe.faction);
  dissolve(turn, army, sunk);
}
